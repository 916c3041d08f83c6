import { countPValue, FALSE_ALARM_RATE } from './count-test';
import { toPlaces } from './places';
import type { Sums } from './sums';

export const FLAGS = ['counter', 'bot'] as const;
export type Flag = (typeof FLAGS)[number];

/** docs/surveillance.md says what each rests on. */
export const THRESHOLDS = {
  /** Of either flag: rounds that were played or sat out. */
  leastRounds: 30,
  mostCountPValue: FALSE_ALARM_RATE,
  /** Enough rounds make any hunch about the last round's cards significant. A hunch stays well below this. */
  leastCountCorrelation: 0.2,
  leastTimedAnswers: 100,
  mostMistakeCostPercent: 0.3,
  /** Of the timed answers, that are quick or that are steady. */
  leastAnswersPercent: 75,
};

/** A variance below this is floating point's noise: the values were all the same. */
const NO_VARIANCE = 1e-9;

export interface Figures {
  rounds: number;
  roundsSatOut: number;
  decisions: number;
  timeOuts: number;
  mistakes: number;
  mistakeCostPercent: number;
  countedRounds: number;
  countCorrelation: number | null;
  countPValue: number | null;
  timedAnswers: number;
  quickAnswersPercent: number | null;
  steadyAnswersPercent: number | null;
  flags: Flag[];
}

/** A player's figures, and the flags that follow from them as they are shown. No flag looks at what was won. */
export function figuresOf(sums: Sums): Figures {
  const { rounds, roundsSatOut, decisions, timeOuts, mistakes, countedRounds, timedAnswers } = sums;
  const ofAnswers = (part: number) => (timedAnswers > 0 ? toPlaces((100 * part) / timedAnswers, 1) : null);
  const figures: Figures = {
    rounds,
    roundsSatOut,
    decisions,
    timeOuts,
    mistakes,
    mistakeCostPercent: rounds > 0 ? toPlaces((100 * sums.mistakeCost) / sums.bet, 4) : 0,
    countedRounds,
    countCorrelation: correlationOf(sums),
    countPValue: countedRounds > 0 ? Number(countPValue(sums).toPrecision(3)) : null,
    timedAnswers,
    quickAnswersPercent: ofAnswers(sums.quickAnswers),
    steadyAnswersPercent: ofAnswers(sums.steadyAnswers),
    flags: [],
  };
  if (rounds + roundsSatOut >= THRESHOLDS.leastRounds)
    figures.flags = FLAGS.filter((flag) => TESTS[flag](figures));
  return figures;
}

const TESTS: Record<Flag, (figures: Figures) => boolean> = {
  counter: ({ countPValue, countCorrelation }) =>
    (countPValue ?? 1) <= THRESHOLDS.mostCountPValue &&
    (countCorrelation ?? 0) >= THRESHOLDS.leastCountCorrelation,
  bot: ({ timedAnswers, mistakeCostPercent, quickAnswersPercent, steadyAnswersPercent }) =>
    timedAnswers >= THRESHOLDS.leastTimedAnswers &&
    mistakeCostPercent <= THRESHOLDS.mostMistakeCostPercent &&
    Math.max(quickAnswersPercent ?? 0, steadyAnswersPercent ?? 0) >= THRESHOLDS.leastAnswersPercent,
};

/** Pearson's. Null if the bets, or the counts, never changed. */
function correlationOf(sums: Sums): number | null {
  const rounds = sums.countedRounds;
  const [count, size] = [sums.count / rounds, sums.size / rounds];
  const countVariance = sums.countSquared / rounds - count ** 2;
  const sizeVariance = sums.sizeSquared / rounds - size ** 2;
  if (!(countVariance > NO_VARIANCE && sizeVariance > NO_VARIANCE)) return null;
  return toPlaces((sums.countBySize / rounds - count * size) / Math.sqrt(countVariance * sizeVariance), 3);
}
