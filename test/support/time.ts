import type { INestApplication } from '@nestjs/common';
import { Courier } from '../../src/funding/courier';
import { Sweeper } from '../../src/games/sweeper';
import { Clock } from '../../src/platform/clock/clock';
import { Database } from '../../src/platform/database/database';
import { DatabaseMonitor } from '../../src/platform/database/database-monitor';
import { SEARCH_PATH } from './global-setup';

const realNow = performance.now.bind(performance);
let processAheadMs = 0;

/** Moves the clock by which this process ages its caches, rate limits and streams. Timers keep real time. */
export function advanceProcess(seconds: number) {
  processAheadMs += 1000 * seconds;
  performance.now = () => realNow() + processAheadMs;
}

/** The statements that set a database's clock this far ahead of real time. */
export function databaseAheadBy(seconds: number) {
  const shifted = (name: string, volatility: string) => `
    CREATE OR REPLACE FUNCTION test_time.${name}() RETURNS timestamptz LANGUAGE sql ${volatility}
    AS $$ SELECT pg_catalog.${name}() + interval '${seconds} seconds' $$`;
  return [
    'CREATE SCHEMA IF NOT EXISTS test_time',
    'GRANT USAGE ON SCHEMA test_time TO PUBLIC',
    shifted('now', 'STABLE'),
    shifted('clock_timestamp', 'VOLATILE'),
    // The embedded database has one session, which starts without this path.
    `SET search_path = ${SEARCH_PATH}`,
  ].join(';');
}

/** Sets an instance's clock to its database's, which it would otherwise take for a step, and starts its background tasks. */
export async function followDatabase(app: INestApplication) {
  const [{ now }] = await app.get(Database).query<{ now: Date }>('SELECT clock_timestamp() AS now');
  app.get(Clock).set(now.getTime(), performance.now());
  await app.get(DatabaseMonitor).lookAgain();
  for (const task of [Sweeper, Courier]) app.get(task).onApplicationBootstrap();
}
