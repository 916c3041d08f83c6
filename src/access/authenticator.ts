import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Clock } from '../platform/clock/clock';
import { Database, type Sql } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';
import { Problem } from '../platform/problems/problem';
import type { ApiKey } from './access.entities';
import {
  hashSecret,
  isKey,
  MOST_PLAYERS_KEPT,
  type Credential,
  type KeyCredential,
  type LaunchCredential,
  type LinkCredential,
  type TokenCredential,
} from './credential';
import { KeyUses } from './key-uses';
import { unsealLaunch } from './launch-secrets';
import { unsealLink } from './link-secrets';

/** Under the 5 s in which a revoked key's tokens stop on every instance. */
const TRUST_KEY_MS = 3000;
const REMEMBER_TOKEN_MS = 3600_000;

const FIND_KEY = {
  name: 'find_key',
  text: `
    SELECT role, operator_id AS "operatorId", id AS "keyId",
      CASE WHEN revoked_at IS NOT NULL THEN 'revoked_key' WHEN expires_at <= $2 THEN 'expired_key' END AS cause
    FROM api_keys WHERE secret_hash = $1`,
};

const FIND_TOKEN = {
  name: 'find_token',
  text: `
    SELECT 'player' AS role, t.operator_id AS "operatorId", t.key_id AS "keyId", s.id AS "sessionId",
      s.player_id AS "playerId", s.table_id AS "tableId", s.game_id AS "gameId", t.generation,
      (SELECT funding FROM tables WHERE id = s.table_id) AS funding,
      encode(t.secret_hash, 'hex') AS "secretHash", t.generation < s.token_generation AS superseded
    FROM session_tokens t JOIN sessions s ON s.id = t.session_id JOIN api_keys k ON k.id = t.key_id
    WHERE t.secret_hash = $1 AND t.stream_only = $2 AND k.revoked_at IS NULL
      AND (s.ended_at IS NULL OR s.ended_at > $3::timestamptz - interval '1 day')`,
};

/** A key that is known, but is let in no longer. */
export interface EndedKey extends KeyCredential {
  cause: 'revoked_key' | 'expired_key';
}

type TokenRow = TokenCredential & { superseded: boolean };
type OnEnded = (key: EndedKey) => void;

export function unknownCredential(): Problem {
  return new Problem(
    'unauthenticated',
    'This key or token is unknown, revoked or expired, or is not for this route. Get a new one.',
  );
}

export function tokenSuperseded(): Problem {
  return new Problem(
    'token_superseded',
    'This session has been given a newer token. Use that one, or ask your server for another.',
  );
}

/** Tells whose a secret is. Null means nobody's, or no longer. */
@Injectable()
export class Authenticator {
  private readonly recentTokens = new LRUCache<string, TokenCredential>({
    max: MOST_PLAYERS_KEPT,
    ttl: REMEMBER_TOKEN_MS,
    ttlResolution: 0,
  });
  /** When each key was last seen not to be revoked. The lookup of any one of its tokens speaks for them all. */
  private readonly keysSeenMs = new LRUCache<string, number>({ max: 10_000 });
  /** By each lent secret, the hash of its key's own. */
  private readonly lent = new Map<string, Buffer>();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    private readonly uses: KeyUses,
  ) {}

  /** Only for moves. A commit checks that the token exists and is its session's newest; any other answer needs `recheck`. */
  recall(secret: string): TokenCredential | undefined {
    const token = this.recentTokens.get(secret);
    const seenMs = token && this.keysSeenMs.get(token.keyId);
    return seenMs && performance.now() - seenMs < TRUST_KEY_MS ? token : undefined;
  }

  /** What a token that was recalled would be refused with if it were looked up now. */
  async recheck(sql: Sql, { secretHash }: TokenCredential): Promise<Problem | null> {
    const row = await this.findToken(sql, Buffer.from(secretHash, 'hex'), false);
    return row ? (row.superseded ? tokenSuperseded() : null) : unknownCredential();
  }

  async bearer(secret: string, onEnded?: OnEnded): Promise<Credential | null> {
    const askedMs = performance.now();
    const token = secret.startsWith('pbt_') ? await this.token(secret, false) : null;
    if (!token) return this.key(secret, onEnded);
    this.recentTokens.set(secret, token);
    this.keysSeenMs.set(token.keyId, askedMs);
    return token;
  }

  async key(secret: string, onEnded?: OnEnded): Promise<KeyCredential | null> {
    const lender = this.lent.get(secret);
    const [row] = await this.database.query<KeyCredential & { cause: EndedKey['cause'] | null }>(FIND_KEY, [
      lender ?? hashSecret(secret),
      this.clock.date(),
    ]);
    if (!row) return null;
    const { cause, ...key } = row;
    if (cause) {
      onEnded?.({ ...key, cause });
      return null;
    }
    this.uses.note(key);
    return lender ? { ...key, role: 'publishable' } : key;
  }

  /** A public secret that acts for this key as a publishable one would, on this instance only. */
  lendPublishable({ id, secretHash }: ApiKey): string {
    const secret = `pbp_${id}`;
    this.lent.set(secret, secretHash);
    return secret;
  }

  streamToken(secret: string): Promise<TokenCredential | null> {
    return this.token(secret, true);
  }

  async link(secret: string): Promise<LinkCredential | null> {
    const link = await unsealLink(secret, this.keyring);
    if (!link || link.expiresAt <= this.clock.date()) return null;
    return (await this.stopped([link])).length === 0 ? link : null;
  }

  /** An expired one passes, since a repeat of its request is still answered. */
  async launch(secret: string): Promise<LaunchCredential | null> {
    const launch = await unsealLaunch(secret, this.keyring);
    return launch && (await this.stopped([launch])).length === 0 ? launch : null;
  }

  /** Which of these their key no longer backs. A revocation stops all that came from a key, and an expiry only the key itself. */
  async stopped(credentials: Credential[]): Promise<Credential[]> {
    const rows = await this.database.query<{ id: string; revoked: boolean }>(
      `SELECT id, revoked_at IS NOT NULL AS revoked FROM api_keys
       WHERE id = ANY ($1) AND (revoked_at IS NOT NULL OR expires_at <= $2)`,
      [[...new Set(credentials.map(({ keyId }) => keyId))], this.clock.date()],
    );
    const ended = new Map(rows.map((row) => [row.id, row]));
    return credentials.filter((credential) => {
      const key = ended.get(credential.keyId);
      return key !== undefined && (key.revoked || isKey(credential));
    });
  }

  /** So that a revocation holds at once on the instance that made it. */
  distrustKeys(): void {
    this.keysSeenMs.clear();
  }

  private async token(secret: string, streamOnly: boolean): Promise<TokenCredential | null> {
    const row = await this.findToken(this.database, hashSecret(secret), streamOnly);
    if (row?.superseded) throw tokenSuperseded();
    return row ?? null;
  }

  private async findToken(sql: Sql, secretHash: Buffer, streamOnly: boolean): Promise<TokenRow | undefined> {
    return (await sql.query<TokenRow>(FIND_TOKEN, [secretHash, streamOnly, this.clock.date()]))[0];
  }
}
