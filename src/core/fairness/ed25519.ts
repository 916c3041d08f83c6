import { bytesToHex } from '@noble/hashes/utils.js';

const FIELD_PRIME = 2n ** 255n - 19n;
export const GROUP_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

const Y_OF_ORDER_8 = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
/** The eight points of small order have these five y coordinates. */
const SMALL_ORDER_YS = [0n, 1n, FIELD_PRIME - 1n, Y_OF_ORDER_8, FIELD_PRIME - Y_OF_ORDER_8];

export const littleEndian = (bytes: Uint8Array) =>
  BigInt(`0x${bytesToHex(Uint8Array.from(bytes).reverse())}`);

/**
 * What libsodium asks of a key and a signature before it tests the equation. RFC 8032 leaves some of this
 * open, and two verifiers must never disagree on one record.
 */
export function isStrictlyEncoded(publicKey: Uint8Array, signature: Uint8Array): boolean {
  return (
    publicKey.length === 32 &&
    signature.length === 64 &&
    isStrictPoint(publicKey) &&
    isStrictPoint(signature.subarray(0, 32)) &&
    littleEndian(signature.subarray(32)) < GROUP_ORDER
  );
}

function isStrictPoint(encoded: Uint8Array): boolean {
  // The top bit is the sign of x.
  const y = BigInt.asUintN(255, littleEndian(encoded));
  return y < FIELD_PRIME && !SMALL_ORDER_YS.includes(y);
}
