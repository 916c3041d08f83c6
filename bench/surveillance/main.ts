import { Command, Option } from 'commander';
import { positiveCount } from '../support/options';
import { BETTORS } from './bettors';
import { measureCost } from './cost';
import type { Scene } from './simulated-table';
import { watchMany, WINDOW, type Watched } from './watch-bets';
import { HABITS, watchPace, type Habit } from './watch-pace';

// Plays simulated players through the engine and the report's statistics. Prints the manual's tables, and fails if a target is missed.

const ROUNDS = 500;
const LONG_ROUNDS = 1000;

/** Each with the least share that must be flagged within `ROUNDS`. */
const COUNTERS: [string, Scene, number?][] = [
  ['Spread 1 to 8', { bettor: BETTORS.counter }, 95],
  ['The same, with six others at the table', { bettor: BETTORS.counter, others: 6 }, 95],
  ['The same, shared out over three boxes', { bettor: BETTORS.counter, boxes: 3 }],
  ['The same, at `northern-nevada`', { bettor: BETTORS.counter, preset: 'northern-nevada' }],
  ['Spread 1 to 2', { bettor: BETTORS.counter, spread: 2 }],
  ['Camouflaged: follows wins and losses', { bettor: BETTORS.camouflaged }],
  ['Camouflaged: a third of the bets are random', { bettor: BETTORS.noisy }],
  ['Flat, and sits out below +1', { bettor: BETTORS.sittingOut, others: 3 }],
  ['Flat, and sits out from -1 down', { bettor: BETTORS.leavingBadCounts, others: 3 }],
];

const GAMBLERS: [string, Scene][] = [
  ['Flat', { bettor: BETTORS.flat }],
  ['Random, 1 to 8', { bettor: BETTORS.random }],
  ['Martingale, up to 128', { bettor: BETTORS.martingale }],
  ['Presses wins, up to 8', { bettor: BETTORS.pressing }],
  ["D'Alembert, up to 16", { bettor: BETTORS.dAlembert }],
  ['Bets 4 while behind in the shoe', { bettor: BETTORS.chasing }],
  ['Bets 4 after a dealer bust', { bettor: BETTORS.hunch }],
  ['Sits out after losses, beside three others', { bettor: BETTORS.resting, others: 3 }],
];

const PACES: [string, Habit][] = [
  ['A program that answers in 20 to 200 ms', HABITS.instant],
  ['A program that waits 2 s, with 40 ms of jitter', HABITS.timer],
  ['A program that waits 0.8 to 3 s at random', HABITS.randomPauses],
  ['An expert, in about 650 ms', HABITS.expert],
  ['Follows the hint: 1 s of page, then about 300 ms', HABITS.hintFollower],
  ['Hasty: about 350 ms, one answer in ten at random', HABITS.hasty],
];

const percentOf = <Item>(items: Item[], holds: (item: Item) => boolean) =>
  (100 * items.filter(holds).length) / items.length;
const print = (...cells: (string | number)[]) =>
  console.log(
    `| ${cells.map((cell) => (typeof cell === 'number' ? `${cell.toFixed(1)}%` : cell)).join(' | ')} |`,
  );
const flaggedWithin = (watched: Watched[], rounds: number) =>
  percentOf(watched, ({ flaggedAt }) => flaggedAt <= rounds);

function quantile(rounds: number[], share: number): string {
  const found = rounds.toSorted((one, other) => one - other)[Math.ceil(share * rounds.length) - 1]!;
  return Number.isFinite(found) ? String(found) : 'never';
}

const PARTS = {
  counters(players: number, seed: string) {
    print('Counter', `Flagged within ${ROUNDS} rounds`, 'Rounds until half are flagged', 'Until 95% are');
    for (const [name, scene, least = 0] of COUNTERS) {
      const watched = watchMany(scene, players, 10 * ROUNDS, `${seed} ${name}`);
      const rounds = watched.map(({ flaggedAt }) => flaggedAt);
      print(name, flaggedWithin(watched, ROUNDS), quantile(rounds, 0.5), quantile(rounds, 0.95));
      if (flaggedWithin(watched, ROUNDS) < least) process.exitCode = 1;
    }
  },

  gamblers(players: number, seed: string) {
    print(
      'Bettor',
      `Flagged within ${ROUNDS} rounds`,
      `Within ${LONG_ROUNDS}`,
      `In any latest ${WINDOW}`,
      'Test alone',
    );
    for (const [name, scene] of GAMBLERS) {
      const watched = watchMany(scene, players, LONG_ROUNDS, `${seed} ${name}`);
      const inWindow = percentOf(watched, ({ flaggedInWindow }) => flaggedInWindow);
      const significant = percentOf(watched, ({ significantAt }) => significantAt <= LONG_ROUNDS);
      print(name, flaggedWithin(watched, ROUNDS), flaggedWithin(watched, LONG_ROUNDS), inWindow, significant);
      if (inWindow >= 1) process.exitCode = 1;
    }
  },

  /** A round takes far longer from its whole log, so there are fewer players. */
  async bots(players: number, seed: string) {
    print('Player', `Flagged within ${ROUNDS} rounds`, 'Rounds until half are flagged');
    for (const [name, habit] of PACES) {
      const rounds: number[] = [];
      while (rounds.length < players / 10)
        rounds.push(await watchPace(habit, ROUNDS, `${seed} ${name}`, rounds.length));
      print(name, percentOf(rounds, Number.isFinite), quantile(rounds, 0.5));
    }
  },

  cost: measureCost,
};

async function main(): Promise<void> {
  const { only, players, seed } = new Command()
    .addOption(new Option('--only <part>', 'one part').choices(Object.keys(PARTS)))
    .option('--players <count>', 'of each kind; a tenth of it for bots', positiveCount, 1000)
    .option('--seed <text>', 'another run of cards', 'surveillance')
    .parse()
    .opts<{ only?: string; players: number; seed: string }>();
  for (const [name, part] of Object.entries(PARTS)) {
    if (only && only !== name) continue;
    await part(players, seed);
    console.log();
  }
}

void main();
