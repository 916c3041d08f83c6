import { makeFirstMoves, playPaced, untiring, type Player } from './player';
import { megabytes } from './process-usage';
import { CLIENTS, median, percentile, progress, type Rig } from './rig';

const SECONDS_BETWEEN_MOVES = 10;
const MOST_P99_MS = 100;
const FIRST_CROWD = 3000;
const GROWTH = 1.15;
/** Each has a connection, and an instance takes 20,000. */
const LARGEST_CROWD = 19_000;

/** How many people one instance carries, beside the release. */
export async function measureCapacity(rig: Rig, seconds: number) {
  const release = await carry(await rig.release(), 'release', seconds);
  const now = await carry(rig, 'now', seconds);
  const times = now.people / release.people;
  return { target: 'twice as many people as the release', met: times >= 2, times, release, now };
}

/** Grows the crowd until it is served too slowly twice in a row. Gives the last size that was served in time. */
async function carry(rig: Rig, side: string, seconds: number) {
  const instance = await rig.serve(await rig.postgres.createDatabase());
  const players: Player[] = [];
  let carried = { people: NaN, medianMs: NaN, p99Ms: NaN, megabytes: NaN };
  for (
    let people = FIRST_CROWD;
    people <= LARGEST_CROWD;
    people = 100 * Math.round((people * GROWTH) / 100)
  ) {
    const newcomers = await rig.seat(instance, people - players.length);
    await makeFirstMoves(newcomers, CLIENTS);
    players.push(...newcomers);
    await play(players, seconds / 2);
    let times = await play(players, 2 * seconds);
    if (times.p99Ms >= MOST_P99_MS) times = await play(players, 2 * seconds);
    progress(`${side}, ${people} people: p99 ${times.p99Ms.toFixed(0)} ms`);
    if (times.p99Ms >= MOST_P99_MS) break;
    carried = { people, ...times, megabytes: megabytes(instance.pid, 'VmRSS') };
  }
  await rig.clear();
  return carried;
}

/** A move that is turned away counts as never answered. */
async function play(players: Player[], seconds: number) {
  const turnedAway: number[] = [];
  const latencies = await playPaced(
    players.map(untiring),
    players.length / SECONDS_BETWEEN_MOVES,
    seconds,
    (round) => round || turnedAway.push(Infinity),
  );
  const timesMs = [...latencies.map(({ sinceDueMs }) => sinceDueMs), ...turnedAway];
  return { medianMs: median(timesMs), p99Ms: percentile(timesMs, 0.99) };
}
