import { playersShuffle } from '../../core/engine/betting';
import type { Card } from '../../core/engine/cards';
import { retirementAfterRound, retirementBeforeDeal, type RetiredReason } from '../../core/engine/retirement';
import type { Round } from '../../core/engine/round';
import type { DealtShoe, SealedShoe } from './game-state';
import type { Move } from './move';
import { newSealedShoe, secretOf } from './shoe-secrets';

function commitShoe(move: Move, stack: Card[] | null = null): SealedShoe {
  const shoe = newSealedShoe(move.game.house, stack);
  move.record({
    type: 'shoe_committed',
    shoeId: shoe.id,
    commitment: shoe.commitment,
    stacked: stack !== null,
  });
  return shoe;
}

/** A game with anybody seated always has a next shoe, so that its commitment comes before any bet. */
export function ensureNextShoe(move: Move): void {
  move.game.state.next ??= commitShoe(move);
}

/** Keeps the first stack that a round is given. Sealed, since it tells the hole card. */
export function keepStack({ game }: Move, round: Round, stack: readonly Card[]): void {
  game.state.sealedStack ??= game.house.seal(Buffer.from(stack.join(' ')), round.id);
}

/** The shoe that a round is to be dealt from: its own stack, the running shoe, or else the next one. */
export function shoeForDeal(move: Move, round: Round): { shoe: DealtShoe; burn: boolean } {
  const { state, house } = move.game;
  const { rules } = round.terms;
  const open = (shoe: SealedShoe) =>
    Object.assign(shoe, { rules, ...playersShuffle(round), nextPosition: 0 });

  if (state.sealedStack) {
    const stack = house.unseal(state.sealedStack, round.id).toString().split(' ') as Card[];
    state.sealedStack = undefined;
    state.stacked = open(commitShoe(move, stack));
    return { shoe: state.stacked, burn: false };
  }
  if (state.running) {
    const boxes = round.bets.filter((bet) => !bet.behind).length;
    const reason = retirementBeforeDeal(state.running, rules, boxes);
    if (!reason) return { shoe: state.running, burn: false };
    retire(move, state.running, reason);
  }
  if (!state.next) throw new Error('A round was bet on with no shoe committed.');
  state.running = open(state.next);
  state.next = commitShoe(move);
  return { shoe: state.running, burn: true };
}

/** Notes how far a finished round took its shoe, and retires the shoe if its time has come. */
export function putShoeBack(move: Move, round: Round, reason: RetiredReason | null): void {
  const { state } = move.game;
  state.sealedStack = undefined;
  const shoe = state.stacked ?? state.running;
  if (!shoe || shoe.id !== round.shoeId) return;
  shoe.nextPosition = round.nextPosition;
  reason ??= shoe === state.stacked ? 'machine' : retirementAfterRound(round.terms.rules, round.nextPosition);
  if (reason) retire(move, shoe, reason);
}

/** Reveals every seed that the game still holds. No round may be open. */
export function retireAllShoes(move: Move, reason: RetiredReason): void {
  const { state, table, open } = move.game;
  if (open) throw new Error('A seed cannot be revealed while a round is open.');
  if (state.running) retire(move, state.running, reason);
  if (state.next) {
    const unused = { rules: table.rules, clientSeeds: [], cut: null, nextPosition: 0 };
    retire(move, Object.assign(state.next, unused), reason);
  }
  state.next = null;
}

function retire(move: Move, shoe: DealtShoe, reason: RetiredReason): void {
  const { state, house } = move.game;
  const { id: shoeId, commitment, clientSeeds, cut, nextPosition } = shoe;
  const { decks, burn } = shoe.rules;
  const { serverSeed, stack } = secretOf(shoe, house);
  move.record({
    type: 'shoe_retired',
    shoeId,
    commitment,
    serverSeed,
    clientSeeds,
    cut,
    decks,
    burn,
    stack,
    nextPosition,
    reason,
  });
  if (state.running === shoe) state.running = undefined;
  if (state.stacked === shoe) state.stacked = undefined;
}
