import type { Keyring } from '../platform/keyring/keyring';
import type { LaunchCredential } from './credential';

// A launch's secret is its terms, sealed, as a round link's is. It works once because using it renews its session.

const LAUNCH_SECRET = /^pbl_([\w-]+)\.([\w-]+)$/;

type Terms = Omit<LaunchCredential, 'role' | 'sessionId'>;

const ownerOf = (sessionId: string) => `launch ${sessionId}`;

export function isLaunchSecret(secret: string): boolean {
  return LAUNCH_SECRET.test(secret);
}

export function sealLaunch(
  { sessionId, ...terms }: Omit<LaunchCredential, 'role'>,
  keyring: Keyring,
): string {
  const sealed = keyring.seal(Buffer.from(JSON.stringify(terms)), ownerOf(sessionId));
  return `pbl_${sessionId}.${Buffer.from(sealed, 'base64').toString('base64url')}`;
}

/** Null unless this installation made the secret. */
export async function unsealLaunch(secret: string, keyring: Keyring): Promise<LaunchCredential | null> {
  const [, sessionId, sealed] = LAUNCH_SECRET.exec(secret) ?? [];
  if (!sessionId || !sealed) return null;
  const plain = await keyring.unsealGiven(sealed, ownerOf(sessionId));
  return plain && { ...(JSON.parse(plain.toString()) as Terms), role: 'launch', sessionId };
}
