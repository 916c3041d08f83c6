/** All that a game needs from outside, and its only source of chance. */
export interface House {
  sessionIdleMs: number;
  /** The id and the secret seed of a new shoe. */
  newShoe(): { id: string; serverSeed: Buffer };
  newNonce(): number;
  /** The result opens only for the same `owner`. */
  seal(plain: Uint8Array, owner: string): string;
  unseal(sealed: string, owner: string): Buffer;
}
