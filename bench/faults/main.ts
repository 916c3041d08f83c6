import { Command } from 'commander';
import { Chance } from '../support/chance';
import { count, positiveCount } from '../support/options';
import { exitOnSignal } from '../support/processes';
import { Cluster } from './cluster/cluster';
import { planFailovers, type Outage } from './cluster/failovers';
import type { Schedule } from './fault';
import { FaultRun, type Plan } from './fault-run';
import { CHECKS } from './findings';
import { planFaults } from './single/faults';
import { SingleServer } from './single/single-server';
import type { Site } from './site';

const SHOWN_FINDINGS = 10;

interface Options extends Omit<Plan, 'rounds'> {
  rounds?: number;
  faults?: number;
  cluster?: boolean;
}

const seconds = () => Math.round(performance.now() / 1000);

async function main({ cluster, rounds, faults, ...options }: Options): Promise<void> {
  if (cluster) {
    const outages: Outage[] = [];
    const plan = { ...options, rounds: rounds ?? 50_000 };
    await runOn(await Cluster.start(), plan, planFailovers(faults ?? 24, outages), () => ({ outages }));
  } else {
    const site = await SingleServer.start({ settings: { max_wal_size: '128MB' } });
    const plan = { ...options, rounds: rounds ?? 100_000 };
    const schedule = planFaults(faults ?? 100, new Chance(`faults ${plan.seed}`));
    await runOn(site, plan, schedule, () => ({ commitsCut: site.line.commitsCut }));
  }
}

async function runOn<Where extends Site>(
  site: Where,
  plan: Plan,
  schedule: Schedule<Where>,
  ownFigures: () => object,
): Promise<void> {
  try {
    const run = new FaultRun(site, plan, schedule);
    const { counts, fates, checkpoints, findings: onSight } = run.history;
    const report = (news: string) => {
      console.error(`${seconds()} s, ${counts.rounds} rounds: ${news}`);
      const first = onSight.all[0]?.detail ?? site.complaints[0];
      if (first) console.error(`  This run will fail: ${first}`);
    };
    await run.play(report);
    console.error(`${seconds()} s: checking`);
    const { findings, stored, lostInRewinds } = await run.check();
    const clients = {
      ...counts,
      unknownFates: [...fates.values()].filter((fate) => fate === 'unknown').length,
      lostInRewinds,
      checkpoints: checkpoints.length,
    };
    const figures = { ...plan, seconds: seconds(), faults: run.faults, ...ownFigures(), clients, stored };
    console.log(JSON.stringify(figures, null, 2));
    for (const [check, promise] of Object.entries(CHECKS)) {
      if (check === 'resumed' && !(site instanceof Cluster)) continue;
      const own = findings.filter((finding) => finding.check === check);
      console.log(`${own.length === 0 ? 'passed' : `FAILED ${own.length} times`}: ${promise}`);
      for (const { detail } of own.slice(0, SHOWN_FINDINGS)) console.log(`  ${detail}`);
    }
    process.exitCode = findings.length === 0 ? 0 : 1;
  } finally {
    await site.remove();
  }
}

exitOnSignal();
void new Command('npm run faults --')
  .description(
    'Play on several instances while they and their database fail, then check that nothing was lost.',
  )
  .option('--cluster', 'plays through failovers, on the cluster of deploy/cluster')
  .option('--seed <text>', 'decides the faults and the choices of the players', '1')
  .option('--rounds <count>', 'the fewest rounds to play (default: 100000, or 50000 on the cluster)', count)
  .option('--faults <count>', 'the faults to inject (default: 100, or 24 on the cluster)', count)
  .option('--players <count>', 'a quarter of them sit at shared tables', positiveCount, 48)
  .option('--minutes <count>', 'ends play after this long, even if rounds are left', positiveCount, 60)
  .action(main)
  .parseAsync();
