/** The primitives that fairness rests on. A browser passes in portable ones, a server its own faster ones. */
export interface Cryptography {
  /** A string is hashed as UTF-8. */
  sha256(data: Uint8Array | string): Uint8Array;
  shake256(data: Uint8Array, outputBytes: number): Uint8Array;
  /** By libsodium's rule, which docs/formats.md states. */
  verifyEd25519(publicKey: Uint8Array, message: Uint8Array, signature: Uint8Array): boolean;
}
