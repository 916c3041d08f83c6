import { createHash } from 'node:crypto';
import { ed25519, ED25519_TORSION_SUBGROUP } from '@noble/curves/ed25519.js';

// Signatures that only a dishonest signer makes, and on which Ed25519 libraries are known to differ.

const { Point } = ed25519;
const { p: P, n: L } = Point.CURVE();
const TORSION = ED25519_TORSION_SUBGROUP.map((hex) => Point.fromHex(hex));
const SIGN_BIT = 2n ** 255n;

const bytesOf = (number: bigint) => Buffer.from(number.toString(16).padStart(64, '0'), 'hex').reverse();
const scalarOf = (...parts) => {
  const digest = parts.reduce((hash, part) => hash.update(part), createHash('sha512')).digest();
  return BigInt(`0x${digest.reverse().toString('hex')}`) % L;
};
const times = (scalar: bigint, torsion = Point.ZERO) =>
  Buffer.from(Point.BASE.multiplyUnsafe(scalar).add(torsion).toBytes());

/** A point's encoding, with the multiple of the base point in it. */
type Part = [name: string, scalar: bigint, encoded: Buffer];

function partsFor(scalar: bigint): Part[] {
  const unreduced = [P, P + SIGN_BIT, P + 1n, P + 1n + SIGN_BIT, P + 3n];
  return [
    ['usual', scalar, times(scalar)],
    ...TORSION.slice(1).map((point): Part => ['with a torsion part', scalar, times(scalar, point)]),
    ...TORSION.map((point): Part => ['of small order', 0n, times(0n, point)]),
    ...unreduced.map((y): Part => ['with y not below p', 0n, bytesOf(y)]),
    ...[1n, P - 1n].map((y): Part => ['with x = -0', 0n, bytesOf(y + SIGN_BIT)]),
    ['off the curve', 0n, bytesOf(2n)],
  ];
}

/** Every odd key with every odd R, signed as well as they can be, and an honest signature with each odd S. */
export function oddSignatures(message: Buffer) {
  const [keys, nonces] = [partsFor(scalarOf('key')), partsFor(scalarOf('nonce', message))];
  const signed = ([keyName, a, publicKey]: Part, [nonceName, r, R]: Part, sName = '', alter = (s) => s) => ({
    name: `A ${keyName}, R ${nonceName}${sName}`,
    publicKey,
    message,
    signature: Buffer.concat([R, bytesOf(alter((r + scalarOf(R, publicKey, message) * a) % L))]),
  });
  const oddS = {
    'plus L': (s) => s + L,
    'plus 8 L': (s) => s + 8n * L,
    'with the top bit set': (s) => s + SIGN_BIT,
    'equal to L': () => L,
    zero: () => 0n,
  };
  return [
    ...keys.flatMap((key) => nonces.map((nonce) => signed(key, nonce))),
    ...Object.entries(oddS).map(([name, alter]) => signed(keys[0], nonces[0], `, S ${name}`, alter)),
  ];
}
