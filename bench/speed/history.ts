import { ADMIN_KEY } from '../support/floor';
import { loadRounds, waitForLog } from '../support/load-rounds';
import { queryOnce } from '../support/postgres';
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

/** The same work on a database with 10,000 rounds and on one with many more, in turns. */
export async function measureHistory(rig: Rig, manyRounds: number, seconds: number) {
  const stored = { few: await store(rig, FEW_ROUNDS), many: await store(rig, manyRounds) };
  const seat = async ({ databaseUrl }: { databaseUrl: string }) =>
    rig.seat(await rig.serve(databaseUrl), CLIENTS);
  const few = { ...stored.few, players: await seat(stored.few) };
  const many = { ...stored.many, players: await seat(stored.many) };
  await queryOnce(rig.postgres.url, 'CHECKPOINT');

  // Reads come first, since play adds rounds.
  const reads: Record<string, { fewMs: number; manyMs: number; ratio: number }> = {};
  for (const [name, pathOf] of Object.entries(READS)) {
    const times: [number[], number[]] = [[], []];
    for (let index = 0; index < SAMPLES; index++) {
      times[0].push(await timeRead(few.players, few.samples[index], pathOf));
      times[1].push(await timeRead(many.players, many.samples[index], pathOf));
    }
    const [fewMs, manyMs] = [median(times[0]), median(times[1])];
    reads[name] = { fewMs, manyMs, ratio: manyMs / fewMs };
  }

  const rates: [number[], number[]] = [[], []];
  for (let pair = 0; pair <= PAIRS; pair++) {
    for (const [side, { players, databaseUrl }] of [few, many].entries()) {
      // The first pair only warms both instances.
      const rate = await playFlatOut(players, pair === 0 ? 3 * seconds : seconds);
      if (pair > 0) rates[side]?.push(rate);
      await waitForLog(databaseUrl);
    }
  }
  const [fewPerSecond, manyPerSecond] = [median(rates[0]), median(rates[1])];
  return {
    fewRounds: FEW_ROUNDS,
    manyRounds,
    fewPerSecond,
    manyPerSecond,
    rateRatio: manyPerSecond / fewPerSecond,
    reads,
  };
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
     FROM (SELECT * FROM rounds ORDER BY random() LIMIT ${SAMPLES}) r JOIN bets b ON b.round_id = r.id`,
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
