import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../../support/processes';
import type { Fault, Scene } from '../fault';
import type { Write } from '../history';
import { exchange, saysHalted, type Reply } from '../http';
import { INSTANCES, type SingleServer } from './single-server';

/** For answers and snapshots that were on their way when the last instance heard of the recovery. */
const STRAGGLERS_MS = 2000;

/** A base backup that lacks the last commits takes the server's place, under running instances. */
export const rewind: Fault<SingleServer> = async (scene) => {
  const { site, history, chance } = scene;
  const times = (history.rewind = { doneAt: Infinity, recoveredAt: Infinity });
  const backup = await site.postgres.snapshot();
  // An instance can only miss a commit of its own, so each gets one to miss.
  await history.playedOnAll(INSTANCES, performance.now());
  await sleep(chance.between(0, 1000));
  await site.postgres.stop();

  await expectHalt(scene, async () => {
    await site.postgres.rewindTo(backup);
    times.doneAt = performance.now();
  });

  const { code, stderr } = await site.run('recover');
  if (code !== 0) throw new Error(`pitboss recover ended with ${code}: ${stderr}`);
  await waitFor('every instance to be ready', () => allSay(site, ({ status }) => status === 200));
  times.recoveredAt = performance.now() + STRAGGLERS_MS;
  site.readLogs();
  const others = site.complaints.splice(0).filter((line) => !line.includes('play is halted'));
  site.complaints.push(...others);
};

/** From `cause` on, nothing may be committed: not even by an instance that starts afresh, and so misses nothing. */
async function expectHalt({ site, history, chance }: Scene<SingleServer>, cause: () => Promise<void>) {
  const since = performance.now();
  const committed: string[] = [];
  const listener = ({ mark, startedAt }: Write) => void (startedAt > since && committed.push(mark));
  const halted = () =>
    waitFor(
      'every instance to say that play is halted',
      () => committed.length > 0 || allSay(site, saysHalted),
    );
  history.writeListeners.add(listener);
  try {
    await cause();
    await halted();
    await site.restart(chance.between(0, INSTANCES - 1), 'SIGKILL');
    await halted();
    await sleep(chance.between(1000, 2000));
  } finally {
    history.writeListeners.delete(listener);
  }
  history.findings.expect(
    'halts',
    committed.length === 0,
    () =>
      `${committed.length} requests were accepted between a rewind and its recovery, first ${committed[0]}.`,
  );
}

async function allSay({ instances }: SingleServer, holds: (reply: Reply) => boolean): Promise<boolean> {
  const probe = { method: 'GET', path: '/health/ready', headers: {} };
  return (await Promise.all(instances.map(({ url }) => exchange(url, probe)))).every(holds);
}
