import type { Total } from './cards';
import type { Moment, Shoe } from './commands';
import type { DecisionKind, Fact } from './events';
import { apply } from './evolve';
import { faceOf, firstPoints, trueTotal } from './hands';
import type { Bet, Box, DealtCard, Hand, Round } from './round';
import type { Rules } from './rules';

/** The dealer's motions during one command. Each is a fact, applied to the round as it is made. */
export class Dealer {
  readonly facts: Fact[] = [];
  readonly rules: Rules;

  constructor(
    readonly round: Round,
    readonly shoe: Shoe,
    private readonly moment: Moment,
  ) {
    this.rules = round.terms.rules;
  }

  note(fact: Fact): void {
    this.facts.push(fact);
    apply(this.round, fact, this.moment.at);
  }

  dealTo(box: Box, hand: Hand, faceUp: boolean): void {
    const shoePosition = this.round.nextPosition;
    const card = faceUp ? this.shoe.cardAt(shoePosition, this.round.firstCard) : null;
    this.note({ type: 'card_dealt', to: 'box', box: box.box, hand: hand.hand, shoePosition, card });
  }

  draw(faceUp: boolean): void {
    const shoePosition = this.round.nextPosition;
    const card = faceUp ? this.shoe.cardAt(shoePosition, this.round.firstCard) : null;
    this.note({ type: 'card_dealt', to: 'dealer', box: null, hand: null, shoePosition, card });
  }

  turnOver(cards: readonly DealtCard[]): void {
    for (const dealt of cards) {
      if (dealt.card !== null) continue;
      this.note({
        type: 'card_revealed',
        shoePosition: dealt.position,
        card: faceOf(dealt, this.round, this.shoe),
      });
    }
  }

  turnOverAll(): void {
    this.turnOver(this.round.dealer);
    for (const box of this.round.boxes) for (const hand of box.hands) this.turnOver(hand.cards);
  }

  close(box: Box, hand: Hand, status: Fact<'hand_closed'>['status']): void {
    this.note({ type: 'hand_closed', box: box.box, hand: hand.hand, status });
  }

  ask(bet: Bet, kind: DecisionKind, hand: number): void {
    // Naming the round keeps a late click from answering a decision of the next one.
    const decisionId = `${this.round.id}-${this.round.lastSeq + 1}`;
    this.note({
      type: 'decision_opened',
      decisionId,
      betId: bet.id,
      kind,
      box: bet.box,
      hand,
      deadline: this.moment.deadline,
    });
  }

  count(cards: readonly DealtCard[]): Total {
    return trueTotal(cards, this.round, this.shoe);
  }

  showsAce(): boolean {
    return firstPoints(this.round.dealer) === 1;
  }

  /** Whether, for all that the table has seen, the dealer may still turn out to have a natural. */
  mayHaveNatural(): boolean {
    const upcard = firstPoints(this.round.dealer);
    return !this.round.peeked && (upcard === 1 || upcard === 10);
  }

  hasNatural(): boolean {
    return this.round.dealer.length === 2 && this.count(this.round.dealer).total === 21;
  }
}
