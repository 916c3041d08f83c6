export const CONFIDENCE_PERCENT = 99;
/** A standard normal variable is further than this from 0 once in a hundred times. */
const Z = 2.5758293035489004;

/** Settled rounds that were played under one set of rules. */
export interface Stretch {
  /** The sum of each round's initial bets, and the sum of their squares. */
  wagered: number;
  wageredSquared: number;
  houseEdgePercent: number;
  /** Of one round's result, in initial bets. */
  standardDeviation: number;
}

export interface ExpectedReturn {
  rtpPercent: number;
  standardErrorPercent: number;
  lowPercent: number;
  highPercent: number;
}

/**
 * What these rounds return with the best play, and how far chance alone takes that. A round's variance grows with
 * the square of its bets, so a few large ones widen the interval as they should. The deviation is the rules', not
 * the rounds' own: a table that pays wrongly must not widen the interval that judges it.
 */
export function expectedReturn(stretches: readonly Stretch[]): ExpectedReturn {
  const sum = (term: (stretch: Stretch) => number) =>
    stretches.reduce((total, stretch) => total + term(stretch), 0);
  const wagered = sum((stretch) => stretch.wagered);
  const rtpPercent = 100 - sum((stretch) => stretch.houseEdgePercent * stretch.wagered) / wagered;
  const variance = sum((stretch) => stretch.standardDeviation ** 2 * stretch.wageredSquared);
  const standardErrorPercent = (100 * Math.sqrt(variance)) / wagered;
  const reach = Z * standardErrorPercent;
  return {
    rtpPercent,
    standardErrorPercent,
    lowPercent: rtpPercent - reach,
    highPercent: rtpPercent + reach,
  };
}
