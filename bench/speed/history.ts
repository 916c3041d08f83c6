import { setTimeout as sleep } from 'node:timers/promises';
import { sizeOfLog } from '../../src/records/stored-tree';
import { ADMIN_KEY } from '../support/floor';
import { loadRounds, waitForLog } from '../support/load-rounds';
import { queryOnce } from '../support/postgres';
import { waitFor } from '../support/processes';
import { playFlatOut, type Player } from './player';
import { CLIENTS, median, progress, type Rig } from './rig';

const FEW_ROUNDS = 10_000;
const SAMPLES = 300;
const PAIRS = 3;

interface Sample {
  id: string;
  tableId: string;
  playerId: string;
}

const READS: Record<string, (round: Sample) => string> = {
  list: () => '/v1/rounds',
  listByTable: ({ tableId }) => `/v1/rounds?tableId=${tableId}`,
  listByPlayer: ({ playerId }) => `/v1/rounds?playerId=${playerId}`,
  listLedger: ({ playerId }) => `/v1/players/${playerId}/ledger-entries`,
  round: ({ id }) => `/v1/rounds/${id}`,
  replay: ({ id }) => `/v1/rounds/${id}/replay`,
  receipt: ({ id }) => `/v1/rounds/${id}/receipt`,
};

const BEHIND = `
  SELECT FROM operators o WHERE ${sizeOfLog('o.id')} > least(
    coalesce((SELECT next_index FROM rollup_progress WHERE operator_id = o.id), 0),
    coalesce((SELECT next_index FROM review_progress WHERE operator_id = o.id), 0))`;

type Stored = Awaited<ReturnType<typeof store>>;
type Floor = Stored & { players: Player[] };
type Pair<Item> = [few: Item, many: Item];

/** The same work on a database with 10,000 rounds and on one with many more, in turns. The release serves the same two. */
export async function measureHistory(rig: Rig, manyRounds: number, seconds: number) {
  const stored: Pair<Stored> = [await store(rig, FEW_ROUNDS), await store(rig, manyRounds)];
  const open = async (side: Rig): Promise<Pair<Floor>> => [
    await seat(side, stored[0]),
    await seat(side, stored[1]),
  ];
  const [theirs, ours] = [await open(await rig.release()), await open(rig)];
  for (const { databaseUrl } of stored) {
    const caughtUp = async () => (await queryOnce(databaseUrl, BEHIND)).length === 0 || sleep(1000, false);
    await waitFor('the sums and the review to catch up', caughtUp, 3600_000);
  }
  await queryOnce(rig.postgres.url, 'CHECKPOINT');

  // Reads come first, since play adds rounds. Each side has rounds of its own, which the other has not cached.
  const reads = { release: await timeReads(theirs, 0), now: await timeReads(ours, SAMPLES) };
  const rates = { release: await measureRates(theirs, seconds), now: await measureRates(ours, seconds) };
  return { fewRounds: FEW_ROUNDS, manyRounds, rates, reads };
}

async function seat(rig: Rig, stored: Stored): Promise<Floor> {
  return { ...stored, players: await rig.seat(await rig.serve(stored.databaseUrl), CLIENTS) };
}

async function timeReads([few, many]: Pair<Floor>, firstSample: number) {
  const reads: Record<string, { fewMs: number; manyMs: number; ratio: number }> = {};
  for (const [name, pathOf] of Object.entries(READS)) {
    const times: Pair<number[]> = [[], []];
    for (let index = firstSample; index < firstSample + SAMPLES; index++) {
      times[0].push(await timeRead(few.players, few.samples[index], pathOf));
      times[1].push(await timeRead(many.players, many.samples[index], pathOf));
    }
    const [fewMs, manyMs] = [median(times[0]), median(times[1])];
    reads[name] = { fewMs, manyMs, ratio: manyMs / fewMs };
  }
  return reads;
}

async function measureRates(floors: Pair<Floor>, seconds: number) {
  const rates: Pair<number[]> = [[], []];
  for (let pair = 0; pair <= PAIRS; pair++) {
    for (const [size, { players, databaseUrl }] of floors.entries()) {
      // The first pair only warms both instances.
      const rate = await playFlatOut(players, pair === 0 ? 3 * seconds : seconds);
      if (pair > 0) rates[size]?.push(rate);
      await waitForLog(databaseUrl);
    }
  }
  const [fewPerSecond, manyPerSecond] = [median(rates[0]), median(rates[1])];
  return { fewPerSecond, manyPerSecond, ratio: manyPerSecond / fewPerSecond };
}

async function store(rig: Rig, rounds: number) {
  const databaseUrl = await rig.postgres.createDatabase();
  await loadRounds(
    databaseUrl,
    rounds,
    (played) => played % 100_000 === 0 && progress(`${played} rounds stored`),
  );
  // As autovacuum would have, had the history grown over days and not minutes.
  await queryOnce(databaseUrl, 'VACUUM ANALYZE');
  const samples = await queryOnce<Sample>(
    databaseUrl,
    `SELECT r.id, r.table_id AS "tableId", b.player_id AS "playerId"
     FROM (SELECT * FROM rounds ORDER BY random() LIMIT ${2 * SAMPLES}) r JOIN bets b ON b.round_id = r.id`,
  );
  return { databaseUrl, samples };
}

async function timeRead(
  [player]: Player[],
  sample: Sample | undefined,
  pathOf: (round: Sample) => string,
): Promise<number> {
  if (!player || !sample) throw new Error('There are too few rounds to sample.');
  const startMs = performance.now();
  await player.line.send('GET', pathOf(sample), ADMIN_KEY);
  return performance.now() - startMs;
}
