import type { Keyring } from '../platform/keyring/keyring';
import type { LinkCredential } from './credential';

// A link's secret is its terms, sealed. So nothing is stored for it, and any instance can open it.

const LINK_SECRET = /^pbr_([\w-]+)\.([\w-]+)$/;

type Terms = [operatorId: string, keyId: string, playerId: string | null, expiresAtMs: number];

const ownerOf = (roundId: string) => `link ${roundId}`;

export function isLinkSecret(secret: string): boolean {
  return LINK_SECRET.test(secret);
}

export function sealLink(link: Omit<LinkCredential, 'role'>, keyring: Keyring): string {
  const terms: Terms = [link.operatorId, link.keyId, link.playerId, link.expiresAt.getTime()];
  const sealed = keyring.seal(Buffer.from(JSON.stringify(terms)), ownerOf(link.roundId));
  return `pbr_${link.roundId}.${Buffer.from(sealed, 'base64').toString('base64url')}`;
}

/** Null unless this installation made the secret, exactly as it is. */
export async function unsealLink(secret: string, keyring: Keyring): Promise<LinkCredential | null> {
  const [, roundId, sealed] = LINK_SECRET.exec(secret) ?? [];
  if (!roundId || !sealed) return null;
  const plain = await keyring.unsealGiven(sealed, ownerOf(roundId));
  if (!plain) return null;
  const [operatorId, keyId, playerId, expiresAtMs] = JSON.parse(plain.toString()) as Terms;
  return { role: 'link', operatorId, keyId, roundId, playerId, expiresAt: new Date(expiresAtMs) };
}
