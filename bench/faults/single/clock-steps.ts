import { queryOnce } from '../../support/postgres';
import { waitFor } from '../../support/processes';
import type { Fault, Scene } from '../fault';
import type { Findings } from '../findings';
import { INSTANCES, type SingleServer } from './single-server';

const MINUTE_MS = 60_000;
const STEPS_MS = [2 * MINUTE_MS, 60 * MINUTE_MS, 30 * 24 * 60 * MINUTE_MS];
/** Long enough for a shared round in which every decision times out, and shorter than the least step. */
const LONGEST_ROUND_MS = 90_000;

export const stepDatabaseClock: Fault<SingleServer> = (scene) =>
  stepAndBack(scene, (aheadMs) => scene.site.setDatabaseClock(aheadMs));

export const stepInstanceClock: Fault<SingleServer> = (scene) => {
  const index = scene.chance.between(0, INSTANCES - 1);
  return stepAndBack(scene, (aheadMs) => scene.site.setInstanceClock(index, aheadMs));
};

/** One of the two steps goes forward, and the other back. After each, play must go on and open rounds must end. */
async function stepAndBack(
  { site, history, chance, report }: Scene<SingleServer>,
  setClock: (aheadMs: number) => Promise<void>,
): Promise<void> {
  const stepMs = chance.pick(STEPS_MS) * chance.pick([1, -1]);
  report(`by ${stepMs / MINUTE_MS} minutes`);
  for (const aheadMs of [stepMs, 0]) {
    await setClock(aheadMs);
    await Promise.all([
      checkOpenRoundsEnd(site.databaseUrl, history.findings),
      history.playedOnAll(INSTANCES, performance.now()),
    ]);
  }
}

export async function checkOpenRoundsEnd(
  databaseUrl: string,
  findings: Findings,
  limitMs = LONGEST_ROUND_MS,
): Promise<void> {
  const stillOpen = async (among: string[] | null) => {
    const sql = 'SELECT id FROM rounds WHERE finished_at IS NULL AND ($1::text[] IS NULL OR id = ANY ($1))';
    return (await queryOnce<{ id: string }>(databaseUrl, sql, [among])).map(({ id }) => id);
  };
  let open = await stillOpen(null);
  const allEnded = async () => (open = await stillOpen(open)).length === 0;
  await waitFor('open rounds to end', allEnded, limitMs).catch(() => undefined);
  findings.expect('dates', open.length === 0, () => `These rounds froze: ${open.join(', ')}.`);
}
