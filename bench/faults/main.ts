import { Command } from 'commander';
import { count } from '../support/options';
import { exitOnSignal } from '../support/processes';
import { Cluster } from './cluster';
import { FaultRun, type Plan } from './fault-run';
import { CHECKS } from './findings';

const SHOWN_FINDINGS = 10;

async function main(plan: Plan): Promise<void> {
  const startedAt = performance.now();
  const seconds = () => Math.round((performance.now() - startedAt) / 1000);
  const cluster = await Cluster.start({ settings: { max_wal_size: '128MB' } });
  try {
    const run = new FaultRun(cluster, plan);
    const { counts, fates, checkpoints } = run.history;
    await run.play((name, number) =>
      console.error(`${seconds()} s, ${counts.rounds} rounds: fault ${number}, ${name}`),
    );
    console.error(`${seconds()} s: checking`);
    const { findings, stored } = await run.check();
    const clients = {
      ...counts,
      unknownFates: [...fates.values()].filter((fate) => fate === 'unknown').length,
      checkpoints: checkpoints.length,
    };
    const { commitsCut } = cluster.line;
    console.log(
      JSON.stringify(
        { ...plan, seconds: seconds(), faults: run.faults, commitsCut, clients, stored },
        null,
        2,
      ),
    );
    for (const [check, promise] of Object.entries(CHECKS)) {
      const own = findings.filter((finding) => finding.check === check);
      console.log(`${own.length === 0 ? 'passed' : `FAILED ${own.length} times`}: ${promise}`);
      for (const { detail } of own.slice(0, SHOWN_FINDINGS)) console.log(`  ${detail}`);
    }
    process.exitCode = findings.length === 0 ? 0 : 1;
  } finally {
    await cluster.remove();
  }
}

exitOnSignal();
void new Command('npm run faults --')
  .description(
    'Play on three instances while they and their database fail, then check that nothing was lost.',
  )
  .option('--seed <text>', 'decides the faults and the choices of the players', '1')
  .option('--rounds <count>', 'the fewest rounds to play', count, 100_000)
  .option('--faults <count>', 'the faults to inject', count, 100)
  .option('--players <count>', 'a quarter of them sit at shared tables', count, 48)
  .option('--minutes <count>', 'ends play after this long, even if rounds are left', count, 60)
  .action(main)
  .parseAsync();
