import { momentAt, type Command } from '../../core/engine/commands';
import { stamp } from '../../core/engine/events';
import { foldEvents } from '../../core/engine/evolve';
import { movementsOf } from '../../core/engine/money';
import { hasBet, isFinished, type Round } from '../../core/engine/round';
import { engineOf, roundOpened } from '../../core/formats/versions';
import { onceFor } from '../../core/once-for';
import { closeCredits, credit } from './credits';
import type { GameTable, OpenRound } from './game';
import type { Move } from './move';
import { putShoeBack, shoeForDeal } from './shoes';

type Untimed<Each> = Each extends unknown ? Omit<Each, 'moment'> : never;

const openingAt = onceFor((table: GameTable) => roundOpened({ ...table, bettingDeadline: null }));

export function openRound(move: Move, roundId: string): Round {
  const { game } = move;
  const { table } = game;
  const bettingDeadline =
    table.seating === 'shared' ? new Date(move.atMs + table.bettingSeconds * 1000).toISOString() : null;
  const events = stamp([{ ...openingAt(table), bettingDeadline }], roundId, 1, move.at);
  move.round = foldEvents(events);
  // They are equal, and this way a table's thousands of games share one copy.
  move.round.terms.rules = table.rules;
  move.events.push(...events);
  game.open = { round: move.round, events, tableVersion: table.version, betRequests: new Map() };
  return move.round;
}

/** Runs a command of the engine on the open round, and does what follows for the seats and the shoe. */
export function run(move: Move, command: Untimed<Command>): void {
  const { game } = move;
  const { open } = game;
  if (!open) throw new Error('No round is open.');
  const { round } = open;
  const firstSeq = round.lastSeq + 1;
  const facts = engineOf(round.engineVersion).advance(
    round,
    { moment: momentAt(move.atMs, round.terms.decisionSeconds), ...command },
    game.cards(),
  );
  const events = stamp(facts, round.id, firstSeq, move.at);
  open.events.push(...events);
  move.events.push(...events);

  for (const movement of movementsOf(facts, round)) {
    move.movements.push(movement);
    if (game.table.funding === 'operator' && movement.type !== 'stake') credit(move, round.id, movement);
    // A withdrawn bet is subtracted from `staked`, not added to `returned`, as in the round's own sums.
    const seat = game.bettorSeat(movement.sessionId);
    if (movement.type === 'stake' || command.type === 'withdraw') seat.staked -= movement.amount;
    else seat.returned += movement.amount;
    if (movement.type === 'stake' && seat.allowance) seat.allowance.amount += movement.amount;
    seat.expiresAtMs = move.atMs + game.house.sessionIdleMs;
  }
  if (isFinished(round)) closeRound(move, open, command.type === 'void' && command.cause === 'recovered');
  for (const seat of game.state.seats)
    seat.ready &&= round.status === 'betting' && hasBet(round, seat.sessionId);
}

export function deal(move: Move, round: Round): void {
  const { shoe, burn } = shoeForDeal(move, round);
  for (const { sessionId } of round.bets) move.game.bettorSeat(sessionId).lastDealMs = move.atMs;
  run(move, { type: 'deal', shoeId: shoe.id, firstPosition: shoe.nextPosition, burn });
}

/** Deals early, if nobody at the table is still thinking about a bet. */
export function dealIfAllReady(move: Move): void {
  const { open, state } = move.game;
  if (move.rehearsal) return;
  if (open?.round.status === 'betting' && state.seats.every((seat) => seat.ready)) deal(move, open.round);
}

export function voidRound(move: Move, round: Round, keyId: string, reason: string): void {
  move.voided = { keyId, reason };
  move.record({ type: 'round_voided', roundId: round.id, keyId });
  run(move, { type: 'void', cause: 'admin' });
}

function closeRound(move: Move, { round, events, tableVersion }: OpenRound, recovered: boolean): void {
  const { game } = move;
  for (const bet of round.bets)
    game.bettorSeat(bet.sessionId).expiresAtMs = move.atMs + game.house.sessionIdleMs;
  game.open = null;
  closeCredits(move, round.id);
  move.record({
    type: 'round_finished',
    roundId: round.id,
    tableVersion,
    currency: game.table.currency,
    funding: game.table.funding,
    shoeId: round.shoeId,
    events,
  });
  putShoeBack(move, round, recovered ? 'recovered' : null);
}
