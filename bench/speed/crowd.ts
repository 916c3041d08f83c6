import { setTimeout as sleep } from 'node:timers/promises';
import { makeFirstMoves, playPaced } from './player';
import { cpuSeconds, megabytes } from './process-usage';
import { CLIENTS, progress, type Rig } from './rig';
import { watch } from './streams';

const SESSIONS = 5000;
const STREAMS = 1000;
/** A move every twenty seconds for each player: some 70 rounds an hour, as at a casino's table. */
const MOVES_PER_SECOND = 250;
const IDLE_SECONDS = 30;

/** Memory while a crowd plays, and CPU while it does not, beside the release. */
export async function measureCrowd(rig: Rig, minutes: number) {
  const release = await host(await rig.release(), minutes);
  return { sessions: SESSIONS, streams: STREAMS, release, now: await host(rig, minutes) };
}

async function host(rig: Rig, minutes: number) {
  const instance = await rig.serve(await rig.postgres.createDatabase());
  progress(`seating ${SESSIONS} players`);
  const players = await rig.seat(instance, SESSIONS);
  await makeFirstMoves(players, CLIENTS);
  let eventsStreamed = 0;
  for (const { seat } of players.slice(0, STREAMS)) await watch(instance.url, seat, () => eventsStreamed++);

  const megabytesByMinute: number[] = [];
  let moves = 0;
  for (let minute = 1; minute <= minutes; minute++) {
    moves += (await playPaced(players, MOVES_PER_SECOND, 60)).length;
    megabytesByMinute.push(megabytes(instance.pid, 'VmRSS'));
    progress(`minute ${minute}: ${megabytesByMinute.at(-1)} MB`);
  }

  await sleep(5000);
  const busyBefore = cpuSeconds(instance.pid);
  await sleep(IDLE_SECONDS * 1000);
  const idleCpuPercent = (100 * (cpuSeconds(instance.pid) - busyBefore)) / IDLE_SECONDS;
  const peakMegabytes = megabytes(instance.pid, 'VmHWM');
  await rig.clear();
  return { moves, eventsStreamed, megabytesByMinute, peakMegabytes, idleCpuPercent };
}
