import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../../support/chance';
import { queryOnce } from '../../support/postgres';
import type { Fault, Schedule } from '../fault';
import { stepDatabaseClock, stepInstanceClock } from './clock-steps';
import { rewind } from './rewind';
import { INSTANCES, type SingleServer } from './single-server';

const anyInstance = (chance: Chance) => chance.between(0, INSTANCES - 1);

export const FAULTS = {
  'kill -9 of an instance': ({ site, chance }) => site.restart(anyInstance(chance), 'SIGKILL'),

  'immediate stop of PostgreSQL': async ({ site: { postgres }, chance }) => {
    await postgres.stop('immediate');
    await sleep(chance.between(0, 1000));
    await postgres.restart();
  },

  'commits cut off from their answers': async ({ site: { line }, chance }) => {
    const before = line.commitsCut;
    const count = chance.between(3, 10);
    line.cutCommits(count);
    for (let waits = 0; waits < 200 && line.commitsCut < before + count; waits++) await sleep(50);
    line.cutCommits(0);
  },

  // Some pauses outlast the five seconds after which PostgreSQL takes a frozen instance's locks away.
  'an instance paused and woken': async ({ site, chance }) => {
    const instance = site.at(anyInstance(chance));
    instance.pause();
    await sleep(chance.between(500, 6500));
    instance.resume();
  },

  'every database connection ended': ({ site: { postgres } }) =>
    queryOnce(
      postgres.url,
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'pitboss%'`,
    ),

  'a silent line to the database': async ({ site: { line }, chance }) => {
    line.fallSilent();
    await sleep(chance.between(500, 4000));
    line.mend();
  },

  'SIGTERM of an instance': ({ site, chance }) => site.restart(anyInstance(chance), 'SIGTERM'),

  'a rewind to a base backup': rewind,
  "a step of an instance's clock": stepInstanceClock,
  "a step of the database's clock": stepDatabaseClock,
} satisfies Record<string, Fault<SingleServer>>;

const HARSHEST = Object.keys(FAULTS).slice(0, 4);

/** Every kind once, and then by chance, with the harshest three times as often. */
export function planFaults(
  count: number,
  chance: Chance,
  faults: Record<string, Fault<SingleServer>> = FAULTS,
): Schedule<SingleServer> {
  const kinds = Object.entries(faults);
  const harshest = kinds.filter(([name]) => HARSHEST.includes(name));
  const weighted = [...kinds, ...harshest, ...harshest];
  return Array.from({ length: count }, (_, index) => kinds[index] ?? chance.pick(weighted));
}
