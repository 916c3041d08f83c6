import { Command, Option } from 'commander';
import { Chance } from '../support/chance';
import { count, positiveCount } from '../support/options';
import { exitOnSignal } from '../support/processes';
import { Cluster } from './cluster/cluster';
import { planFailovers, type Outage } from './cluster/failovers';
import { FaultRun, type Plan } from './fault-run';
import { CHECKS, CLUSTER_CHECKS, WALLET_CHECKS } from './findings';
import { planFaults } from './single/faults';
import { SingleServer } from './single/single-server';
import type { Site } from './site';
import { faultsWith } from './wallet/faults';
import { Operator } from './wallet/operator';

const SHOWN_FINDINGS = 10;

interface Options extends Omit<Plan, 'rounds'> {
  rounds?: number;
  faults?: number;
  cluster?: boolean;
  wallet?: boolean;
  walletFaults: number;
}

const seconds = () => Math.round(performance.now() / 1000);

async function main({ cluster, wallet, rounds, faults, walletFaults, ...options }: Options): Promise<void> {
  const plan = { ...options, rounds: rounds ?? (cluster || wallet ? 50_000 : 100_000) };
  if (cluster) {
    const outages: Outage[] = [];
    const run = new FaultRun(await Cluster.start(), plan, planFailovers(faults ?? 24, outages));
    return carryOut(run, CLUSTER_CHECKS, () => ({ outages }));
  }
  const site = await SingleServer.start({ settings: { max_wal_size: '128MB' } });
  const chance = new Chance(`faults ${plan.seed}`);
  const lineFigures = () => ({ commitsCut: site.line.commitsCut });
  if (!wallet) return carryOut(new FaultRun(site, plan, planFaults(faults ?? 100, chance)), {}, lineFigures);
  const operator = new Operator(chance, walletFaults);
  const run = new FaultRun(site, plan, planFaults(faults ?? 50, chance, faultsWith(operator)), operator);
  await carryOut(run, WALLET_CHECKS, () => ({ ...lineFigures(), operator: operator.figures() })).finally(() =>
    operator.stop(),
  );
}

async function carryOut<Where extends Site>(
  run: FaultRun<Where>,
  ownChecks: object,
  ownFigures: () => object,
): Promise<void> {
  const { site, plan } = run;
  try {
    const { counts, fates, checkpoints } = run.history;
    const report = (news: string) => {
      console.error(`${seconds()} s, ${counts.rounds} rounds: ${news}`);
      const first = run.firstComplaint();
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
    for (const [check, promise] of Object.entries({ ...CHECKS, ...ownChecks })) {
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
  .addOption(
    new Option('--wallet', "stakes from an operator's wallet that fails, and has a webhook").conflicts(
      'cluster',
    ),
  )
  .option('--seed <text>', 'decides the faults and the choices of the players', '1')
  .option(
    '--rounds <count>',
    'the fewest rounds to play (default: 100000; 50000 with --cluster or --wallet)',
    count,
  )
  .option(
    '--faults <count>',
    'the faults to inject (default: 100; 24 with --cluster, 50 with --wallet)',
    count,
  )
  .option('--wallet-faults <count>', "the wallet's calls that meet a fault, with --wallet", count, 2000)
  .option('--players <count>', 'a quarter of them sit at shared tables', positiveCount, 48)
  .option('--minutes <count>', 'ends play after this long, even if rounds are left', positiveCount, 60)
  .action(main)
  .parseAsync();
