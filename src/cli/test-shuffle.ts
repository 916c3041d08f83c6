import { Option, type Command } from 'commander';
import { DEFAULT_RULES, RULES } from '../core/engine/rules';
import { FEWEST_SHOES, type ChiSquared, type ShuffleVerdict } from '../core/odds/shuffle-statistics';
import { grouped, wholeNumber } from './numbers';
import { chosenRun, withRunOptions, type RunOptions } from './odds-options';
import { ProgressBar } from './progress-bar';

const MOST_SHOES = 1e9;

interface Options extends RunOptions {
  shoes: number;
  decks: number;
  json?: boolean;
  write?: string;
  numbers?: boolean;
}

/** `seed` is null if the system's generator gave the server seeds. */
type Result = ShuffleVerdict & { decks: number; seed: string | null };

export function registerTestShuffle(program: Command): void {
  const { min, max } = RULES.decks;
  withRunOptions(program.command('test-shuffle'))
    .description('test the real shuffle for bias, by chi-squared at 99%')
    .option('--shoes <number>', 'how many to shuffle', wholeNumber(FEWEST_SHOES, MOST_SHOES), 1_000_000)
    .option('--decks <number>', 'packs in each shoe', wholeNumber(min, max), DEFAULT_RULES.decks)
    .addOption(
      new Option(
        '--write <file>',
        "also write each shoe as a line of CSV, or with - print it. Without --seed, the system's generator seeds each shoe",
      ).conflicts('threads'),
    )
    .option('--numbers', 'write cards as 0 to 51')
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      '\nExits with 1 if either test fails, as a fair shuffle does in about 2 runs of 100.',
    )
    .action(run);
}

async function run(options: Options, command: Command): Promise<void> {
  const { shoes, decks, write, numbers } = options;
  if (numbers && write === undefined) command.error('error: --numbers goes with --write <file>.');
  const bar = new ProgressBar(shoes);
  const testing = write === undefined ? testOnThreads(options, bar) : testAndWrite(write, options, bar);
  const result = await testing.finally(() => bar.clear());

  const source = result.seed === null ? "seeded by the system's generator" : `seed ${result.seed}`;
  const lines = [
    `${grouped(shoes)} shoes of ${decks * 52} cards, ${source}`,
    `Card by position    ${describe(result.cardByPosition)}`,
    `Neighbouring pairs  ${describe(result.neighbouringPairs)}`,
  ];
  if (!result.passed)
    lines.push('A fair shuffle fails about 2 runs in 100. A biased one fails again with a new seed.');
  console[write === '-' ? 'error' : 'log'](options.json ? JSON.stringify(result, null, 2) : lines.join('\n'));
  process.exitCode = result.passed ? 0 : 1;
}

async function testOnThreads(options: Options, bar: ProgressBar): Promise<Result> {
  const { runShuffleTest, SHOES_PER_BATCH } = await import('../odds/runs.js');
  const { Workers } = await import('../odds/workers.js');
  const { shoes, decks } = options;
  const { seed, threads } = chosenRun(options, shoes / SHOES_PER_BATCH);
  const workers = new Workers({ threads });
  const verdict = await runShuffleTest(workers, { shoes, decks, seed }, bar.advance).finally(() =>
    workers.close(),
  );
  return { ...verdict, decks, seed };
}

async function testAndWrite(path: string, options: Options, bar: ProgressBar): Promise<Result> {
  const { openSample, writeShuffles } = await import('./raw-shuffles.js');
  const verdict = await writeShuffles(await openSample(path), options, bar.advance);
  return { ...verdict, decks: options.decks, seed: options.seed ?? null };
}

function describe({ passed, statistic, limit, degreesOfFreedom }: ChiSquared): string {
  const figures = `chi-squared ${statistic.toFixed(1)}, limit ${limit.toFixed(1)}, ${degreesOfFreedom} degrees of freedom`;
  return `${passed ? 'passed' : 'FAILED'}: ${figures}`;
}
