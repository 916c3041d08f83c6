import { createCipheriv, createDecipheriv, type CipherKey } from 'node:crypto';
import { fewRandomBytes } from '../random';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** AES-256-GCM. The result opens only with the same key and for the same `owner`. */
export function seal(key: CipherKey, plain: Uint8Array, owner: string): Buffer {
  const nonce = fewRandomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(owner));
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function unseal(key: CipherKey, sealed: Buffer, owner: string): Buffer {
  const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, NONCE_BYTES), {
    authTagLength: TAG_BYTES,
  });
  decipher.setAAD(Buffer.from(owner)).setAuthTag(sealed.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}
