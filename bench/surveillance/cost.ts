import { withServices } from '../../src/app';
import { newMemory, observe } from '../../src/core/surveillance/observation';
import { reviewRound } from '../../src/core/surveillance/review';
import { loadConfig } from '../../src/platform/config';
import { Reviewer } from '../../src/surveillance/reviewer';
import { pack } from '../../src/surveillance/stretches';
import { median } from '../speed/rig';
import { asAdmin, variablesFor } from '../support/floor';
import { Instance } from '../support/instance';
import { loadRounds } from '../support/load-rounds';
import { Postgres, queryOnce } from '../support/postgres';
import { exitOnSignal } from '../support/processes';
import { BETTORS } from './bettors';
import { playAt, PLAYER } from './simulated-table';

const ROUNDS = 2000;
const PLAYERS = 20;
const COPIES = 500;
const TABLES = ['review_progress', 'player_watches', 'player_stretches'];

const SIZE = `SELECT (${TABLES.map((table) => `pg_total_relation_size('${table}')`).join(' + ')})::float8 AS bytes`;

/** The reports read only the stretches, so a long history is copies of these, for other players on earlier days. */
const COPY = `
  INSERT INTO player_stretches (operator_id, player_id, table_id, number, currency, first_at, last_at, staked, returned, sums, observations)
  SELECT operator_id, player_id || n, table_id, number, currency, first_at - n * interval '1 day', last_at - n * interval '1 day',
    staked, returned, sums, observations
  FROM player_stretches, generate_series(1, ${COPIES - 1}) AS n`;

/** What the review costs in CPU and on disk, and how long a report takes. */
export async function measureCost(): Promise<void> {
  exitOnSignal();
  const postgres = await Postgres.start();
  let instance: Instance | undefined;
  try {
    const url = await postgres.createDatabase();
    await loadRounds(url, ROUNDS, undefined, PLAYERS);
    await timeReview(url);
    const [size] = await queryOnce<{ bytes: number }>(url, SIZE);
    console.log(`Stored for a round, with indexes and dead rows: ${Math.round(size!.bytes / ROUNDS)} bytes`);
    console.log(`A count and bets that change add ${Math.round(bytesOfCount())} bytes`);

    await queryOnce(url, COPY);
    await queryOnce(url, 'VACUUM ANALYZE player_stretches');
    instance = await Instance.start(variablesFor(url));
    const yesterday = new Date(Date.now() - 86_400_000).toISOString();
    for (const query of ['limit=100', 'flagged=true', `flagged=true&from=${yesterday}`]) {
      const times: number[] = [];
      while (times.length < 5) {
        const startedMs = performance.now();
        await asAdmin(instance.url, `/v1/reports/players?${query}`);
        times.push(performance.now() - startedMs);
      }
      console.log(`?${query} over ${ROUNDS * COPIES} rounds: ${Math.round(median(times))} ms`);
    }
  } finally {
    await instance?.stop();
    await postgres.remove();
  }
}

/** Twice from the start of the log, on one thread. */
async function timeReview(url: string): Promise<void> {
  const [operator] = await queryOnce<{ id: string }>(url, 'SELECT id FROM operators');
  await withServices(loadConfig(variablesFor(url)), async (app) => {
    const reviewer = app.get(Reviewer);
    for (const run of ['with every hand still to be valued', 'again']) {
      await queryOnce(url, `TRUNCATE ${TABLES.join()}`);
      const [before, startedMs] = [process.cpuUsage(), performance.now()];
      while ((await reviewer.step({ party: ['bench'] }, operator!.id)).more);
      const { user, system } = process.cpuUsage(before);
      const perSecond = Math.round((1000 * ROUNDS) / (performance.now() - startedMs));
      console.log(
        `Review, ${run}: ${Math.round((user + system) / ROUNDS)} µs of the instance's CPU a round, ${perSecond} rounds a second`,
      );
    }
    await reviewer.onModuleDestroy();
  });
}

/** The loaded rounds are shuffled by machine. This is how much longer a line is for a random bettor at a shoe. */
function bytesOfCount(): number {
  const [table, atShoe, atMachine] = [
    playAt({ bettor: BETTORS.random }, 'cost', 0),
    newMemory(),
    newMemory(),
  ];
  let bytes = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const review = reviewRound(table.next().value);
    const part = review.parts.get(PLAYER)!;
    bytes += pack(observe(atShoe, review, part)!, 0).length;
    bytes -= pack(observe(atMachine, { ...review, shown: null }, part)!, 0).length;
  }
  return bytes / ROUNDS;
}
