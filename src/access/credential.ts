import { hash, randomBytes } from 'node:crypto';
import { keyRole, type tableFunding } from '../core/fairness/records';
import type { ValueOf } from '../core/shapes';
import type { Party } from '../platform/sharing/shares';

export type KeyRole = (typeof keyRole.values)[number];
/** The keys that are kept secret. Anybody may hold a `publishable` one, so a route must name that by itself. */
export const KEY_ROLES = ['admin', 'operator', 'auditor'] as const satisfies KeyRole[];

/** `player` is the role of a session token. A `link` and a `launch` are not among these: each has a route of its own. */
export const ANY_ROLE = [...KEY_ROLES, 'player'] as const;
export type Role = Credential['role'];

/** How many tokens, and how many games, an instance remembers. It is more people than one can carry. */
export const MOST_PLAYERS_KEPT = 30_000;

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

/** The secret in a launch's link. */
export interface LaunchCredential {
  role: 'launch';
  operatorId: string;
  /** The key that made the launch. */
  keyId: string;
  sessionId: string;
  /** It works only while the session's tokens are of this generation. */
  generation: number;
  expiresAtMs: number;
  lobby: { language: string | null; lobbyUrl: string | null; cashierUrl: string | null };
}

export type Credential = KeyCredential | TokenCredential | LinkCredential | LaunchCredential;

export function isKey(credential: Credential): credential is KeyCredential {
  return keyRole.values.some((role) => role === credential.role);
}

/** Whose share of a queue a request uses. Players and keys are apart, so that neither can crowd out the other. */
export function partyOf(credential: Credential): Party {
  const { operatorId } = credential;
  if (credential.role === 'link') return [operatorId, `${operatorId} links`, credential.roundId];
  if (credential.role === 'launch') return [operatorId, `${operatorId} players`, credential.sessionId];
  if (credential.role === 'publishable') return [operatorId, `${operatorId} guests`, credential.keyId];
  return credential.role === 'player'
    ? [operatorId, `${operatorId} players`, credential.playerId]
    : [operatorId, `${operatorId} keys`, credential.keyId];
}

const SECRET_PREFIXES = {
  key: 'pbk_',
  publishableKey: 'pbp_',
  guest: 'pbg_',
  token: 'pbt_',
  streamToken: 'pbs_',
} as const;

export function newSecret(kind: keyof typeof SECRET_PREFIXES): string {
  return SECRET_PREFIXES[kind] + randomBytes(32).toString('base64url');
}

/** A plain hash is enough, since secrets are long and random. Only this is stored. */
export function hashSecret(secret: string): Buffer {
  return hash('sha256', secret, 'buffer');
}
