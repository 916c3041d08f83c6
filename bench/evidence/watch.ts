import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import type { RoundView } from '../../src/core/engine/view';
import type { LogRecord } from '../../src/core/fairness/records';
import type { ExportLine } from '../../src/core/verify/evidence';
import { jsonObjects } from '../../src/core/verify/json-objects';
import { playFlatOut } from '../speed/player';
import { CLIENTS, median, Rig } from '../speed/rig';
import { ADMIN_KEY, asAdmin, BET, nextAction, seatPlayers, variablesFor } from '../support/floor';
import { Instance } from '../support/instance';
import { loadRounds } from '../support/load-rounds';
import { positiveCount } from '../support/options';
import { Postgres } from '../support/postgres';
import { CopiedLog } from './copied-log';
import { watchOnce, type Usage } from './measure';

// Whether `pitboss watch` keeps up with play, and whether a day costs it more after a long history.
// Prints the manual's figures, and fails if a target is missed.

const PLAY_SECONDS = 10;
/** How much more one of the last days may cost than one of the first. */
const MOST_GROWTH = 1.25;
const VISITORS = 100;
const COPIES_A_DAY = 20;
const DAYS_COMPARED = 5;

async function* recordsOf(url: string, from = 0): AsyncGenerator<LogRecord> {
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  const { ok, status, body } = await fetch(`${url}/v1/audit/export?from=${from}`, { headers });
  if (!ok || !body) throw new Error(`The export answered ${status}.`);
  for await (const { value } of jsonObjects(body.pipeThrough(new TextDecoderStream()))) {
    if ('record' in value) yield (value as object as ExportLine).record;
  }
}

/** Some new players each make a deposit, sit down, play a round and leave. */
async function playVisit(url: string): Promise<void> {
  for (const { id, token } of (await seatPlayers(url, VISITORS)).seats) {
    const move = (path: string, body: object) => asAdmin<RoundView>(url, path, body, { key: token });
    let round = await move(`/v1/sessions/${id}/rounds`, { bets: [{ amount: BET }] });
    for (let next = nextAction(round); next; next = nextAction(round))
      round = await move(`/v1/rounds/${round.id}/actions`, next);
    const headers = { authorization: `Bearer ${token}` };
    const { ok, status } = await fetch(`${url}/v1/sessions/${id}`, { method: 'DELETE', headers });
    if (!ok) throw new Error(`Leaving answered ${status}.`);
  }
}

const megabytesIn = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;

/** The moves a second of `npm run bench` on this machine, which the watch must keep up with. */
async function measurePlay(): Promise<number> {
  const rig = await Rig.start([]);
  try {
    const players = await rig.seat(await rig.serve(await rig.postgres.createDatabase()), CLIENTS);
    const rates: number[] = [];
    while (rates.length < 3) rates.push(await playFlatOut(players, PLAY_SECONDS));
    // The first runs are cold, and a low figure would flatter the watch.
    return Math.round(Math.max(...rates));
  } finally {
    await rig.clear();
    await rig.postgres.remove();
  }
}

async function measurePace(url: string, folder: string, rounds: number) {
  let [records, moves] = [0, 0];
  for await (const record of recordsOf(url)) {
    records++;
    if (record.type !== 'round_finished') continue;
    moves += record.events.filter(({ type }) => type === 'bet_placed' || type === 'action_taken').length;
  }
  const [keys, state] = [join(folder, 'keys.json'), join(folder, 'pace')];
  writeFileSync(keys, JSON.stringify(await asAdmin(url, '/v1/audit/signing-keys')));
  const { seconds, cpuSeconds, peakMb } = await watchOnce({ url, keys, state }, records);
  const movesPerSecond = Math.round(moves / cpuSeconds);
  console.log(
    `${rounds} rounds, ${moves} moves: ${cpuSeconds.toFixed(1)} CPU seconds (${seconds.toFixed(1)} by the clock), ` +
      `${movesPerSecond} moves a CPU second, peak ${Math.round(peakMb)} MB, ` +
      `${Math.round((1e6 * megabytesIn(state)) / rounds)} bytes kept for a round\n`,
  );
  return { movesPerSecond, records };
}

async function measureGrowth(visit: LogRecord[], folder: string, days: number): Promise<number> {
  const log = new CopiedLog(visit);
  const [keys, state] = [join(folder, 'copied-keys.json'), join(folder, 'growth')];
  writeFileSync(keys, JSON.stringify(log.key));
  const used: Usage[] = [];
  console.log(
    '| Day | Records so far | Wallets | CPU seconds | Peak MB | State, MB |\n|--:|--:|--:|--:|--:|--:|',
  );
  await log.listen();
  try {
    for (let day = 1; day <= days; day++) {
      log.addDay(COPIES_A_DAY);
      const usage = await watchOnce({ url: log.url, keys, state }, log.size);
      used.push(usage);
      const stateMb = megabytesIn(join(state, 'state')).toFixed(1);
      const row = [
        day,
        log.size,
        log.players,
        usage.cpuSeconds.toFixed(2),
        Math.round(usage.peakMb),
        stateMb,
      ];
      console.log(`| ${row.join(' | ')} |`);
    }
  } finally {
    log.close();
  }
  const cpu = used.map(({ cpuSeconds }) => cpuSeconds);
  const [first, last] = [median(cpu.slice(0, DAYS_COMPARED)), median(cpu.slice(-DAYS_COMPARED))];
  console.log(
    `\nMedian CPU seconds: ${first.toFixed(2)} in the first days, ${last.toFixed(2)} in the last\n`,
  );
  return last / first;
}

async function main(): Promise<void> {
  const { rounds, days } = new Command()
    .option('--rounds <number>', 'played on a real server', positiveCount, 10_000)
    .option('--days <number>', 'of the long history', positiveCount, 10)
    .parse()
    .opts<{ rounds: number; days: number }>();
  if (days < 2 * DAYS_COMPARED) throw new Error(`--days must be ${2 * DAYS_COMPARED} or more.`);
  const postgres = await Postgres.start();
  const folder = mkdtempSync(join(tmpdir(), 'pitboss-watch-'));
  let instance: Instance | undefined;
  try {
    const load = loadavg()[0]?.toFixed(1);
    console.log(`${cpus().length} cores of ${cpus()[0]?.model}, load ${load}, Node ${process.version}\n`);
    const played = await measurePlay();
    const databaseUrl = await postgres.createDatabase();
    await loadRounds(databaseUrl, rounds, undefined, CLIENTS);
    instance = await Instance.start(variablesFor(databaseUrl));
    const { movesPerSecond, records } = await measurePace(instance.url, folder, rounds);
    await playVisit(instance.url);
    const visit: LogRecord[] = [];
    for await (const record of recordsOf(instance.url, records)) visit.push(record);
    await instance.stop();
    const growth = await measureGrowth(visit, folder, days);
    const targets = {
      [`On one core it keeps up with play of ${played} moves a second`]: movesPerSecond >= played,
      "A day's time does not grow with the history": growth <= MOST_GROWTH,
    };
    for (const [target, met] of Object.entries(targets)) console.log(`${met ? 'Met' : 'MISSED'}: ${target}`);
    if (Object.values(targets).includes(false)) process.exitCode = 1;
  } finally {
    await instance?.stop();
    await postgres.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
