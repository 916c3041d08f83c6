import { setTimeout as sleep } from 'node:timers/promises';
import { waitForLog } from '../support/load-rounds';
import { waitFor } from '../support/processes';
import { playFlatOut } from './player';
import { CLIENTS, median, percentile, type Rig } from './rig';

const RECEIVER_MS = 50;
const MOST_GROWTH_MS = 1000;

/** From each round's last answer to its event, while the players move flat out. If webhooks fall behind, that time grows. */
export async function measureWebhooks(rig: Rig, seconds: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const instance = await rig.serve(databaseUrl);
  const players = await rig.seat(instance, CLIENTS);
  // A cold start would slow the first third, and so hide a growth.
  await playFlatOut(players, seconds / 6);
  await waitForLog(databaseUrl);
  const receiver = await rig.receiver(instance);
  receiver.intercept = () => sleep(RECEIVER_MS);

  const finishedAtMs = new Map<string, number>();
  const movesPerSecond = await playFlatOut(players, seconds, ({ id, finishedAt }) => {
    if (finishedAt) finishedAtMs.set(id, performance.now());
  });
  await waitFor(
    'every round to reach the receiver',
    () => receiver.rounds.size >= finishedAtMs.size,
    600_000,
  );
  const delaysMs = [...finishedAtMs].map(([roundId, atMs]) => {
    const told = receiver.rounds.get(roundId);
    if (!told) throw new Error(`The round ${roundId} never reached the receiver.`);
    return told.receivedMs - atMs;
  });
  const third = Math.ceil(delaysMs.length / 3);
  const [firstThirdMs, lastThirdMs] = [median(delaysMs.slice(0, third)), median(delaysMs.slice(-third))];
  return {
    movesPerSecond,
    roundsPerSecond: delaysMs.length / seconds,
    repeats: receiver.repeats,
    delay: { firstThirdMs, lastThirdMs, p99Ms: percentile(delaysMs, 0.99) },
    target: `Webhooks keep up: the median delay grows by at most ${MOST_GROWTH_MS} ms from the first third to the last`,
    met: lastThirdMs - firstThirdMs <= MOST_GROWTH_MS,
  };
}
