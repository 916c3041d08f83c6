import { isUtf8 } from 'node:buffer';
import { Problem } from '../problems/problem';

export const BODY_LIMIT_BYTES = 64 * 1024;

/** By the first four bytes in hex: a byte-order mark, or ASCII with zero bytes beside it. */
const WIDE_ENCODINGS = [
  ['UTF-32', /^(fffe0000|0000feff|..000000|000000..)/],
  ['UTF-16', /^(fffe|feff|..00..00|00..00..)/],
] as const;
const BYTE_ORDER_MARK = /^\ufeff/;
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?/g;

/** Only a body that is not text is held to its `Content-Encoding`, which some clients send by mistake. */
export function parseJsonBody(bytes: Buffer, contentEncoding = ''): unknown {
  try {
    return parse(bytes);
  } catch (problem) {
    throw wrongEncoding(bytes, contentEncoding) ?? problem;
  }
}

function wrongEncoding(bytes: Buffer, contentEncoding: string): Problem | null {
  const start = bytes.toString('hex', 0, 4);
  const claimed = isPlainText(bytes)
    ? undefined
    : /gzip|deflate|br|zstd|compress/i.exec(contentEncoding)?.[0];
  const compression = start.startsWith('1f8b') ? 'gzip' : claimed;
  if (compression)
    return Problem.invalid(
      '',
      `The body is compressed (${compression}). Send plain JSON, with no Content-Encoding.`,
    );
  const wide = WIDE_ENCODINGS.find(([, sign]) => sign.test(start))?.[0];
  if (!wide) return null;
  return Problem.invalid(
    '',
    `The body is in ${wide}. Send it in UTF-8; in PowerShell, write the file with -Encoding utf8.`,
  );
}

function isPlainText(bytes: Buffer): boolean {
  return !/[^\P{Cc}\s]|\ufffd/u.test(bytes.toString());
}

function parse(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw Problem.invalid('', 'The body is not UTF-8. Send it in that encoding.');
  const text = bytes.toString().replace(BYTE_ORDER_MARK, '');
  if (text.trim() === '') return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return /(?<![\w"])\d+[.eE]/.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, keepFraction)) : value;
  } catch (error) {
    const position = /at position \d+/.exec((error as Error).message)?.[0];
    throw Problem.invalid(
      '',
      `The body is not valid JSON${position ? ` ${position}` : ''}. Check its quotes, commas and brackets.`,
    );
  }
}

/** JSON.parse would round 1000.00000000000001 to a whole number. This keeps it fractional, so that it is refused. */
function keepFraction(token: string, whole?: string, fraction = '', exponent = '0'): string {
  if (whole === undefined || !Number.isInteger(Number(token))) return token;
  const afterPoint = (whole + fraction).slice(Math.max(0, whole.length + Number(exponent)));
  return /[1-9]/.test(afterPoint) ? '0.5' : token;
}
