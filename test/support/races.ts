import { setTimeout as sleep } from 'node:timers/promises';

const LEVEL_STARTS = 5;
const HEAD_STARTS_MS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096];

/** Sends two requests, which must not have been awaited yet, and gives their responses in the same order. */
type Send = <Response>(...requests: PromiseLike<Response>[]) => Promise<Response[]>;

/**
 * Runs a race until each of its two requests has won, and fails if one never does. `race` checks the outcome, and
 * returns the winner: 0 or 1. The first runs start level. Then the loser gets a head start, which grows slowly so
 * that the requests still overlap.
 */
export async function inBothOrders(race: (send: Send) => Promise<number>) {
  const winners = new Set<number>();
  const run = async (headStartMs: number) => {
    const delayed = async (request, side: number) => {
      if (headStartMs > 0 && winners.has(side)) await sleep(headStartMs);
      return request;
    };
    winners.add(await race((...requests) => Promise.all(requests.map(delayed))));
  };
  for (let count = 0; count < LEVEL_STARTS; count++) await run(0);
  for (const headStartMs of HEAD_STARTS_MS) if (winners.size < 2) await run(headStartMs);
  expect([...winners].sort()).toEqual([0, 1]);
}

/** Which of two responses succeeded. They must be `won` and `lost`, as in `'201'` and `'409 box_taken'`. */
export function winnerOf(responses, won: string, lost: string) {
  const results = responses.map(({ status, body }) => `${status} ${body.code ?? ''}`.trim());
  expect(results.toSorted()).toEqual([won, lost].sort());
  return results.indexOf(won);
}
