import { randomBytes, randomUUID } from 'node:crypto';
import type { Action } from '../../src/core/engine/events';
import type { RoundView } from '../../src/core/engine/view';

export const ADMIN_KEY = randomBytes(24).toString('hex');
export const BET = 1000;

const SECRET = randomBytes(24).toString('hex');

/** The settings of an instance under load. Its players are far quicker than the rate limit expects. */
export function variablesFor(databaseUrl: string): Record<string, string> {
  return {
    DATABASE_URL: databaseUrl,
    PITBOSS_SECRET: SECRET,
    PITBOSS_ADMIN_KEY: ADMIN_KEY,
    PITBOSS_RATE_LIMIT: '0',
  };
}

export interface Seated {
  id: string;
  playerId: string;
  token: string;
  streamToken: string;
}

export async function asAdmin<Answer>(url: string, path: string, body?: object): Promise<Answer> {
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' };
  const response = await fetch(url + path, {
    headers,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

/** Makes a live, private table with the default rules, and seats that many new players at it. */
export async function seatPlayers(url: string, count: number): Promise<{ tableId: string; seats: Seated[] }> {
  const table = { name: 'Benchmark', currency: 'USD', minBet: BET, maxBet: 100 * BET };
  const { id: tableId } = await asAdmin<{ id: string }>(url, '/v1/tables', table);
  const seats: Seated[] = [];
  let started = 0;
  const usher = async () => {
    while (started++ < count) {
      const { id: playerId } = await asAdmin<{ id: string }>(url, '/v1/players', {
        externalId: randomUUID(),
      });
      await asAdmin(url, `/v1/players/${playerId}/transfers`, {
        type: 'deposit',
        currency: 'USD',
        amount: 10 ** 10,
        reference: playerId,
      });
      seats.push(await asAdmin<Seated>(url, '/v1/sessions', { playerId, tableId }));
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
