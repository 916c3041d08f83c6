import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { shake256 } from '@noble/hashes/sha3.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from './cryptography';

/** Plain JavaScript, for a browser: WebCrypto has no SHAKE256, and is missing from pages served over HTTP. */
export const portableCryptography: Cryptography = {
  sha256: (data) => sha256(typeof data === 'string' ? utf8ToBytes(data) : data),
  shake256: (data, dkLen) => shake256(data, { dkLen }),
  verifyEd25519(publicKey, message, signature) {
    if (publicKey.length !== 32 || signature.length !== 64) return false;
    // The default, ZIP 215, accepts small-order keys, under which one signature fits every message.
    return ed25519.verify(signature, message, publicKey, { zip215: false });
  },
};
