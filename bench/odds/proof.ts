import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { PRESET_NAMES, rulesOf } from '../../src/core/engine/presets';
import { runSimulation } from '../../src/odds/runs';
import { Workers } from '../../src/odds/workers';

// Plays every preset with machine dealing, and fails if one lands too far from its analysis. Prints the manual's table.

const MOST_STANDARD_ERRORS = 3.5;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      rounds: { type: 'string', default: '100000000' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  });
  const rounds = Number(values.rounds);
  const workers = new Workers({ threads: Number(values.threads) });
  console.log('| preset | analysed edge | simulated edge | standard error | distance | standard deviation |');
  console.log('|---|--:|--:|--:|--:|--:|');
  for (const preset of PRESET_NAMES) {
    const rules = rulesOf(preset, { dealing: 'machine' });
    const { strategy, houseEdgePercent: analysed } = await workers.run('analyse', rules);
    const played = await runSimulation(workers, {
      rules,
      strategy,
      rounds,
      seed: preset,
      fairShuffle: false,
    });
    const distance = (played.houseEdgePercent - analysed) / played.standardErrorPercent;
    const percents = [analysed, played.houseEdgePercent, played.standardErrorPercent].map(
      (figure) => `${figure.toFixed(4)}%`,
    );
    console.log(
      `| \`${preset}\` | ${percents.join(' | ')} | ${distance.toFixed(2)} | ${played.standardDeviation.toFixed(3)} |`,
    );
    if (!(Math.abs(distance) <= MOST_STANDARD_ERRORS)) process.exitCode = 1;
  }
  await workers.close();
}

void main();
