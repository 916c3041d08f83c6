import type { BetWish } from '../../core/engine/boxes';
import type { Card } from '../../core/engine/cards';
import type { Action } from '../../core/engine/events';
import { withFields } from '../../core/with-fields';
import { newId } from '../../platform/ids';

// What a player asks for, as plain JSON. Its ids are made once, so deciding it again gives the same round, bets and stake.

export interface BetCommand {
  type: 'bet';
  sessionId: string;
  /** The id of the round that it opens, if none is open. */
  newRoundId: string;
  bets: (BetWish & { betId: string })[];
  clientSeed: string | null;
  cut: number | null;
  shoeCommitment: string | null;
  /** The version of the table that the player was shown. */
  tableVersion: number | null;
  ready: boolean;
  /** Tells the hole card, so it is never stored in the clear. */
  stack: readonly Card[] | null;
}

export interface ActCommand {
  type: 'act';
  sessionId: string;
  roundId: string;
  decisionId: string;
  action: Action;
  amount: number | null;
}

export interface WithdrawCommand {
  type: 'withdraw';
  sessionId: string;
  roundId: string;
}

/** What a bet request may hold to no effect. */
export type UnusedField = 'clientSeed' | 'cut' | 'stack' | 'ready';

export type PlayerCommand = BetCommand | ActCommand | WithdrawCommand;

type BetOptions = Partial<
  Pick<BetCommand, 'clientSeed' | 'cut' | 'shoeCommitment' | 'tableVersion' | 'ready' | 'stack'>
>;

export function betCommand(
  sessionId: string,
  request: BetOptions & { bets: readonly BetWish[] },
): BetCommand {
  const { bets, clientSeed = null, cut = null, shoeCommitment = null, ready = true, stack = null } = request;
  return {
    type: 'bet',
    sessionId,
    newRoundId: newId('rnd'),
    bets: bets.map((bet) => withFields(bet, { betId: newId('bet') })),
    clientSeed,
    cut,
    shoeCommitment,
    tableVersion: request.tableVersion ?? null,
    ready,
    stack,
  };
}
