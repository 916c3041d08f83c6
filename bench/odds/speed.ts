import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { rulesOf } from '../../src/core/engine/presets';
import { analyse } from '../../src/core/odds/analysis';
import { quickShuffler } from '../../src/core/odds/shoes';
import { simulate } from '../../src/core/odds/simulation';

// Times a first analysis, then our simulator beside another on the same table, on this one thread.
// They take short turns, so that a change in the machine's pace falls on both alike.

const OTHER = '@blackjacktrainer/blackjack-simulator';
const ROUNDS_PER_TURN = 50_000;
const WARM_UP_TURNS = 10;
const TURNS = 60;

interface OtherPackage {
  Simulator: new (settings: object) => { run(): { handsPlayed: number } };
}

/** It reports hands, of which splits make about 3% more than rounds. They count as rounds here, in its favour. */
function otherSimulator(): () => number {
  Object.assign(globalThis, { self: globalThis });
  const { Simulator } = createRequire(__filename)(OTHER) as OtherPackage;
  const simulator = new Simulator({
    hands: ROUNDS_PER_TURN,
    playerStrategy: 1, // Basic strategy, with no deviations by the count.
    playerBetSpread: [1000],
    playerSpots: [1],
    playerCount: 1,
    playerTablePosition: 1,
    deckCount: 6,
    penetration: 0.75,
    hitSoft17: true,
    allowDoubleAfterSplit: true,
    allowLateSurrender: true,
    allowResplitAces: false,
    maxHandsAllowed: 4,
  });
  return () => simulator.run().handsPlayed;
}

/** In CPU time, which other work on the machine changes far less than it does the clock's. */
function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

const rules = rulesOf('las-vegas');
const analysis = timed(() => analyse(rules));
const simulation = { rules, strategy: analysis.result.strategy, rounds: ROUNDS_PER_TURN };
const players: Record<string, (turn: number) => number> = {
  [OTHER]: otherSimulator(),
  'pitboss simulate': (turn) => simulate(simulation, quickShuffler(rules, 'speed', turn)).rounds,
};

const rates = new Map(Object.keys(players).map((name) => [name, [] as number[]]));
for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
  for (const [name, play] of Object.entries(players)) {
    const { result: rounds, seconds } = timed(() => play(turn));
    if (turn >= WARM_UP_TURNS) rates.get(name)?.push(rounds / seconds);
  }
}

const median = (name: string) => rates.get(name)!.toSorted((a, b) => a - b)[TURNS / 2]!;
console.log(`${cpus()[0]?.model}, Node ${process.version}, the las-vegas preset`);
console.log(`The analysis of six decks, first in its process: ${analysis.seconds.toFixed(2)} s\n`);
console.log('| simulator | rounds a second | ratio |\n|---|--:|--:|');
for (const name of rates.keys()) {
  const rate = Math.round(median(name) / 1000) * 1000;
  console.log(
    `| \`${name}\` | ${rate.toLocaleString('en-US')} | ${(median(name) / median(OTHER)).toFixed(2)} |`,
  );
}
