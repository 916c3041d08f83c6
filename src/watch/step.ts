import type { Cryptography } from '../core/fairness/cryptography';
import type { ExportEnd, Trust } from '../core/verify/evidence';
import { ExportVerifier, type ExportReport } from '../core/verify/export';
import { jsonObjects, type JsonObject } from '../core/verify/json-objects';
import type { Store } from '../core/verify/store';

/** A range of the log that is checked and saved as one. */
export interface Step {
  /** Its records' lines, as the server sent them. */
  text: string;
  lines: JsonObject[];
  end: ExportEnd;
}

export async function stepOf(text: string, end: ExportEnd): Promise<Step> {
  const lines: JsonObject[] = [];
  for await (const line of jsonObjects([text])) lines.push(line);
  return { text, lines, end };
}

/** The last line of an export that has the same checkpoint, and starts at index 0. What it changes is not signed. */
export function endOfWholeLog(end: ExportEnd): ExportEnd {
  return { ...end, from: 0, subtreesBefore: [] };
}

/**
 * Checks the step as the rest of an export from index 0, whose earlier records `store` has seen. They must
 * all hash to its checkpoint, so a step that passes also proves that history was not rewritten.
 */
export function checkStep(
  { lines, end }: Step,
  store: Store,
  trust: Trust,
  crypto: Cryptography,
): ExportReport {
  const verifier = new ExportVerifier(crypto, trust, store);
  const before = verifier.counts.records;
  for (const { value, line } of lines) verifier.add(value, before + line);
  verifier.add({ ...endOfWholeLog(end) }, before + lines.length + 1);
  return verifier.report();
}
