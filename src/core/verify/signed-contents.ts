import { HEADER, type LogRecord, type SignedHeader } from '../fairness/records';
import { leastFormatOf, RECORD_FIELDS, VERSIONS } from '../formats/versions';
import { CHECKPOINT, type Checkpoint } from './evidence';
import { expectFields, expectOnlyFields } from './expect-fields';
import { Fault, quote, Unreadable } from './findings';

function expectKnownFormat(
  content: unknown,
  what: string,
): asserts content is SignedHeader & { type?: unknown } {
  expectFields<SignedHeader>(content, HEADER, what);
  if (VERSIONS.includes(content.formatVersion)) return;
  throw new Unreadable(`Format version ${content.formatVersion} needs a later version of pitboss.`);
}

/** The record, if it says only what its own format version can say. */
export function asRecord(content: unknown, what: string): LogRecord {
  expectKnownFormat(content, what);
  const { type, formatVersion } = content;
  const fields = RECORD_FIELDS.get(type);
  if (!fields)
    throw new Unreadable(`A record of type ${quote(type)} is unknown here. Use a later version of pitboss.`);
  expectOnlyFields<LogRecord>(content, fields, what, formatVersion);
  const engineVersion = leastFormatOf(content);
  // An engine that is unknown here is for the replay to name.
  if (engineVersion > formatVersion && VERSIONS.includes(engineVersion)) {
    throw new Fault(
      'format',
      `${what} is of format ${formatVersion}, which cannot hold a round of engine ${engineVersion}.`,
    );
  }
  return content;
}

export function asCheckpoint(content: unknown, what: string): Checkpoint {
  expectKnownFormat(content, what);
  expectOnlyFields<Checkpoint>(content, { ...HEADER, ...CHECKPOINT }, what, content.formatVersion);
  return content;
}
