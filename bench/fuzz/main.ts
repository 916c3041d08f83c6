import { Command } from 'commander';
import { count } from '../support/options';
import { Postgres } from '../support/postgres';
import { exitOnSignal } from '../support/processes';
import { fuzzRun, type Plan } from './fuzz-run';

const SHOWN_FINDINGS = 100;

async function main(plan: Plan): Promise<void> {
  const postgres = await Postgres.start();
  try {
    const { routes, requests, files } = await fuzzRun(await postgres.createDatabase(), plan);
    const counted = (name: string, value: unknown) =>
      name === 'findings' ? (value as string[]).length : value;
    console.log(JSON.stringify({ seed: plan.seed, routes, requests, files }, counted, 2));
    for (const { findings } of [requests, files]) {
      for (const finding of findings.slice(0, SHOWN_FINDINGS)) console.log(finding);
      if (findings.length > 0) process.exitCode = 1;
    }
  } finally {
    await postgres.remove();
  }
}

exitOnSignal();
void new Command('npm run fuzz --')
  .description('Send every route broken requests, and the verifier damaged files.')
  .option('--seed <text>', 'decides what is broken, and how', '1')
  .option('--requests <count>', 'broken requests', count, 50_000)
  .option('--files <count>', 'damaged files', count, 50_000)
  .action(main)
  .parseAsync();
