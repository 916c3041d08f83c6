import { createPublicKey, verify } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { crypto_sign_verify_detached } from 'sodium-native';
import { vectors } from '../../test/fixtures/signature-vectors.json';
import { oddSignatures } from '../../test/support/odd-signatures';
import { portableCryptography } from '../core/fairness/portable-cryptography';
import { nodeCryptography, opensslCryptography, signerFrom } from './cryptography';

const odd = oddSignatures(Buffer.alloc(32, 7));
const accepted = (check) =>
  odd.flatMap(({ name, publicKey, message, signature }, index) =>
    check(publicKey, message, signature) ? `${index}: ${name}` : [],
  );
const byLibsodium = accepted((key, message, signature) =>
  crypto_sign_verify_detached(signature, message, key),
);

it('has odd signatures on which the libraries, left to themselves, differ from libsodium', () => {
  const byNoble = accepted((key, message, signature) =>
    ed25519.verify(signature, message, key, { zip215: false }),
  );
  const byOpenssl = accepted((key, message, signature) => {
    const jwk = { kty: 'OKP', crv: 'Ed25519', x: key.toString('base64url') };
    return verify(null, message, createPublicKey({ key: jwk, format: 'jwk' }), signature);
  });
  expect(byLibsodium).toContain('0: A usual, R usual');
  expect(byLibsodium.join()).toContain('A with a torsion part');
  expect(byNoble).not.toEqual(byLibsodium);
  expect(byOpenssl).not.toEqual(byLibsodium);
});

describe.each([
  ['the server', nodeCryptography],
  ['a server without libsodium', opensslCryptography],
  ['a browser', portableCryptography],
])('%s', (_, { verifyEd25519 }) => {
  it('accepts exactly the odd signatures that libsodium accepts', () => {
    expect(accepted(verifyEd25519)).toEqual(byLibsodium);
  });

  it('judges the published vectors as they say', () => {
    const judged = vectors.map((vector) => {
      const bytes = [vector.publicKey, vector.message, vector.signature].map((hex) =>
        Buffer.from(hex, 'hex'),
      );
      return { ...vector, valid: verifyEd25519(...bytes) };
    });
    expect(judged).toEqual(vectors);
  });

  it('accepts honest signatures, and none for another message or of another length', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { publicKey, sign } = signerFrom(Buffer.alloc(32, seed));
      const message = Buffer.alloc(32, seed + 1);
      expect(verifyEd25519(publicKey, message, sign(message))).toBe(true);
      expect(verifyEd25519(publicKey, Buffer.alloc(32), sign(message))).toBe(false);
      expect(verifyEd25519(publicKey.subarray(1), message, sign(message))).toBe(false);
      expect(verifyEd25519(publicKey, message, Buffer.concat([sign(message), message]))).toBe(false);
    }
  });
});
