import { waitForLog } from '../support/load-rounds';
import { queryOnce } from '../support/postgres';
import { playFlatOut, playPaced } from './player';
import { CLIENTS, median, percentile, progress, type Rig } from './rig';

const TURNS = 3;
const LEAST_SHARE = 0.45;

/** Throughput against the yardstick and the release, latency at half of it, and what the rounds take on disk. */
export async function measureMoves(rig: Rig, seconds: number) {
  const [theirs, ours] = [await open(await rig.release(), seconds), await open(rig, seconds)];

  // In turns, so that a machine whose speed drifts treats all alike.
  const runs = [];
  for (let turn = 1; turn <= TURNS; turn++) {
    const yardstick = await rig.yardstick(seconds);
    const [release, now] = [await run(theirs, seconds), await run(ours, seconds)];
    const rates = [yardstick, release.perSecond, now.perSecond].map(Math.round);
    progress(`${turn} of ${TURNS}: pgbench, release and now make ${rates.join(', ')} a second`);
    runs.push({ yardstick, release, now });
  }
  const yardstickPerSecond = median(runs.map(({ yardstick }) => yardstick));
  const movesPerSecond = median(runs.map(({ now }) => now.perSecond));
  const share = movesPerSecond / yardstickPerSecond;
  const releaseShare = median(runs.map(({ release }) => release.perSecond)) / yardstickPerSecond;
  const bytesPerRound = { release: await bytesPerRoundOf(theirs), now: await bytesPerRoundOf(ours) };

  // A server in use recycles its WAL files. A new one has to make each, and every commit waits while it does.
  await queryOnce(ours.databaseUrl, 'CHECKPOINT');
  await playPaced(ours.players, movesPerSecond / 2, seconds / 2);
  const latencies = await playPaced(ours.players, movesPerSecond / 2, 2 * seconds);
  return {
    target: `${LEAST_SHARE} of pgbench's rate`,
    met: share >= LEAST_SHARE,
    throughput: { movesPerSecond, yardstickPerSecond, share, releaseShare, runs },
    latency: {
      offeredPerSecond: movesPerSecond / 2,
      sinceSent: spreadOf(latencies.map(({ sinceSentMs }) => sinceSentMs)),
      sinceDue: spreadOf(latencies.map(({ sinceDueMs }) => sinceDueMs)),
    },
    bytesPerRound,
  };
}

type Side = Awaited<ReturnType<typeof open>>;

async function open(rig: Rig, seconds: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  const players = await rig.seat(await rig.serve(databaseUrl), CLIENTS);
  const emptyBytes = await bytesIn(databaseUrl);
  await playFlatOut(players, 2 * seconds);
  await waitForLog(databaseUrl);
  return { rig, databaseUrl, players, emptyBytes };
}

async function run({ rig, databaseUrl, players }: Side, seconds: number) {
  const { result: perSecond, ...cpu } = await rig.cpuOf(
    () => playFlatOut(players, seconds),
    (rate) => rate * seconds,
  );
  await waitForLog(databaseUrl);
  return { perSecond, ...cpu };
}

async function bytesPerRoundOf({ databaseUrl, emptyBytes }: Side): Promise<number> {
  const [row] = await queryOnce<{ rounds: string }>(databaseUrl, 'SELECT count(*) AS rounds FROM rounds');
  return ((await bytesIn(databaseUrl)) - emptyBytes) / Number(row?.rounds);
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
