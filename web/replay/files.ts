import type { SigningKey } from '../../src/core/verify/evidence';
import { isReceipt } from '../../src/core/verify/receipt';
import { isObject } from '../../src/core/shapes';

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
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw unfit('is not one whole JSON document');
  }
  if (isReceipt(content)) return { receipt: content };
  const keys = isObject(content) ? content.data : content;
  const isKey = (key: unknown): key is SigningKey =>
    isObject(key) && typeof key.id === 'string' && typeof key.publicKey === 'string';
  if (Array.isArray(keys) && keys.length > 0 && keys.every(isKey)) return { keys };
  throw unfit('holds something else');
}

export function saveAs(name: string, content: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(content)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
