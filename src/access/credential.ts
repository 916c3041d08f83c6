import { hash, randomBytes } from 'node:crypto';
import { keyRole, type tableFunding } from '../core/fairness/records';
import type { ValueOf } from '../core/shapes';
import type { Party } from '../platform/sharing/shares';

export const KEY_ROLES = keyRole.values;
export type KeyRole = (typeof KEY_ROLES)[number];

/** `player` is the role of a session token. A `link` is not among these: it has a route of its own. */
export const ANY_ROLE = [...KEY_ROLES, 'player'] as const;
export type Role = (typeof ANY_ROLE)[number] | 'link';

export interface KeyCredential {
  role: KeyRole;
  operatorId: string;
  keyId: string;
}

export interface TokenCredential {
  role: 'player';
  operatorId: string;
  /** The key that issued the token. */
  keyId: string;
  sessionId: string;
  playerId: string;
  tableId: string;
  gameId: string;
  /** That of its table, which never changes. */
  funding: ValueOf<typeof tableFunding>;
  generation: number;
  /** In hex. */
  secretHash: string;
}

/** The secret in a link to one finished round. */
export interface LinkCredential {
  role: 'link';
  operatorId: string;
  /** The key that made the link, or that issued the token which did. */
  keyId: string;
  roundId: string;
  /** Whose view it gives. */
  playerId: string | null;
  expiresAt: Date;
}

export type Credential = KeyCredential | TokenCredential | LinkCredential;

/** Whose share of a queue a request uses. Players and keys are apart, so that neither can crowd out the other. */
export function partyOf(credential: Credential): Party {
  const { operatorId } = credential;
  if (credential.role === 'link') return [operatorId, `${operatorId} links`, credential.roundId];
  return credential.role === 'player'
    ? [operatorId, `${operatorId} players`, credential.playerId]
    : [operatorId, `${operatorId} keys`, credential.keyId];
}

const SECRET_PREFIXES = { key: 'pbk_', token: 'pbt_', streamToken: 'pbs_' } as const;

export function newSecret(kind: keyof typeof SECRET_PREFIXES): string {
  return SECRET_PREFIXES[kind] + randomBytes(32).toString('base64url');
}

/** A plain hash is enough, since secrets are long and random. Only this is stored. */
export function hashSecret(secret: string): Buffer {
  return hash('sha256', secret, 'buffer');
}
