import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { shake256 } from '@noble/hashes/sha3.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from './cryptography';
import { GROUP_ORDER, isStrictlyEncoded, littleEndian } from './ed25519';

const { Point } = ed25519;

/** Plain JavaScript, for a browser: WebCrypto has no SHAKE256, and is missing from pages served over HTTP. */
export const portableCryptography: Cryptography = {
  sha256: (data) => sha256(typeof data === 'string' ? utf8ToBytes(data) : data),
  shake256: (data, dkLen) => shake256(data, { dkLen }),
  // Not noble's own `verify`: that multiplies by the cofactor, and so accepts signatures that libsodium refuses.
  verifyEd25519(publicKey, message, signature) {
    const a = isStrictlyEncoded(publicKey, signature) && pointOf(publicKey);
    if (!a) return false;
    const r = signature.subarray(0, 32);
    const s = littleEndian(signature.subarray(32));
    const k = littleEndian(sha512(concatBytes(r, publicKey, message))) % GROUP_ORDER;
    return Point.BASE.multiplyUnsafe(s).subtract(a.multiplyUnsafe(k)).toHex() === bytesToHex(r);
  },
};

/** Null for bytes that are no point of the curve. */
function pointOf(encoded: Uint8Array) {
  try {
    return Point.fromBytes(encoded);
  } catch {
    return null;
  }
}
