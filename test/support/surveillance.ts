import { waitFor } from '../../bench/support/processes';

/** On a busy machine the review may take longer than one request waits for it. */
async function whenComplete(casino, path: string, query) {
  const { checkpoint } = await casino.auditor.read('/v1/audit/checkpoint');
  return waitFor('the review to catch up', async () => {
    const body = await casino.auditor.read(`${path}?${new URLSearchParams(query)}`);
    return body.completeUntil >= checkpoint.at && body;
  });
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

/** The Hi-Lo true count after these rounds of a six-deck shoe, worked out from what the API shows of them. */
export function trueCountAfter(rounds) {
  const hands = rounds.flatMap(({ dealer, boxes }) => [dealer, ...boxes.flatMap((box) => box.hands)]);
  const cards = hands.flatMap((hand) => hand.cards);
  const count =
    cards.filter((card) => /[2-6]/.test(card)).length - cards.filter((card) => /^[TJQKA]/.test(card)).length;
  return (52 * count) / (312 - cards.length);
}
