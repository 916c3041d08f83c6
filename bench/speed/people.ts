import { playPaced, type Player } from './player';
import { median, percentile, progress, type Rig } from './rig';

const PEOPLE = 1500;
const MOVES_PER_SECOND = 250;
const PAIRS = 7;

/** CPU for a move at people's pace, beside the release. With several instances, each move picks one at random. */
export async function measurePeople(rig: Rig, instances: number, seconds: number) {
  const releaseRig = await rig.release();
  const [theirs, ours] = [await open(releaseRig, instances, seconds), await open(rig, instances, seconds)];

  // A shared machine's speed drifts within a minute, so each short run is compared with its neighbour.
  const runs: { release: Run; now: Run }[] = [];
  for (let pair = 1; pair <= PAIRS; pair++) {
    const release = await run(releaseRig, theirs, seconds);
    const now = await run(rig, ours, seconds);
    progress(`${pair} of ${PAIRS}: release ${release.cpuMs.toFixed(2)} ms, now ${now.cpuMs.toFixed(2)} ms`);
    runs.push({ release, now });
  }
  const share = median(runs.map(({ release, now }) => now.cpuMs / release.cpuMs));
  return { target: "at most half of the release's CPU for a move", met: share <= 0.5, share, runs };
}

/** Seats the people, and lets them play until the code is compiled and each instance has seen nearly all of them. */
async function open(rig: Rig, instances: number, seconds: number): Promise<Player[]> {
  const databaseUrl = await rig.postgres.createDatabase();
  const started = [];
  while (started.length < instances) started.push(await rig.serve(databaseUrl));
  const players = await rig.seat(started, PEOPLE);
  await playPaced(players, 2 * MOVES_PER_SECOND, 3 * instances * seconds);
  return players;
}

type Run = Awaited<ReturnType<typeof run>>;

async function run(rig: Rig, players: Player[], seconds: number) {
  // So that the background work of earlier moves is there, as it would be in steady play.
  await playPaced(players, MOVES_PER_SECOND, seconds / 4);
  const { result, ...cpu } = await rig.cpuOf(
    () => playPaced(players, MOVES_PER_SECOND, seconds),
    (latencies) => latencies.length,
  );
  const timesMs = result.map(({ sinceDueMs }) => sinceDueMs);
  return { ...cpu, medianMs: median(timesMs), p99Ms: percentile(timesMs, 0.99) };
}
