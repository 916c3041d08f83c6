import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Rules } from '../core/engine/rules';
import type { SideBetKind } from '../core/engine/side-bets/registry';
import { sideBetOdds } from '../core/odds/side-bet-odds';
import type { Summary } from '../core/odds/tally';
import { grouped, wholeNumber } from './numbers';
import {
  chosenRules,
  chosenRun,
  withRuleOptions,
  withRunOptions,
  type RuleOptions,
  type RunOptions,
} from './odds-options';
import { ProgressBar } from './progress-bar';

const MOST_ROUNDS = 1e10;
const WIDEST_SPREAD = 100_000;

interface Options extends RuleOptions, RunOptions {
  rounds: number;
  fairShuffle?: boolean;
  count?: number;
}

interface Result extends Summary {
  roundsPerSecond: number;
  analysedHouseEdgePercent: number;
  sideBets: (Summary & { kind: SideBetKind; analysedHouseEdgePercent: number })[];
  seed: string;
  threads: number;
  fairShuffle: boolean;
  /** In minimum bets, by true count from +1 to +5; null without counting. */
  betRamp: readonly number[] | null;
  rules: Rules;
}

export function registerSimulate(program: Command): void {
  const count = new Option(
    '--count [spread]',
    'play a Hi-Lo counter who bets from the least to the most, such as 1-12 or 500-50000',
  );
  withRunOptions(withRuleOptions(program.command('simulate')))
    .description('play rounds on the real engine with the best strategy, and measure the house edge')
    .option('--rounds <number>', 'how many to play', wholeNumber(1, MOST_ROUNDS), 1_000_000)
    .option('--fair-shuffle', 'shuffle as tables do, which is slower')
    .addOption(count.preset('1-12').argParser(parseSpread))
    .action(async (options: Options, command: Command) => {
      const result = await run(chosenRules(options, command), options);
      console.log(options.json ? JSON.stringify(result, null, 2) : describe(result));
    });
}

/** The largest bet in smallest bets, from `12`, `1-12` or `1:12`. */
function parseSpread(text: string): number {
  const [, least = '1', most] = /^\s*(?:(\d+)\s*(?:-|–|:|to)\s*)?(\d+)\s*$/.exec(text) ?? [];
  const spread = Math.floor(Number(most) / Number(least));
  if (spread >= 1 && spread <= WIDEST_SPREAD) return spread;
  throw new InvalidArgumentError(
    `Give the least and the most bet, such as 1-12, at most 1-${WIDEST_SPREAD}.`,
  );
}

async function run(rules: Rules, options: Options): Promise<Result> {
  const { rampUpTo } = await import('../core/odds/counter.js');
  const { ROUNDS_PER_BATCH, runSimulation } = await import('../odds/runs.js');
  const { Workers } = await import('../odds/workers.js');
  const { rounds, fairShuffle = false, sideBets = [] } = options;
  const { seed, threads } = chosenRun(options, rounds / ROUNDS_PER_BATCH);
  const ramp = options.count === undefined ? undefined : rampUpTo(options.count);
  const workers = new Workers({ threads });
  try {
    const { strategy, houseEdgePercent: analysedHouseEdgePercent } = await workers.run('analyse', rules);
    const bar = new ProgressBar(rounds);
    const summary = await runSimulation(
      workers,
      { rules, strategy, rounds, ramp, sideBets, seed, fairShuffle },
      bar.advance,
    );
    bar.clear();
    const played = summary.sideBets.map((side, index) => ({
      ...side,
      analysedHouseEdgePercent: sideBetOdds(sideBets[index]!, rules).houseEdgePercent,
    }));
    return {
      ...summary,
      sideBets: played,
      analysedHouseEdgePercent,
      seed,
      threads,
      fairShuffle,
      betRamp: ramp ?? null,
      rules,
    };
  } finally {
    await workers.close();
  }
}

function describe(result: Result): string {
  const rows: [string, string][] = [
    ['Rounds', `${grouped(result.rounds)}, ${result.rules.dealing} dealing, seed ${result.seed}`],
    ['House edge', `${result.houseEdgePercent.toFixed(4)}% of the initial bets`],
    ['Standard error', `${result.standardErrorPercent.toFixed(4)}%`],
    ['Standard deviation', `${result.standardDeviation.toFixed(3)} minimum bets a round`],
    ['Analysed edge', `${result.analysedHouseEdgePercent.toFixed(4)}% from a fresh shoe, without counting`],
  ];
  for (const side of result.sideBets) {
    const [edge, error, analysed] = [
      side.houseEdgePercent,
      side.standardErrorPercent,
      side.analysedHouseEdgePercent,
    ].map((percent) => `${percent.toFixed(4)}%`);
    rows.push([side.kind, `house edge ${edge}, standard error ${error}, analysed ${analysed}`]);
  }
  if (result.betRamp && result.rules.dealing === 'machine') {
    rows.push(['Counter', 'has nothing to count: a machine shuffles before every round']);
  } else if (result.betRamp) {
    const per100 = 100 * result.playerWinPerRound;
    rows.push(
      [
        'Counter bets',
        `${result.betRamp.join(', ')} at true counts +1 to +5; ${result.averageBet.toFixed(2)} on average`,
      ],
      [
        per100 > 0 ? 'Counter wins' : 'Counter loses',
        `${Math.abs(per100).toFixed(2)} minimum bets in 100 rounds`,
      ],
    );
  }
  rows.push(['Speed', `${grouped(result.roundsPerSecond)} rounds a second`]);
  return rows.map(([label, text]) => label.padEnd(20) + text).join('\n');
}
