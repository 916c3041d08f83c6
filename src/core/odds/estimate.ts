import { BLACKJACK_ODDS, surrendersEarly, type Rules } from '../engine/rules';

/** The estimate is within this many points of the analysis, so its sign is right for any larger edge. */
export function estimateTolerance({ charlie }: Rules): number {
  return charlie === null ? 0.03 : 0.05;
}

/**
 * The house edge in percent, at once: the sum of each rule's effect. An effect is `a + b / decks` points,
 * fitted by least squares to the analyser's results for rules drawn at random.
 */
export function estimateHouseEdgePercent(rules: Rules): number {
  const { decks, doubleOn, maxHands, dealerHitsSoft17, charlie } = rules;
  const splits = maxHands > 1;
  const resplits = maxHands > 2;
  const doubles = doubleOn !== 'none';
  const doublesAfterSplit = splits && doubles && rules.doubleAfterSplit;
  const hitsAces = splits && rules.hitSplitAces;
  const resplitsAces = resplits && rules.resplitAces;
  const surrenders = rules.surrender === 'late';
  const early = surrendersEarly(rules);
  const earlyAgainstAce = rules.surrender === 'early';
  const losesAllBets = rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all_bets';

  const effects: [applies: boolean, a: number, b: number][] = [
    [dealerHitsSoft17, 0.224, -0.021],
    [doubleOn !== 'any', 0.084, 0.054],
    [doubleOn === '10-11' || !doubles, 0.078, 0.059],
    [!doubles, 1.17, 0.152],
    [!splits, 0.399, -0.042],
    [!resplits, 0.034, -0.016],
    [doublesAfterSplit, -0.111, -0.005],
    [doublesAfterSplit && resplits, -0.019, 0.012],
    [resplitsAces, -0.067, 0.039],
    [hitsAces, -0.184, 0.056],
    [hitsAces && doublesAfterSplit && doubleOn === 'any', -0.012, -0.011],
    [hitsAces && resplitsAces, 0.01, -0.007],
    [surrenders, -0.087, 0.063],
    [surrenders && dealerHitsSoft17, -0.015, -0.002],
    [losesAllBets, 0.114, -0.005],
    [losesAllBets && !doubles, -0.081, -0.008],
    [losesAllBets && !splits, -0.033, 0.016],
    [early, -0.258, 0.081],
    [early && decks === 1, -0.007, -0.007],
    [early && losesAllBets, -0.01, 0.003],
    [earlyAgainstAce, -0.38, -0.049],
    [earlyAgainstAce && dealerHitsSoft17, -0.083, -0.001],
    [charlie === 5, -1.594, 0.44],
    [charlie === 5 && !doubles, -0.073, 0.017],
    [charlie === 5 && !splits, -0.117, 0.028],
    [charlie === 5 && decks === 1, -0.018, -0.018],
    [charlie === 5 && doubleOn !== 'any', -0.033, 0.001],
    [charlie === 5 && (doubleOn === '10-11' || !doubles), -0.007, -0.009],
    [charlie === 5 && doublesAfterSplit, 0.015, -0.017],
    [charlie === 5 && earlyAgainstAce, 0.03, -0.002],
    [charlie === 5 && hitsAces, -0.038, 0.022],
    [charlie === 5 && losesAllBets, -0.048, 0.024],
    [charlie === 6, -0.163, 0.074],
    [charlie === 6 && !splits, -0.026, 0.02],
    [charlie === 7, -0.012, 0.011],
  ];
  const plainGame = 0.651 - 0.654 / decks - 0.043 / decks ** 2;
  const { win, per } = BLACKJACK_ODDS[rules.blackjackPays];
  const shortPay = 100 * (1.5 - win / per) * chanceOfPaidNatural(decks);
  return effects.reduce(
    (edge, [applies, a, b]) => (applies ? edge + a + b / decks : edge),
    plainGame + shortPay,
  );
}

/** The chance that the player has a natural and the dealer has none. */
function chanceOfPaidNatural(decks: number): number {
  const natural = (aces: number, tens: number, cards: number) => (2 * aces * tens) / (cards * (cards - 1));
  return (
    natural(4 * decks, 16 * decks, 52 * decks) * (1 - natural(4 * decks - 1, 16 * decks - 1, 52 * decks - 2))
  );
}
