import { randomBytes, randomUUID } from 'node:crypto';
import type { Action } from '../../src/core/engine/events';
import type { RoundView } from '../../src/core/engine/view';
import type { TestWallet } from './test-wallet';

export const ADMIN_KEY = randomBytes(24).toString('hex');
export const BET = 1000;

const BANKROLL = 10 ** 10;
const SECRET = randomBytes(24).toString('hex');

/** The settings of an instance under load. Its players are far quicker than the rate limit expects. */
export function variablesFor(databaseUrl: string): Record<string, string> {
  return {
    DATABASE_URL: databaseUrl,
    PITBOSS_SECRET: SECRET,
    PITBOSS_ADMIN_KEY: ADMIN_KEY,
    PITBOSS_RATE_LIMIT: '0',
    PITBOSS_ALLOW_PRIVATE_URLS: 'true',
  };
}

export interface Seated {
  id: string;
  playerId: string;
  token: string;
  streamToken: string;
}

export async function asAdmin<Answer>(
  url: string,
  path: string,
  body?: object,
  { key = ADMIN_KEY, method = 'POST' } = {},
): Promise<Answer> {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const response = await fetch(url + path, {
    headers,
    ...(body && { method, body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

export interface Seating {
  /** The admin key of another operator than the first. */
  key?: string;
  /** The operator's wallet, if the table is to stake from it. */
  wallet?: TestWallet;
}

/** Makes a live, private table with the default rules, and seats that many new players at it. */
export async function seatPlayers(
  url: string,
  count: number,
  { key, wallet }: Seating = {},
): Promise<{ tableId: string; seats: Seated[] }> {
  const create = <Answer = { id: string }>(path: string, body: object) =>
    asAdmin<Answer>(url, path, body, { key });
  const table = {
    name: 'Benchmark',
    currency: 'USD',
    minBet: BET,
    maxBet: 100 * BET,
    funding: wallet && 'operator',
  };
  const { id: tableId } = await create('/v1/tables', table);
  const seats: Seated[] = [];
  let started = 0;
  const usher = async () => {
    while (started++ < count) {
      const externalId = randomUUID();
      const { id: playerId } = await create('/v1/players', { externalId });
      const deposit = { type: 'deposit', currency: 'USD', amount: BANKROLL, reference: playerId };
      if (wallet) wallet.setBalance(externalId, BANKROLL);
      else await create(`/v1/players/${playerId}/transfers`, deposit);
      seats.push(
        await create<Seated>('/v1/sessions', { playerId, tableId, walletToken: wallet && randomUUID() }),
      );
    }
  };
  await Promise.all(Array.from({ length: 6 }, usher));
  return { tableId, seats };
}

/** Hit below 17, else stand, and never insure. Null when the round asks nothing. */
export function nextAction(
  round: Pick<RoundView, 'decisions' | 'boxes'>,
): { decisionId: string; type: Action } | null {
  const [decision] = round.decisions;
  if (!decision) return null;
  const total = round.boxes[0]?.hands[0]?.total ?? 21;
  return {
    decisionId: decision.id,
    type: decision.kind !== 'play' ? 'decline' : total < 17 ? 'hit' : 'stand',
  };
}
