import { PACK } from '../engine/cards';
import { toPlaces } from './places';
import type { Part, ShownCards } from './review';

// The test of whether a player's bets follow the cards. docs/surveillance.md gives its reasoning.
//
// Its chance comes from the shuffle, not from any model of the player. A round's "surprise" is its count, less what
// the shoe and the player's own result let one expect. If bets go by results alone, as in every progression, then
// surprises are independent of all the bets, with mean 0. So a sum of surprises, weighted by the bets, has a known
// variance, however long the count and the progression remember.

/** The chance that a player whose bets do not go by the cards ever passes the test, however often it is looked at. */
export const FALSE_ALARM_RATE = 0.001;

/** Ten ranks in thirteen count +1 or -1. */
const VARIANCE_PER_CARD = 10 / 13;

/**
 * The ways of counting that are looked for, each with its own score. `cardMemory` and `betMemory` say how much of their
 * past the trends keep from round to round. `strength` is the score that such a counter makes for each unit of its
 * variance, and `weight` is the style's share of the false alarms. These decide only how soon a counter is found.
 */
const STYLES = [
  // Moves the bet as soon as the count moves.
  {
    sum: 'promptSum',
    variance: 'promptVariance',
    cardMemory: 0.3,
    betMemory: 0.3,
    strength: 0.7,
    weight: 0.6,
  },
  // Waits for an excuse, such as a win.
  { sum: 'lateSum', variance: 'lateVariance', cardMemory: 0.7, betMemory: 0, strength: 0.45, weight: 0.2 },
  // Hides the count among other bets, so that only their average follows it.
  {
    sum: 'looseSum',
    variance: 'looseVariance',
    cardMemory: 0.85,
    betMemory: 0.85,
    strength: 0.12,
    weight: 0.2,
  },
] as const;
type Style = (typeof STYLES)[number];

/** A counter may follow the count less closely than their style does. The weights add up to 1. */
const DILUTIONS = [
  { share: 1, weight: 1 / 2 },
  { share: 1 / 3, weight: 1 / 4 },
  { share: 1 / 9, weight: 1 / 8 },
  { share: 1 / 27, weight: 1 / 8 },
];

export const SCORES = STYLES.flatMap(({ sum, variance }) => [sum, variance]);

/** For each style: a weighted sum of surprises, and its variance by chance. All add up over rounds, shoes and tables. */
export type Scores = Record<(typeof SCORES)[number], number>;

export function noScores(): Scores {
  return { promptSum: 0, promptVariance: 0, lateSum: 0, lateVariance: 0, looseSum: 0, looseVariance: 0 };
}

interface Trend {
  /** The recent bets' average. */
  bet: number;
  /** The recent surprises' sum, with its variance, and its covariance with the score so far. */
  surprise: number;
  variance: number;
  covariance: number;
}

/** What one player has seen at one table. It is plain JSON, to be stored between rounds. */
export interface CountMemory {
  shoe: { id: string; runningCount: number; unseen: number; trends: Trend[] } | null;
  /** For each result that the player has had: in how many rounds, and those rounds' mean count. */
  usual: Record<string, [rounds: number, mean: number]>;
}

export function newCountMemory(): CountMemory {
  return { shoe: null, usual: {} };
}

/**
 * Takes in a round that the player saw, and gives the true count before it with what their bet adds to the scores.
 * A player who sat it out has the bet 0. One who was not seated at the deal had no choice, and has the bet null.
 */
export function seeRound(
  memory: CountMemory,
  shown: ShownCards,
  bet: number | null,
  part?: Part,
): { trueCount: number; scores: Scores } {
  if (memory.shoe?.id !== shown.shoeId) {
    const trends = STYLES.map(() => ({ bet: bet ?? 0, surprise: 0, variance: 0, covariance: 0 }));
    memory.shoe = { id: shown.shoeId, runningCount: 0, unseen: shown.shoeSize, trends };
  }
  const { shoe } = memory;
  // The last round of a shoe can run on into the discards.
  const countPerCard = shoe.runningCount / Math.max(1, shoe.unseen);
  const surprise = surpriseOf(memory, resultOf(part), shown.count + shown.cards * countPerCard);
  const scores = noScores();
  STYLES.forEach((style, index) => {
    const trend = shoe.trends[index]!;
    const [sum, variance] = advance(
      trend,
      style,
      bet ?? trend.bet,
      surprise,
      shown.cards * VARIANCE_PER_CARD,
    );
    scores[style.sum] = toPlaces(sum, 2);
    scores[style.variance] = toPlaces(variance, 2);
  });
  shoe.runningCount += shown.count;
  shoe.unseen -= shown.cards;
  return { trueCount: countPerCard * PACK.length, scores };
}

/** What a progression can go by: the net result in half bets, up to two bets either way. */
function resultOf(part?: Part): string {
  if (!part) return 'none';
  const net = (part.returned - part.staked) / part.bet;
  return String(Math.sign(net) * Math.min(4, Math.ceil(2 * Math.abs(net))));
}

/** Wins come with tens and aces, so a count is set against earlier ones with the same result: a recursive residual. */
function surpriseOf({ usual }: CountMemory, result: string, count: number): number {
  const [rounds, mean] = usual[result] ?? [0, 0];
  usual[result] = [rounds + 1, mean + (count - mean) / (rounds + 1)];
  return (count - mean) * Math.sqrt(rounds / (rounds + 1));
}

/** Scores a bet against the surprises before it, and then adds its own round to the trend. */
function advance(
  trend: Trend,
  style: Style,
  bet: number,
  surprise: number,
  variance: number,
): [number, number] {
  const { cardMemory, betMemory } = style;
  // From -1 to 1 whatever the stakes, so that no bet outweighs the rest. The root gives small steps their due.
  const change = bet === trend.bet ? 0 : (bet - trend.bet) / (bet + trend.bet);
  const rise = Math.sign(change) * Math.sqrt(Math.abs(change));
  const score: [number, number] = [
    rise * trend.surprise,
    rise * (rise * trend.variance + 2 * trend.covariance),
  ];
  trend.covariance = cardMemory * (trend.covariance + rise * trend.variance);
  trend.surprise = cardMemory * trend.surprise + surprise;
  trend.variance = cardMemory ** 2 * trend.variance + variance;
  trend.bet = bet + betMemory * (trend.bet - bet);
  return score;
}

/**
 * A p-value that holds at any moment of looking. Each style and dilution gives a likelihood ratio against chance, and by
 * Ville's inequality the chance that their weighted mean ever reaches 1/p is at most p.
 */
export function countPValue(scores: Scores): number {
  let ratio = 0;
  for (const style of STYLES) {
    // A period that starts in mid-shoe cuts covariances in two, and can so begin below 0.
    const variance = Math.max(0, scores[style.variance]);
    for (const { share, weight } of DILUTIONS) {
      const strength = style.strength * share;
      ratio +=
        style.weight * weight * Math.exp(strength * scores[style.sum] - (strength ** 2 * variance) / 2);
    }
  }
  return Math.min(1, 1 / ratio);
}
