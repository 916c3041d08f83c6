import { createHash, createPrivateKey, createPublicKey, hash, sign, verify } from 'node:crypto';
import type * as Sodium from 'sodium-native';
import type { Cryptography } from '../core/fairness/cryptography';
import { isStrictlyEncoded } from '../core/fairness/ed25519';

/** libsodium's Ed25519 is about twice as fast as OpenSSL's, but is not built for every platform. */
function loadSodium(): typeof Sodium | null {
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import could not be optional
    return require('sodium-native') as typeof Sodium;
  } catch {
    return null;
  }
}

const sodium = loadSodium();
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

const view = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** OpenSSL tests the same equation as libsodium, but lets points of small order through. */
export const opensslCryptography: Cryptography = {
  // By way of text, since a buffer with memory of its own costs more than the hash.
  sha256: (data) => Buffer.from(hash('sha256', data, 'binary'), 'binary'),
  shake256: (data, outputLength) => createHash('shake256', { outputLength }).update(data).digest(),
  verifyEd25519(publicKey, message, signature) {
    if (!isStrictlyEncoded(publicKey, signature)) return false;
    const key = { kty: 'OKP', crv: 'Ed25519', x: view(publicKey).toString('base64url') };
    return verify(null, message, createPublicKey({ key, format: 'jwk' }), signature);
  },
};

export const nodeCryptography: Cryptography = sodium
  ? {
      ...opensslCryptography,
      verifyEd25519: (publicKey, message, signature) =>
        publicKey.length === 32 &&
        signature.length === 64 &&
        sodium.crypto_sign_verify_detached(view(signature), view(message), view(publicKey)),
    }
  : opensslCryptography;

export interface Signer {
  publicKey: Buffer;
  sign(message: Uint8Array): Buffer;
}

/** The Ed25519 signer whose private key is these 32 bytes. */
export function signerFrom(seed: Buffer): Signer {
  const privateKey = createPrivateKey({
    key: Buffer.concat([PKCS8_PREFIX, seed]),
    format: 'der',
    type: 'pkcs8',
  });
  const publicKey = createPublicKey(privateKey).export({ format: 'der', type: 'spki' }).subarray(-32);
  if (!sodium) return { publicKey, sign: (message) => sign(null, message, privateKey) };
  const secretKey = Buffer.concat([seed, publicKey]);
  return {
    publicKey,
    sign(message) {
      const signature = Buffer.allocUnsafe(64);
      sodium.crypto_sign_detached(signature, view(message), secretKey);
      return signature;
    },
  };
}
