import type { Rules } from '../engine/rules';
import { DEALER_BUST, DEALER_NATURAL, DealerOdds } from './dealer-odds';
import {
  ACE,
  cardKey,
  freshShoe,
  HOLDINGS,
  POINTS,
  sizeOf,
  TEN,
  type Counts,
  type Holding,
} from './holdings';

/** Whether a dealer's natural takes doubles and splits too, and so bears on how a hand is best played. */
export function naturalTakesAllBets(rules: Rules): boolean {
  return rules.holeCard === 'none' && rules.dealerBlackjackTakes === 'all_bets';
}

/** What all the hands against one upcard share. */
interface Deal {
  upcard: number;
  dealer: DealerOdds;
  /** The dealer's outcomes by the key of all the player's cards. Split and unsplit hands meet the same sets. */
  outcomes: Map<number, number[]>;
  naturalCost: 0 | 1;
  /** How many cards make a Charlie. */
  charlie: number;
}

/**
 * What standing, hitting and doubling are worth against one upcard, per unit of bet, with every seen card out of the shoe.
 *
 * Where a dealer's natural takes only the original bet, no play changes what it costs, and it counts as 0 here:
 * the caller charges it once. That spares conditioning every draw on the peek.
 */
export class HandValues {
  private readonly cardsLeft: number;
  private readonly hits = new Float64Array(HOLDINGS.length).fill(NaN);
  private readonly stands = new Float64Array(HOLDINGS.length).fill(NaN);

  private constructor(
    private readonly deal: Deal,
    private readonly shoe: Counts,
    private readonly asideKey: number,
    /** The values that choose each play, when they are not these. */
    private readonly guide?: HandValues,
  ) {
    this.cardsLeft = sizeOf(shoe);
  }

  get upcard(): number {
    return this.deal.upcard;
  }

  static against(upcard: number, rules: Rules): HandValues {
    const dealer = new DealerOdds(upcard, rules.dealerHitsSoft17);
    const deal: Deal = {
      upcard,
      dealer,
      outcomes: new Map(),
      naturalCost: naturalTakesAllBets(rules) ? 1 : 0,
      charlie: rules.charlie ?? Infinity,
    };
    const shoe = freshShoe(rules.decks);
    return new HandValues(deal, shoe.with(upcard, shoe[upcard]! - 1), 0);
  }

  /** The values of the same plays once one more card has gone to another hand of a split. */
  without(card: number): HandValues {
    const shoe = this.shoe.with(card, this.shoe[card]! - 1);
    return new HandValues(this.deal, shoe, this.asideKey + cardKey(card), this.guide ?? this);
  }

  /** Frees nearly all of its memory. What is known of unsplit hands stays, and a later split works out its own again. */
  forgetOutcomes(): void {
    this.deal.outcomes.clear();
  }

  canBeDealt(hand: Holding): boolean {
    return POINTS.every((card) => hand.counts[card]! <= this.shoe[card]!);
  }

  /** At 21, and with a Charlie, a hand stands without being asked. */
  mayDraw(hand: Holding): boolean {
    return hand.total < 21 && hand.size < this.deal.charlie;
  }

  /** How many cards with these points are left after `hand`. */
  countOf(card: number, hand: Holding): number {
    return this.shoe[card]! - hand.counts[card]!;
  }

  /** The chance that the next card after `hand` has these points. */
  chanceOf(card: number, hand: Holding): number {
    return this.countOf(card, hand) / (this.cardsLeft - hand.size);
  }

  chanceOfNatural(hand: Holding): number {
    const { upcard } = this.deal;
    return upcard === ACE || upcard === TEN ? this.chanceOf(ACE + TEN - upcard, hand) : 0;
  }

  stand(hand: Holding): number {
    if (hand.size >= this.deal.charlie) return 1 - (1 + this.deal.naturalCost) * this.chanceOfNatural(hand);
    if (Number.isNaN(this.stands[hand.id])) {
      const outcomes = this.dealerOutcomes(hand);
      let value = outcomes[DEALER_BUST]! - this.deal.naturalCost * outcomes[DEALER_NATURAL]!;
      for (let total = 17; total <= 21; total++)
        value += Math.sign(hand.total - total) * outcomes[total - 17]!;
      this.stands[hand.id] = value;
    }
    return this.stands[hand.id]!;
  }

  hit(hand: Holding): number {
    if (Number.isNaN(this.hits[hand.id]))
      this.hits[hand.id] = this.draw(hand, (next) => this.hitOrStand(next));
    return this.hits[hand.id]!;
  }

  double(hand: Holding): number {
    return 2 * this.draw(hand, (next) => this.stand(next));
  }

  hitOrStand(hand: Holding): number {
    return this.prefersHit(hand) ? this.hit(hand) : this.stand(hand);
  }

  prefersHit(hand: Holding): boolean {
    const guide = this.guide ?? this;
    return this.mayDraw(hand) && guide.hit(hand) > guide.stand(hand);
  }

  prefersDouble(hand: Holding): boolean {
    const guide = this.guide ?? this;
    return this.mayDraw(hand) && guide.double(hand) > guide.hitOrStand(hand);
  }

  private draw(hand: Holding, valueOf: (next: Holding) => number): number {
    let value = 0;
    for (const card of POINTS) {
      const chance = this.chanceOf(card, hand);
      if (chance <= 0) continue;
      const next = hand.plus[card];
      value += chance * (next ? valueOf(next) : this.bust(hand, card));
    }
    return value;
  }

  private bust(hand: Holding, card: number): number {
    const { upcard, naturalCost } = this.deal;
    if (naturalCost === 1 || (upcard !== ACE && upcard !== TEN)) return -1;
    const holeCard = ACE + TEN - upcard;
    const holeCards = this.countOf(holeCard, hand) - (card === holeCard ? 1 : 0);
    return holeCards / (this.cardsLeft - hand.size - 1) - 1;
  }

  private dealerOutcomes(hand: Holding): number[] {
    const key = this.asideKey + hand.key;
    let outcomes = this.deal.outcomes.get(key);
    if (!outcomes) {
      outcomes = this.deal.dealer.outcomes(this.shoe.map((count, card) => count - hand.counts[card]!));
      this.deal.outcomes.set(key, outcomes);
    }
    return outcomes;
  }
}
