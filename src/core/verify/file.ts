import type { Cryptography } from '../fairness/cryptography';
import { isObject, type Fields } from '../shapes';
import { CHECKPOINT, CONSISTENCY_PROOF, SIGNING_KEY_END, SIGNING_KEY } from './evidence';
import type { ConsistencyProof, SignedCheckpoint, SigningKey, Trust } from './evidence';
import { expectFields } from './expect-fields';
import { ExportVerifier, type ExportReport } from './export';
import { Fault, quote, Unreadable } from './findings';
import type { RecordCounts } from './history';
import { jsonObjects, type Text } from './json-objects';
import { isReceipt, verifyReceipt, type ReceiptReport } from './receipt';

export type Report = ExportReport | ReceiptReport;

/** Verifies an export or a receipt, whichever the text is. Throws `Unreadable` if it is neither. */
export async function verifyFile(
  text: Text,
  crypto: Cryptography,
  trust: Trust = {},
  onProgress?: (counts: RecordCounts) => void,
): Promise<Report> {
  let receipt: ReceiptReport | null = null;
  let verifier: ExportVerifier | null = null;
  for await (const { value, line } of jsonObjects(text)) {
    if (receipt)
      throw new Unreadable(`More follows the receipt, on line ${line}. Verify one receipt at a time.`);
    if (!verifier && isReceipt(value)) {
      receipt = verifyReceipt(value, crypto, trust);
      continue;
    }
    if (!verifier && !('signature' in value && ('index' in value || 'from' in value))) {
      throw mistaken(value, 'an export or a receipt');
    }
    verifier ??= new ExportVerifier(crypto, trust);
    verifier.add(value, line);
    if (verifier.failure) break;
    onProgress?.(verifier.counts);
  }
  return receipt ?? verifier?.report() ?? empty();
}

/** The saved answer of /v1/audit/signing-keys, or just its list. */
export async function readKeys(text: Text): Promise<SigningKey[]> {
  const keys: SigningKey[] = [];
  for await (const { value } of jsonObjects(text)) {
    for (const key of Array.isArray(value.data) ? (value.data as unknown[]) : [value]) {
      const wanted = 'a list of signing keys';
      const { retired } = shaped<SigningKey>(key, SIGNING_KEY, value, wanted);
      if (retired) shaped(retired, SIGNING_KEY_END, value, wanted);
      keys.push(key as SigningKey);
    }
  }
  return keys.length > 0 ? keys : empty();
}

/** The saved answer of /v1/audit/checkpoint, or the checkpoint within an export or a receipt. */
export async function readCheckpoint(text: Text): Promise<SignedCheckpoint> {
  const last = await lastObject(text);
  const signed = isReceipt(last) ? last.inclusion : last;
  shaped(isObject(signed) && signed.checkpoint, CHECKPOINT, last, 'a checkpoint');
  return signed as SignedCheckpoint;
}

export async function readProof(text: Text): Promise<ConsistencyProof> {
  const last = await lastObject(text);
  return shaped(last, CONSISTENCY_PROOF, last, 'a consistency proof');
}

async function lastObject(text: Text): Promise<Record<string, unknown>> {
  let last: Record<string, unknown> | undefined;
  for await (const { value } of jsonObjects(text)) last = value;
  return last ?? empty();
}

function shaped<Type>(value: unknown, fields: Fields, file: Record<string, unknown>, wanted: string): Type {
  try {
    expectFields<Type>(value, fields, 'It');
    return value;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw kindOf(file) === wanted
      ? new Unreadable(`This is ${wanted}, damaged. ${error.message}`)
      : mistaken(file, wanted);
  }
}

function empty(): never {
  throw new Unreadable('The file is empty.');
}

function mistaken(value: Record<string, unknown>, wanted: string): Unreadable {
  return new Unreadable(`This is not ${wanted}: it is ${kindOf(value)}.`);
}

/** The files that people mix up with the one that is wanted. */
function kindOf(value: Record<string, unknown>): string {
  const first: unknown = Array.isArray(value.data) ? value.data[0] : value;
  if ('code' in value && 'detail' in value)
    return `the server's error ${quote(value.code)}, ${quote(value.detail, 200)}`;
  if (isReceipt(value)) return 'a receipt';
  if ('checkpoint' in value) return 'a checkpoint';
  if ('record' in value) return 'a record of an export';
  if ('path' in value && 'from' in value) return 'a consistency proof';
  if ('checks' in value) return 'a report of checks, which is not signed';
  if ('dealer' in value) return 'a round as the API shows it, which is not signed; ask for its /receipt';
  if (isObject(first) && 'publicKey' in first) return 'a list of signing keys';
  return `JSON with the fields ${quote(Object.keys(value))}`;
}
