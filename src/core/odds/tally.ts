/** Sums over simulated rounds, in the smallest unit. `won` is the player's net result. */
export interface Tally {
  rounds: number;
  wagered: number;
  won: number;
  wageredSquared: number;
  wonSquared: number;
  wonTimesWagered: number;
}

/** The simulated table's minimum bet: the least at which every payout is whole under any rules. */
export const MINIMUM_BET = 10;

/** The main game's sums, and those of each side bet that was played. */
export interface Tallies extends Tally {
  sideBets: Tally[];
}

export function emptyTally(): Tally {
  return { rounds: 0, wagered: 0, won: 0, wageredSquared: 0, wonSquared: 0, wonTimesWagered: 0 };
}

export function countRound(tally: Tally, wagered: number, won: number): void {
  tally.rounds++;
  tally.wagered += wagered;
  tally.won += won;
  tally.wageredSquared += wagered * wagered;
  tally.wonSquared += won * won;
  tally.wonTimesWagered += won * wagered;
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum = emptyTally();
  const fields = Object.keys(sum) as (keyof Tally)[];
  for (const tally of tallies) for (const field of fields) sum[field] += tally[field];
  return sum;
}

export interface Summary {
  rounds: number;
  /** What the house won, as a share of the initial bets. */
  houseEdgePercent: number;
  standardErrorPercent: number;
  /** This and the next two are in minimum bets, for one round. */
  standardDeviation: number;
  averageBet: number;
  playerWinPerRound: number;
}

export function summarise(tally: Tally): Summary {
  const { rounds, wagered, won, wageredSquared, wonSquared, wonTimesWagered } = tally;
  const rate = won / wagered;
  // The edge is a ratio of two sums, so its error comes from each round's distance to rate times its own bet.
  const residuals = wonSquared - 2 * rate * wonTimesWagered + rate ** 2 * wageredSquared;
  return {
    rounds,
    houseEdgePercent: -100 * rate,
    standardErrorPercent: (100 * Math.sqrt(Math.max(0, residuals))) / wagered,
    standardDeviation: Math.sqrt(Math.max(0, wonSquared / rounds - (won / rounds) ** 2)) / MINIMUM_BET,
    averageBet: wagered / rounds / MINIMUM_BET,
    playerWinPerRound: won / rounds / MINIMUM_BET,
  };
}
