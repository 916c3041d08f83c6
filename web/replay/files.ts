import type { SigningKey } from '../../src/core/verify/evidence';
import { jsonObjects } from '../../src/core/verify/json-objects';
import { isReceipt } from '../../src/core/verify/receipt';
import { isObject } from '../../src/core/shapes';
import { allOf } from '../shared/all-of';

const LARGEST_BYTES = 4 << 20;

/** A receipt, or the answer of the signing-keys route. */
export async function readEvidenceFile(file: File): Promise<{ receipt: unknown } | { keys: SigningKey[] }> {
  const unfit = (why: string) =>
    new Error(
      `${file.name} ${why}. Give a round's receipt or the signing keys; check an export with "pitboss verify".`,
    );
  if (file.size > LARGEST_BYTES) throw unfit('is too large for a receipt');
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows PowerShell saves what is redirected to a file as UTF-16.
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.slice(0, 2).join()] ?? 'utf-8';
  // The command's own reader, so that both refuse the same files, such as one with two fields of one name.
  const objects = await allOf(jsonObjects([new TextDecoder(encoding).decode(bytes)])).catch(
    (error: Error) => {
      throw unfit(`is not one whole JSON document (${error.message.replace(/\.$/, '')})`);
    },
  );
  const values = objects.map(({ value }) => value);
  if (values.length === 1 && isReceipt(values[0])) return { receipt: values[0] };
  const keys = values.flatMap((value): unknown => value.data ?? value);
  const isKey = (key: unknown): key is SigningKey =>
    isObject(key) && typeof key.id === 'string' && typeof key.publicKey === 'string';
  if (keys.length > 0 && keys.every(isKey)) return { keys };
  throw unfit('holds something else');
}
