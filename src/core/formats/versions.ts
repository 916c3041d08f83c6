import { advance } from '../engine/advance';
import { EVENTS, STAMP, TERMS, type Fact, type RoundEvent, type RoundTerms } from '../engine/events';
import { foldEvents } from '../engine/evolve';
import type { Round } from '../engine/round';
import { RULES, withDefaults, type Rules, type SignedRules } from '../engine/rules';
import type { SideBetOffer } from '../engine/side-bets/offers';
import { HEADER, RECORDS, type LogRecord, type RecordContent, type SignedHeader } from '../fairness/records';
import {
  choice,
  isObject,
  firstInvalidField,
  oldestForm,
  withoutDefaults,
  firstUnknownField,
  type Definition,
  type Fields,
} from '../shapes';

// One sequence of numbers serves for record formats, engines and what a database asks of a program.
// What a version can say is marked in the definitions: RULES, EVENTS and RECORDS.

/** The newest version that this program reads and writes. */
export const LATEST_VERSION = 2;

export const VERSIONS = Array.from({ length: LATEST_VERSION }, (_, index) => index + 1);

export interface Engine {
  version: number;
  advance: typeof advance;
}

/** Plays a command, and gives its facts as they are signed. */
const sharedAdvance: Engine['advance'] = (round, command, shoe) =>
  advance(round, command, shoe).map((fact) => withoutDefaults(EVENTS[fact.type].fields, fact));

/**
 * Oldest first, with a line for each version that adds to the game. They can share one `advance`, since a new
 * rule's default is the old behaviour. Any other difference must depend on `round.engineVersion`.
 */
const ENGINES: readonly Engine[] = [
  { version: 1, advance: sharedAdvance },
  { version: 2, advance: sharedAdvance },
];

export const ENGINE_VERSIONS = ENGINES.map(({ version }) => version);

/** A version, a rule or a stored value that this program does not know. It is refused, never dropped. */
export class Unsupported extends Error {}

export function engineOf(version: unknown): Engine {
  const engine = ENGINES.find((known) => known.version === version);
  if (engine) return engine;
  throw new Unsupported(`Engine version ${JSON.stringify(version)} needs a later version of pitboss.`);
}

/** All the fields of each type, and the version that added the type. */
function wholeDefinitions(definitions: Record<string, Definition>, common: Fields) {
  return new Map<unknown, Fields>(
    Object.entries(definitions).map(([type, { fields, since }]) => [
      type,
      { ...common, type: since ? choice([], { [since]: [type] }) : choice([type]), ...fields },
    ]),
  );
}

export const EVENT_FIELDS = wholeDefinitions(EVENTS, STAMP);
export const RECORD_FIELDS = wholeDefinitions(RECORDS, HEADER);

/** The first field of the value that this version cannot say. */
function unknownIn(value: object, fields: Fields | undefined, version: number): string | null {
  const given = value as Record<string, unknown>;
  return fields ? (firstInvalidField(given, fields, version) ?? firstUnknownField(given, fields)) : 'type';
}

/** The oldest engine that can play under these terms. */
export function engineFor(terms: RoundTerms): Engine {
  const signed = oldestForm(TERMS, terms);
  const engine = ENGINES.find(({ version }) => firstInvalidField(signed, TERMS, version) === null);
  if (engine) return engine;
  throw new Unsupported(`No engine can play with this ${firstInvalidField(signed, TERMS, LATEST_VERSION)}.`);
}

/** The first fact of a new round. */
export function roundOpened(terms: RoundTerms): Fact<'round_opened'> {
  return {
    type: 'round_opened',
    ...oldestForm(TERMS, terms),
    bettingDeadline: terms.bettingDeadline,
    engineVersion: engineFor(terms).version,
  };
}

/** Throws unless a round of this engine version can hold these events. No later program would have written others. */
export function checkEvents(events: readonly RoundEvent[], engineVersion: number): void {
  for (const event of events) {
    const field = unknownIn(event, EVENT_FIELDS.get(event.type), engineVersion);
    if (field === null) continue;
    throw new Error(
      `Engine version ${engineVersion} does not know the ${field} in event ${event.seq} of round ${event.roundId}.`,
    );
  }
}

/** The engine of a round's stored events. Throws for one that this program does not know. */
export function engineOfLog([opened]: readonly RoundEvent[]): Engine {
  if (opened?.type !== 'round_opened') throw new Error('A round starts with round_opened.');
  return engineOf(opened.engineVersion);
}

/** A stored round, to be shown. A damaged value is shown as it is, since an auditor must see it. */
export function readRound(events: readonly RoundEvent[]): Round {
  engineOfLog(events);
  return foldEvents(events);
}

/** A stored round, to be played on. Every value in it must be one that its engine knows. */
export function loadRound(events: readonly RoundEvent[]): Round {
  checkEvents(events, engineOfLog(events).version);
  return foldEvents(events);
}

/** Stored rules with their defaults, if this program knows them all. */
export function loadRules(stored: SignedRules): Rules {
  const rule = isObject(stored) ? unknownIn(stored, RULES, LATEST_VERSION) : 'rules';
  if (rule === null) return withDefaults(stored);
  throw new Unsupported(`The stored rule ${rule} needs a later version of pitboss.`);
}

/** A table's stored side bets, if this program knows them all. */
export function loadSideBets(stored: SideBetOffer[] = []): SideBetOffer[] {
  checkStored({ sideBets: stored }, { sideBets: TERMS.sideBets }, 'a table');
  return stored;
}

/** Throws unless this program knows the value of each of these fields. */
export function checkStored(stored: object, fields: Fields, what: string): void {
  const field = firstInvalidField(stored as Record<string, unknown>, fields, LATEST_VERSION);
  if (field !== null) throw new Unsupported(`The ${field} of ${what} needs a later version of pitboss.`);
}

/** A round's record is of no older version than its engine. */
export function leastFormatOf(content: RecordContent): number {
  const opened = content.type === 'round_finished' ? content.events[0] : undefined;
  return opened?.type === 'round_opened' ? opened.engineVersion : 1;
}

/** The record in the oldest format that can say it, so that verifiers of that format go on passing the log. */
export function inOldestFormat(
  content: RecordContent,
  header: Omit<SignedHeader, 'formatVersion'>,
): LogRecord {
  const record: LogRecord = {
    formatVersion: leastFormatOf(content),
    ...header,
    ...withoutDefaults(RECORDS[content.type].fields, content),
  };
  const fields = RECORD_FIELDS.get(record.type);
  for (; record.formatVersion <= LATEST_VERSION; record.formatVersion++) {
    if (unknownIn(record, fields, record.formatVersion) === null) return record;
  }
  throw new Unsupported(
    `No format supports the ${unknownIn(record, fields, LATEST_VERSION)} of this ${record.type}.`,
  );
}
