import type { Card } from '../engine/cards';
import type { Moment, Command } from '../engine/commands';
import { EVENTS, type Fact, type RoundEvent } from '../engine/events';
import { foldEvents } from '../engine/evolve';
import { Refusal } from '../engine/refusal';
import { deadlineOf, isFinished, type Round } from '../engine/round';
import { smallestBetStep } from '../engine/rules';
import type { LogRecord } from '../fairness/records';
import { EVENT_FIELDS, engineOf, Unsupported } from '../formats/versions';
import { expectFields, expectOnlyFields } from './expect-fields';
import { Fault, quote, Unreadable } from './findings';
import { commandAt, LoggedShoe } from './logged-commands';

/** Instances stamp events by their own clocks, while the database's clock judges a deadline. */
export const CLOCK_TOLERANCE_MS = 2000;

/** The cards that one round took from its shoe. */
export interface Draw {
  /** The shoe's first unused position, which is before `firstCard` if a card was burned. */
  firstPosition: number;
  firstCard: number;
  cards: Card[];
}

export interface Replayed {
  round: Round;
  /** Null for a round that was void before the deal. */
  draw: Draw | null;
}

/** Plays a round again from its rules, bets and actions, and throws unless the engine yields its very events. */
export function replayRound(record: LogRecord<'round_finished'>): Replayed {
  const { events } = record;
  const round = open(record);
  const shoe = new LoggedShoe(events);
  let firstPosition: number | null = null;
  let moment: Moment | null = null;
  while (round.lastSeq < events.length) {
    const index = round.lastSeq;
    if (isFinished(round)) throw new Fault('replay', `Event ${index + 1} comes after the round's end.`);
    const command = commandAt(events, index, round, moment);
    checkTime(command, round, moment?.at ?? round.createdAt);
    moment = command.moment;
    if (command.type === 'deal') firstPosition = command.firstPosition;
    const facts = play(round, command, shoe);
    if (facts.length === 0)
      throw new Fault('replay', `Event ${index + 1} takes back a bet that was not made.`);
    facts.forEach((fact, offset) => compare(fact, events, index + offset, round.id, command.moment.at));
  }
  if (!isFinished(round)) throw new Fault('replay', 'The events stop before the round has ended.');
  if (round.shoeId !== record.shoeId) {
    throw new Fault('replay', `The record names shoe ${record.shoeId}, and its events ${round.shoeId}.`);
  }
  if (firstPosition === null) return { round, draw: null };
  const cards: Card[] = [];
  for (let position = round.firstCard; position < round.nextPosition; position++) {
    cards.push(shoe.cardAt(position));
  }
  return { round, draw: { firstPosition, firstCard: round.firstCard, cards } };
}

function open({ events, roundId }: LogRecord<'round_finished'>): Round {
  const [opened] = events;
  if (opened?.type !== 'round_opened' || opened.roundId !== roundId || opened.seq !== 1) {
    throw new Fault('replay', `The events do not start with the opening of round ${roundId}.`);
  }
  expectFields<RoundEvent>(opened, { engineVersion: EVENTS.round_opened.fields.engineVersion }, 'Event 1');
  try {
    engineOf(opened.engineVersion);
  } catch (error) {
    throw error instanceof Unsupported ? new Unreadable(error.message) : error;
  }
  expectOnlyFields<RoundEvent>(opened, EVENT_FIELDS.get(opened.type)!, 'Event 1', opened.engineVersion);
  const round = foldEvents([opened]);
  if (opened.betStep % smallestBetStep(round.terms.rules) !== 0) {
    throw new Fault('limits', `A bet step of ${opened.betStep} cannot be paid in whole units.`);
  }
  return round;
}

function play(round: Round, command: Command, shoe: LoggedShoe): Fact[] {
  const seq = round.lastSeq + 1;
  try {
    return engineOf(round.engineVersion).advance(round, command, shoe);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const outOfLimits = error.code === 'bet_out_of_limits';
    const what = outOfLimits ? 'a stake outside the limits' : 'a move that the rules refuse';
    throw new Fault(
      outOfLimits ? 'limits' : 'replay',
      `Event ${seq} is ${what}: ${quote(error.message, 200)}`,
    );
  }
}

function checkTime({ type, moment: { at } }: Command, round: Round, before: string): void {
  const what = `Event ${round.lastSeq + 1}, at ${at},`;
  if (at < before) throw new Fault('deadlines', `${what} is dated before the event that it follows.`);
  const deadline = deadlineOf(round);
  if (deadline === null) return;
  if (type === 'time_out' && Date.parse(at) < Date.parse(deadline) - CLOCK_TOLERANCE_MS) {
    throw new Fault('deadlines', `${what} is a time-out, but the player had until ${deadline}.`);
  }
  const byPlayer = type === 'act' || type === 'bet' || type === 'withdraw';
  if (byPlayer && at > deadline && Date.parse(at) > Date.parse(deadline) + CLOCK_TOLERANCE_MS) {
    throw new Fault('deadlines', `${what} was accepted after its deadline, ${deadline}.`);
  }
}

/** Goes no deeper than `due`, whatever the log holds. */
function isSame(logged: unknown, due: unknown): boolean {
  if (typeof due !== 'object' || due === null) return logged === due;
  if (typeof logged !== 'object' || logged === null || Array.isArray(logged) !== Array.isArray(due))
    return false;
  const fields = Object.entries(due);
  return (
    Object.keys(logged).length === fields.length &&
    fields.every(([name, value]) => isSame(Reflect.get(logged, name), value))
  );
}

/** A bet may have several side bets, so the type alone would not say which is wrong. */
function nameOf(fact: Fact): string {
  return fact.type === 'side_bet_settled' ? `${fact.type}, ${fact.kind}` : fact.type;
}

function compare(
  fact: Fact,
  events: readonly RoundEvent[],
  index: number,
  roundId: string,
  at: string,
): void {
  const logged = events[index] as Record<string, unknown> | undefined;
  if (!logged) throw new Fault('replay', `The events stop where the rules give ${fact.type}.`);
  const differs = (field: string, due: unknown) =>
    new Fault(
      'replay',
      `Event ${index + 1} (${nameOf(fact)}) has ${field} ${quote(logged[field])}, where the rules give ${quote(due)}.`,
    );
  const due = fact as Record<string, unknown>;
  if (logged.type !== fact.type) {
    throw new Fault(
      'replay',
      `Event ${index + 1} is ${quote(logged.type)}, where the rules give ${fact.type}.`,
    );
  }
  let fields = 3;
  for (const field in due) {
    if (due[field] === undefined) continue;
    if (!isSame(logged[field], due[field])) throw differs(field, due[field]);
    fields++;
  }
  if (logged.seq !== index + 1) throw differs('seq', index + 1);
  if (logged.roundId !== roundId) throw differs('roundId', roundId);
  if (logged.at !== at) throw differs('at', at);
  if (Object.keys(logged).length !== fields) {
    throw new Fault(
      'replay',
      `Event ${index + 1} (${fact.type}) has a field that the engine does not write.`,
    );
  }
}
