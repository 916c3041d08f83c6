import type { Command } from 'commander';
import { DEFAULT_RULES, RULES } from '../core/engine/rules';
import { FEWEST_SHOES, type ChiSquared } from '../core/odds/shuffle-statistics';
import { chosenRun, grouped, wholeNumber, withRunOptions, type RunOptions } from './odds-options';
import { ProgressBar } from './progress-bar';

const MOST_SHOES = 1e9;

interface Options extends RunOptions {
  shoes: number;
  decks: number;
  json?: boolean;
}

export function registerTestShuffle(program: Command): void {
  const { min, max } = RULES.decks;
  withRunOptions(program.command('test-shuffle'))
    .description('test the real shuffle for bias, by chi-squared at 99%')
    .option('--shoes <number>', 'how many to shuffle', wholeNumber(FEWEST_SHOES, MOST_SHOES), 1_000_000)
    .option('--decks <number>', 'packs in each shoe', wholeNumber(min, max), DEFAULT_RULES.decks)
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      '\nExits with 1 if either test fails, as a fair shuffle does in about 2 runs of 100.',
    )
    .action(run);
}

async function run(options: Options): Promise<void> {
  const { runShuffleTest, SHOES_PER_BATCH } = await import('../odds/runs.js');
  const { Workers } = await import('../odds/workers.js');
  const { shoes, decks } = options;
  const { seed, threads } = chosenRun(options, shoes / SHOES_PER_BATCH);
  const workers = new Workers({ threads });
  const bar = new ProgressBar(shoes);
  const verdict = await runShuffleTest(workers, { shoes, decks, seed }, bar.advance).finally(() =>
    workers.close(),
  );
  bar.clear();

  const lines = [
    `${grouped(shoes)} shoes of ${decks * 52} cards, seed ${seed}`,
    `Card by position    ${describe(verdict.cardByPosition)}`,
    `Neighbouring pairs  ${describe(verdict.neighbouringPairs)}`,
  ];
  if (!verdict.passed)
    lines.push('A fair shuffle fails about 2 runs in 100. A biased one fails again with a new seed.');
  console.log(options.json ? JSON.stringify({ ...verdict, decks, seed }, null, 2) : lines.join('\n'));
  process.exitCode = verdict.passed ? 0 : 1;
}

function describe({ passed, statistic, limit, degreesOfFreedom }: ChiSquared): string {
  const figures = `chi-squared ${statistic.toFixed(1)}, limit ${limit.toFixed(1)}, ${degreesOfFreedom} degrees of freedom`;
  return `${passed ? 'passed' : 'FAILED'}: ${figures}`;
}
