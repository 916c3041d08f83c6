import type { Checkpoint } from './evidence';
import type { SigningKeys } from './signing-keys';

/**
 * A thief can sign anything, with any date. So what a leaked key signed counts only inside a tree that a secret key
 * has signed. `proofs` are the checkpoints that are known to cover it.
 */
export function leakWarning(
  what: string,
  signedWith: readonly string[],
  proofs: readonly Checkpoint[],
  keys: SigningKeys,
): string | undefined {
  const leaked = signedWith.find((id) => keys.hasLeaked(id));
  if (!leaked || proofs.some(({ signingKeyId }) => !keys.hasLeaked(signingKeyId))) return undefined;
  return `This ${what} is signed with ${leaked}, which has leaked, and no later key proves it to be in the log. The thief could have made it. Fetch it again.`;
}
