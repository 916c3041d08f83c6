import type { NewStake } from '../../core/engine/money';
import type { Rules } from '../../core/engine/rules';

/** What a seat shows to the table. It holds no name, since it goes into the log. */
export interface SeatNote {
  sessionId: string;
  playerId: string;
  box: number | null;
  /** Counts the session's tokens; only the newest plays. */
  generation: number;
  /** Whether its last bet request asked for the deal. */
  ready: boolean;
}

export interface Seat extends SeatNote {
  /** When the session ends, unless it then has a bet in the open round. */
  expiresAtMs: number;
  staked: number;
  returned: number;
  /** When the player's last round was dealt, in this session or an earlier one. */
  lastDealMs?: number;
  allowance?: Allowance;
}

/**
 * What a player with limits can stake before their limits must be read again. Stakes lower it and returns do not
 * raise it, so it is never more than what is left of the tightest limit.
 */
export interface Allowance {
  amount: number;
  /** It holds only for this `limitsVersion`, and until the first of the periods ends. */
  version: number;
  untilMs: number;
}

/** A shoe that is committed to and not yet retired. */
export interface SealedShoe {
  id: string;
  commitment: string;
  /** The server seed, followed by the stack of a stacked shoe. */
  sealed: string;
}

export interface DealtShoe extends SealedShoe {
  /** The rules that it was opened under. */
  rules: Rules;
  clientSeeds: string[];
  cut: number | null;
  /** As of the end of its last round. */
  nextPosition: number;
}

/** A stake that the operator's wallet is being asked for. */
export interface PendingDebit extends NewStake {
  id: string;
  sessionId: string;
  playerId: string;
  roundId: string;
  /** That of its request's idempotency key. */
  keyHash: string | null;
  expiresAtMs: number;
}

/** A game between two moves. The open round is not here: it is the fold of its log. */
export interface GameState {
  lastMoveMs: number;
  records: number;
  seats: Seat[];
  /** Null only while nobody is seated. */
  next: SealedShoe | null;
  running?: DealtShoe;
  /** A sandbox round's own shoe, which leaves the running one as it is. */
  stacked?: DealtShoe;
  /** A stack that waits for the deal. */
  sealedStack?: string;
  /** These three are for a table that the operator's wallet funds. */
  debits?: PendingDebit[];
  /** The round that pending debits name, though it has not opened. */
  nextRoundId?: string;
  /** The session of each player of whom a debit stands in the open round. */
  debtors?: Record<string, string>;
}

export function newGameState(): GameState {
  return { lastMoveMs: 0, records: 0, seats: [], next: null };
}

export function seatNotes(seats: readonly Seat[]): SeatNote[] {
  return seats.map(({ sessionId, playerId, box, generation, ready }) => ({
    sessionId,
    playerId,
    box,
    generation,
    ready,
  }));
}
