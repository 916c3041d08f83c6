import { holdingOf, POINTS, sizeOf, TEN, type Counts, type Holding } from './holdings';

/** Indexes into a dealer's outcomes. 0 to 4 are the totals 17 to 21. */
export const DEALER_BUST = 5;
export const DEALER_NATURAL = 6;
const OUTCOMES = 7;

export function dealerStands({ total, soft }: Holding, hitsSoft17: boolean): boolean {
  return total > 17 || (total === 17 && !(soft && hitsSoft17));
}

/**
 * How the dealer's hand ends, for one upcard and any shoe. The hands that the dealer draws on are laid out
 * once, smallest first; a shoe's chances then flow through them in one pass. Nearly all of an analysis is spent here.
 */
export class DealerOdds {
  /** For each hand that draws: how many cards it has drawn, and the highest card that does not bust it. */
  private readonly drawn: Uint8Array;
  private readonly highestSafe: Uint8Array;
  /** For each such hand and each next card: how many of that value it has drawn, and the slot that it leads to. */
  private readonly taken: Uint8Array;
  private readonly leadsTo: Uint16Array;
  /** The chance of each slot: the outcomes, then the hands that draw. */
  private readonly chances: Float64Array;

  constructor(upcard: number, hitsSoft17: boolean) {
    const hands = [holdingOf(upcard)];
    const slotOf = (hand: Holding | null | undefined): number => {
      if (!hand) return DEALER_BUST;
      if (hand.total === 21 && hand.size === 2) return DEALER_NATURAL;
      if (dealerStands(hand, hitsSoft17)) return hand.total - 17;
      if (!hands.includes(hand)) hands.push(hand);
      return OUTCOMES + hands.indexOf(hand);
    };
    const taken: number[] = [];
    const leadsTo: number[] = [];
    // The list grows as it is walked, breadth first, so a hand comes after all that lead to it.
    for (const hand of hands) {
      for (const card of POINTS) {
        taken.push(hand.counts[card]! - (card === upcard ? 1 : 0));
        leadsTo.push(slotOf(hand.plus[card]));
      }
    }
    this.drawn = Uint8Array.from(hands, (hand) => hand.size - 1);
    this.highestSafe = Uint8Array.from(hands, (hand) => hand.plus.findLastIndex(Boolean));
    this.taken = Uint8Array.from(taken);
    this.leadsTo = Uint16Array.from(leadsTo);
    this.chances = new Float64Array(OUTCOMES + hands.length);
  }

  /** The chance of each outcome when the dealer draws from `shoe`, which no longer holds the upcard. */
  outcomes(shoe: Counts): number[] {
    const { drawn, highestSafe, taken, leadsTo, chances } = this;
    const cardsLeft = sizeOf(shoe);
    chances.fill(0);
    chances[OUTCOMES] = 1;
    for (let hand = 0; hand < drawn.length; hand++) {
      const perCard = chances[OUTCOMES + hand]! / (cardsLeft - drawn[hand]!);
      if (perCard === 0) continue;
      const highest = highestSafe[hand]!;
      for (let card = 1, draw = hand * TEN; card <= highest; card++, draw++) {
        chances[leadsTo[draw]!]! += perCard * (shoe[card]! - taken[draw]!);
      }
    }
    const outcomes: number[] = [];
    for (let outcome = 0; outcome < OUTCOMES; outcome++) outcomes.push(chances[outcome]!);
    outcomes[DEALER_BUST] = outcomes.reduce((rest, chance) => rest - chance, 1);
    return outcomes;
  }
}
