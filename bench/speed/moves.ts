import { waitForLog } from '../support/load-rounds';
import { queryOnce } from '../support/postgres';
import { playFlatOut, playPaced } from './player';
import { CLIENTS, median, percentile, progress, type Rig } from './rig';

const PAIRS = 3;

/** Throughput against the yardstick, latency at half of it, and what the rounds take on disk. */
export async function measureMoves(rig: Rig, seconds: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const players = await rig.seat(await rig.serve(databaseUrl), CLIENTS);
  const emptyBytes = await bytesIn(databaseUrl);
  await playFlatOut(players, 2 * seconds);

  // In turns, so that a machine whose speed drifts treats both alike.
  const runs: { yardstick: number; moves: number }[] = [];
  for (let pair = 1; pair <= PAIRS; pair++) {
    await waitForLog(databaseUrl);
    const run = { yardstick: await rig.yardstick(seconds), moves: await playFlatOut(players, seconds) };
    progress(`${pair} of ${PAIRS}: pgbench ${run.yardstick.toFixed(0)}/s, moves ${run.moves.toFixed(0)}/s`);
    runs.push(run);
  }
  const movesPerSecond = median(runs.map((run) => run.moves));
  const yardstickPerSecond = median(runs.map((run) => run.yardstick));

  await waitForLog(databaseUrl);
  // A server in use recycles its WAL files. A new one has to make each, and every commit waits while it does.
  await queryOnce(databaseUrl, 'CHECKPOINT');
  await playPaced(players, movesPerSecond / 2, seconds / 2);
  const latencies = await playPaced(players, movesPerSecond / 2, 2 * seconds);

  await waitForLog(databaseUrl);
  const [{ rounds } = { rounds: NaN }] = await queryOnce<{ rounds: number }>(
    databaseUrl,
    'SELECT count(*)::integer AS rounds FROM rounds',
  );
  return {
    throughput: { movesPerSecond, yardstickPerSecond, share: movesPerSecond / yardstickPerSecond, runs },
    latency: {
      offeredPerSecond: movesPerSecond / 2,
      sinceSent: spreadOf(latencies.map(({ sinceSentMs }) => sinceSentMs)),
      sinceDue: spreadOf(latencies.map(({ sinceDueMs }) => sinceDueMs)),
    },
    storage: { rounds, bytesPerRound: ((await bytesIn(databaseUrl)) - emptyBytes) / rounds },
  };
}

function spreadOf(timesMs: number[]) {
  const [medianMs, p99Ms] = [median(timesMs), percentile(timesMs, 0.99)];
  return { medianMs, p99Ms, p99OverMedian: p99Ms / medianMs };
}

/** Everything: tables, indexes, idempotency records, and dead rows that no vacuum has taken yet. */
async function bytesIn(databaseUrl: string): Promise<number> {
  const [row] = await queryOnce<{ bytes: string }>(
    databaseUrl,
    'SELECT pg_database_size(current_database()) AS bytes',
  );
  return Number(row?.bytes);
}
