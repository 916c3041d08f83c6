import { madeUpRounds } from '../../bench/support/made-up-rounds';
import { Database } from '../../src/platform/database/database';
import { MerkleLog } from '../../src/records/merkle-log';
import { Roller } from '../../src/rollups/roller';
import type { App } from '../support';

export const revenue = (casino, query = {}) =>
  casino.auditor.read(`/v1/reports/revenue?${new URLSearchParams(query)}`);

export const setZone = (casino, timeZone: string) =>
  casino.admin.patch('/v1/operator', { timeZone }).expect(200);

/** From now on, only the test rolls up. */
export const stopRoller = (casino: App) => casino.app.get(Roller).beforeApplicationShutdown();

export async function rollUp(casino: App, steps = Infinity) {
  for (const { id } of await casino.sql('SELECT id FROM operators'))
    await casino.app.get(MerkleLog).currentSize(id);
  while (steps-- > 0 && (await casino.app.get(Roller).step()));
}

/** `rounds` is as `madeUpRounds` takes it. A busy machine may need longer for many than a statement is allowed. */
export function writeRounds(casino: App, rounds: string, values: unknown[]) {
  return casino.app.get(Database).plainTransaction(async (tx) => {
    await tx.query('SET LOCAL statement_timeout = 0');
    await tx.query(madeUpRounds(rounds), values);
  }, 120_000);
}

/** Each of `rounds` has `tableId`, `playerId`, `at` in milliseconds, `staked` and `returned`. */
export function addRounds(casino: App, rounds) {
  const given = `
    SELECT "tableId" AS table_id, "playerId" AS player_id, to_timestamp(at / 1000.0)::timestamptz(3) AS at, staked, returned
    FROM json_to_recordset($1) AS r ("tableId" text, "playerId" text, at bigint, staked bigint, returned bigint)`;
  return writeRounds(casino, given, [JSON.stringify(rounds)]);
}

/**
 * The report's rows, worked out plainly. Each of `plays` is what one player staked and got back in one round: `roundId`,
 * `at`, `tableId`, `playerId`, `currency`, `isVoid`, `staked` and `returned`.
 */
export function expectedRows(plays, timeZone: string, { from = -Infinity, to = Infinity, groupBy = [] }) {
  const dates = new Intl.DateTimeFormat('en-CA', { timeZone });
  const groups = new Map();
  for (const play of plays.filter(({ at }) => at >= from && at < to)) {
    const group = {
      ...(groupBy.includes('day') && { day: dates.format(play.at) }),
      ...(groupBy.includes('table') && { tableId: play.tableId }),
      ...(groupBy.includes('player') && { playerId: play.playerId }),
      currency: play.currency,
    };
    const key = Object.values(group).join(' ');
    if (!groups.has(key)) groups.set(key, { group, plays: [] });
    groups.get(key).plays.push(play);
  }
  const count = (some) => new Set(some.map(({ roundId }) => roundId)).size;
  return [...groups.keys()].sort().map((key) => {
    const { group, plays } = groups.get(key);
    const [staked, returned] = ['staked', 'returned'].map((name) =>
      plays.reduce((sum, play) => sum + play[name], 0),
    );
    const [rounds, voids] = [count(plays), count(plays.filter(({ isVoid }) => isVoid))];
    return { ...group, currencyDecimals: 2, rounds, voids, staked, returned, revenue: staked - returned };
  });
}

/** Holds the report against `expectedRows`, for a period near some of the plays, or on their very millisecond. */
export async function checkRandomReport(casino, chance, plays, timeZone: string) {
  const near = () =>
    chance.pick(plays).at +
    chance.pick([0, 1, 1000, 60_000, 3_600_000]) * chance.pick([0, 1, chance.between(-30, 30)]);
  const [first, second] = [near(), near()].sort((a, b) => a - b);
  const period = { ...(chance.percent(80) && { from: first }), ...(chance.percent(80) && { to: second }) };
  const groupBy = ['day', 'table', 'player'].filter((group) => chance.percent(group === 'day' ? 75 : 40));
  const times = Object.entries(period).map(([name, ms]) => [name, new Date(ms).toISOString()]);
  const query = { ...Object.fromEntries(times), groupBy };
  const { data } = await revenue(casino, query);
  expect({ timeZone, query, data }).toEqual({
    timeZone,
    query,
    data: expectedRows(plays, timeZone, { ...period, groupBy }),
  });
}

export const SEED = process.env.PITBOSS_TEST_SEED ?? '0';
