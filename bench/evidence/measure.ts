import { execFile, spawnSync } from 'node:child_process';
import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import type { ExportReport } from '../../src/core/verify/export';
import { ADMIN_KEY, variablesFor } from '../support/floor';
import { Instance, PROGRAM } from '../support/instance';

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
}

const REPORT_USAGE = ['--require', join(__dirname, 'usage.js')];

/** Where taskset is missing, the verifier is not pinned, and its CPU time tells what one core would take. */
export const PIN = spawnSync('taskset', ['-c', '0', 'true']).status === 0 ? ['taskset', '-c', '0'] : [];

function usageIn(stderr: string, seconds: number): Usage {
  const line = /^usage (.*)$/m.exec(stderr)?.[1];
  if (!line) throw new Error(`The process did not tell what it used:\n${stderr}`);
  return { seconds, ...(JSON.parse(line) as Omit<Usage, 'seconds'>) };
}

const secondsSince = (startMs: number) => (performance.now() - startMs) / 1000;

/** Saves a route's answer from a fresh instance, whose peak memory is therefore that of starting and of this. */
export async function download(
  databaseUrl: string,
  path: string,
  file: string,
): Promise<Usage & { fileMb: number }> {
  const instance = await Instance.start(variablesFor(databaseUrl), REPORT_USAGE);
  let seconds: number;
  try {
    const startMs = performance.now();
    const { ok, status, body } = await fetch(instance.url + path, {
      headers: { authorization: `Bearer ${ADMIN_KEY}` },
    });
    if (!ok || !body) throw new Error(`${path} answered ${status}.`);
    await pipeline(body, createWriteStream(file));
    seconds = secondsSince(startMs);
  } finally {
    await instance.stop();
  }
  return { ...usageIn(instance.stderr, seconds), fileMb: statSync(file).size / 1e6 };
}

/** Runs a command of the program from its start to its exit, which must be with 0. */
async function runPinned(words: string[]): Promise<{ stdout: string; usage: Usage }> {
  const [program = '', ...args] = [...PIN, process.execPath, ...REPORT_USAGE, PROGRAM, ...words];
  const env = { ...process.env, PITBOSS_KEY: ADMIN_KEY };
  const startMs = performance.now();
  const { stdout, stderr } = await promisify(execFile)(program, args, { env });
  return { stdout, usage: usageIn(stderr, secondsSince(startMs)) };
}

/** Runs `pitboss watch --once`, and insists that it has come to the log's end. */
export async function watchOnce(
  options: Record<'url' | 'keys' | 'state', string>,
  size: number,
): Promise<Usage> {
  const words = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const { stdout, usage } = await runPinned(['watch', '--once', ...words]);
  if (!stdout.includes(`Checkpoint: size ${size},`))
    throw new Error(`Not all ${size} records were checked:\n${stdout}`);
  return usage;
}

/** Runs `pitboss verify`, and insists that it checked every round's cards. */
export async function verify(file: string, rounds: number): Promise<Usage> {
  const { stdout, usage } = await runPinned(['verify', file, '--json']);
  const { verified, counts } = JSON.parse(stdout) as ExportReport;
  if (!verified || counts.roundsReshuffled !== rounds)
    throw new Error(`Not all ${rounds} rounds were verified:\n${stdout}`);
  return usage;
}
