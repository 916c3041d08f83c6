import { randomUUID } from 'node:crypto';
import type { Store } from './store';

/** Play money, with two decimals. Every amount is in its smallest unit. */
export const CURRENCY = 'FUN';
const GIFT = 10_000;

export interface Player {
  /** Pitboss knows it as the `externalId`. */
  id: string;
  cookie: string;
  balance: number;
}

export async function createPlayer(store: Store): Promise<Player> {
  const player = { id: `player-${randomUUID()}`, cookie: randomUUID(), balance: GIFT };
  await store.query('INSERT INTO players VALUES ($1, $2, $3)', [player.id, player.cookie, player.balance]);
  return player;
}

export async function findPlayer(store: Store, cookie = ''): Promise<Player | undefined> {
  return (await store.query<Player>('SELECT * FROM players WHERE cookie = $1', [cookie])).rows[0];
}

/** Stands in for a payment. */
export async function deposit(store: Store, playerId: string): Promise<void> {
  await store.query(
    `WITH paid AS (UPDATE players SET balance = balance + $3 WHERE id = $2)
     INSERT INTO transactions (id, player_id, type, change) VALUES ($1, $2, 'deposit', $3)`,
    [randomUUID(), playerId, GIFT],
  );
}

/** Lets Pitboss stake the player's money for a day. */
export async function createWalletToken(store: Store, playerId: string): Promise<string> {
  const token = randomUUID();
  await store.query(`INSERT INTO wallet_tokens VALUES ($1, $2, now() + interval '1 day')`, [token, playerId]);
  return token;
}
