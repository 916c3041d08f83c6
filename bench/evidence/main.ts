import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadRounds } from '../support/load-rounds';
import { Postgres } from '../support/postgres';
import { download, PIN, verify, type Usage } from './measure';

// Exports and verifies a log of machine-dealt rounds, the costliest kind: three signatures and a shuffle each.
// Prints the manual's table, and fails if a target is missed.

const MOST_MB = 300;
const LEAST_ROUNDS_PER_SECOND = 2000;
/** How much more a round may cost in the large log than in the one a tenth its size. */
const MOST_GROWTH = 1.25;

async function measure(postgres: Postgres, folder: string, rounds: number) {
  console.error(`Playing ${rounds} rounds…`);
  const databaseUrl = await postgres.createDatabase();
  await loadRounds(databaseUrl, rounds);
  const file = join(folder, 'download');
  const exported = await download(databaseUrl, '/v1/audit/export', file);
  const verified = await verify(file, rounds);
  const reconciled = await download(databaseUrl, '/v1/audit/reconciliation', file);
  const answer = readFileSync(file, 'utf8');
  if (!(JSON.parse(answer) as { balanced: boolean }).balanced)
    throw new Error(`The books do not balance: ${answer}`);

  const row = (name: string, { seconds, cpuSeconds, peakMb }: Usage) => {
    const figures = [
      rounds,
      seconds.toFixed(1),
      cpuSeconds.toFixed(1),
      Math.round(rounds / seconds),
      Math.round(peakMb),
    ];
    console.log(`| ${name} | ${figures.join(' | ')} |`);
  };
  row(`Export (${Math.round(exported.fileMb)} MB)`, exported);
  row(PIN.length > 0 ? 'Verify, on one core' : 'Verify', verified);
  row('Reconcile', reconciled);
  return { exported, verified };
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { rounds: { type: 'string', default: '100000' } } });
  const rounds = Number(values.rounds);
  if (!(rounds > 0 && rounds % 10 === 0)) throw new Error('--rounds must be a positive multiple of 10.');
  const postgres = await Postgres.start();
  const folder = mkdtempSync(join(tmpdir(), 'pitboss-evidence-'));
  try {
    console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
    console.log(
      '| Task | Rounds | Seconds | CPU seconds | Rounds a second | Peak MB |\n|---|--:|--:|--:|--:|--:|',
    );
    const few = await measure(postgres, folder, rounds / 10);
    const many = await measure(postgres, folder, rounds);
    const inStep = (task: keyof typeof few) => many[task].seconds <= 10 * MOST_GROWTH * few[task].seconds;
    const targets = {
      [`Export and verification each stay within ${MOST_MB} MB`]:
        Math.max(many.exported.peakMb, many.verified.peakMb) <= MOST_MB,
      [`Verification takes ${LEAST_ROUNDS_PER_SECOND} rounds a second`]:
        rounds / many.verified.seconds >= LEAST_ROUNDS_PER_SECOND,
      'Time grows in step with the rounds': inStep('exported') && inStep('verified'),
    };
    console.log();
    for (const [target, met] of Object.entries(targets)) console.log(`${met ? 'Met' : 'MISSED'}: ${target}`);
    if (Object.values(targets).includes(false)) process.exitCode = 1;
  } finally {
    await postgres.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
