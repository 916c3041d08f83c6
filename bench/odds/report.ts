import { median } from '../speed/rig';
import { asAdmin, seatPlayers, variablesFor } from '../support/floor';
import { Instance } from '../support/instance';
import { Postgres, queryOnce } from '../support/postgres';

// Times the report on return to player over a million rounds at one table. The report reads only the rounds'
// own rows, so those are written in bulk, with made-up bets and results, and not played.

const ROUNDS = 1_000_000;
const REPEATS = 7;

const ADD_ROUNDS = `
  INSERT INTO rounds (id, operator_id, table_id, table_version, game_id, status, created_at, finished_at,
    first_version, last_version, wagered, staked, returned)
  SELECT 'rnd_' || lpad(n::text, 17, '0'), operator_id, id, version, 'gam_' || lpad((n % 200)::text, 17, '0'),
    'settled', at, at, n, n, bet, bet, 2 * bet * (n % 2)
  FROM tables, generate_series(1, $2) AS n,
    LATERAL (SELECT now() - ($2 - n) * interval '1 second' AS at, 100 * (1 + n % 97) AS bet) AS round
  WHERE id = $1`;

async function secondsFor(url: string): Promise<number> {
  const startedAt = performance.now();
  const report = await asAdmin<{ data: { rounds: number }[] }>(url, '/v1/reports/rtp');
  if (report.data[0]?.rounds !== ROUNDS) throw new Error(`The report is wrong: ${JSON.stringify(report)}`);
  return (performance.now() - startedAt) / 1000;
}

async function main(): Promise<void> {
  const postgres = await Postgres.start();
  let instance: Instance | undefined;
  try {
    const databaseUrl = await postgres.createDatabase();
    instance = await Instance.start(variablesFor(databaseUrl));
    const { tableId } = await seatPlayers(instance.url, 1);
    await queryOnce(databaseUrl, ADD_ROUNDS, [tableId, ROUNDS]);
    await queryOnce(databaseUrl, 'VACUUM ANALYZE rounds');

    const times: number[] = [];
    while (times.length <= REPEATS) times.push(await secondsFor(instance.url));
    console.log(`The report on ${ROUNDS.toLocaleString('en-US')} rounds`);
    console.log(`  first, with the analysis of the table's rules: ${times[0]?.toFixed(2)} s`);
    console.log(`  afterwards, median of ${REPEATS}: ${median(times.slice(1)).toFixed(2)} s`);
  } finally {
    await instance?.stop();
    await postgres.remove();
  }
}

void main();
