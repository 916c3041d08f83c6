import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { sideBetOdds } from '../../src/core/odds/side-bet-odds';
import type { Summary } from '../../src/core/odds/tally';
import { runSimulation } from '../../src/odds/runs';
import { Workers } from '../../src/odds/workers';
import { OPTION_CASES, PRESET_CASES, SIDE_BET_CASE } from './proof-cases';

// Plays every preset, option and side bet, and fails if one lands too far from its analysis. Prints the manual's tables.

const PARTS = [
  { part: 'presets', cases: PRESET_CASES, rounds: 100_000_000, mostStandardErrors: 3.5 },
  { part: 'side-bets', cases: [SIDE_BET_CASE], rounds: 10_000_000, mostStandardErrors: 3 },
  { part: 'options', cases: OPTION_CASES, rounds: 4_000_000, mostStandardErrors: 3 },
];

function judge(name: string, analysed: number, played: Summary, mostStandardErrors: number): void {
  const distance = (played.houseEdgePercent - analysed) / played.standardErrorPercent;
  const percents = [analysed, played.houseEdgePercent, played.standardErrorPercent].map(
    (figure) => `${figure.toFixed(4)}%`,
  );
  console.log(
    `| \`${name}\` | ${percents.join(' | ')} | ${distance.toFixed(2)} | ${played.standardDeviation.toFixed(3)} |`,
  );
  if (!(Math.abs(distance) <= mostStandardErrors)) process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      only: { type: 'string' },
      rounds: { type: 'string' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  });
  const chosen = PARTS.flatMap(({ cases, ...part }) => cases.map((each) => ({ ...part, ...each }))).filter(
    ({ part, name }) => [undefined, part, name].includes(values.only),
  );
  if (chosen.length === 0)
    throw new Error('--only takes presets, side-bets, options, or the name of one table.');
  const workers = new Workers({ threads: Number(values.threads) });
  console.log('| table | analysed edge | simulated edge | standard error | distance | standard deviation |');
  console.log('|---|--:|--:|--:|--:|--:|');
  for (const { name, rules, sideBets = [], rounds, mostStandardErrors } of chosen) {
    const { strategy, houseEdgePercent } = await workers.run('analyse', rules);
    const run = {
      rules,
      strategy,
      sideBets,
      rounds: Number(values.rounds ?? rounds),
      seed: name,
      fairShuffle: false,
    };
    const played = await runSimulation(workers, run);
    judge(name, houseEdgePercent, played, mostStandardErrors);
    sideBets.forEach((side, index) =>
      judge(
        side.kind,
        sideBetOdds(side, rules).houseEdgePercent,
        played.sideBets[index]!,
        mostStandardErrors,
      ),
    );
  }
  await workers.close();
}

void main();
