import { waitFor } from '../../bench/support/processes';

/** On a busy machine the review may take longer than one request waits for it. */
function whenComplete(casino, path: string, query) {
  const askedAt = casino.now?.() ?? Date.now();
  return waitFor(
    'the review to catch up',
    async () => {
      const body = await casino.auditor.read(`${path}?${new URLSearchParams(query)}`);
      return Date.parse(body.completeUntil) >= askedAt && body;
    },
    120_000,
  );
}

export function report(casino, query = {}) {
  return whenComplete(casino, '/v1/reports/players', query);
}

export async function rowOf(casino, { playerId }, query = {}) {
  return (await report(casino, { playerId, ...query })).data[0];
}

export function plotOf(casino, { playerId }, query = {}) {
  return whenComplete(casino, `/v1/players/${playerId}/bets-by-count`, query);
}
