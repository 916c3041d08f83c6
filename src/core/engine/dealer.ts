import { addCard, closeDecision, finish, openDecision, placeBet, settleStake, startDeal } from './changes';
import type { Moment, Shoe } from './commands';
import type { DecisionKind, Fact, Outcome } from './events';
import { apply } from './evolve';
import { faceOf, firstPoints, trueTotal } from './hands';
import type { Bet, Box, DealtCard, Hand, Round, Stake } from './round';
import type { Rules } from './rules';

/**
 * What the dealer does during one command. Each step is a fact, and is applied to the round at once.
 * `note` takes any fact. The facts that come in every round have their own methods, which make the same change
 * without looking up the bet or the hand again. This makes a simulation 50% faster.
 */
export class Dealer {
  readonly rules: Rules;

  constructor(
    readonly round: Round,
    readonly shoe: Shoe,
    private readonly moment: Moment,
    private readonly facts: Fact[] | null,
  ) {
    this.rules = round.terms.rules;
  }

  note(fact: Fact): void {
    this.facts?.push(fact);
    apply(this.round, fact, this.moment.at);
  }

  takeBet(fact: Fact<'bet_placed'>): void {
    this.nextEntry()?.push(fact);
    placeBet(this.round, fact);
  }

  startDeal(shoeId: string, firstPosition: number): void {
    const fact = { type: 'deal_started', shoeId, firstPosition } as const;
    this.nextEntry()?.push(fact);
    startDeal(this.round, fact);
  }

  dealTo(box: Box, hand: Hand, faceUp: boolean): void {
    const shoePosition = this.round.nextPosition;
    const card = faceUp ? this.shoe.cardAt(shoePosition, this.round.firstCard) : null;
    this.nextEntry()?.push({
      type: 'card_dealt',
      to: 'box',
      box: box.box,
      hand: hand.hand,
      shoePosition,
      card,
    });
    addCard(this.round, hand.cards, shoePosition, card);
  }

  draw(faceUp: boolean): void {
    const shoePosition = this.round.nextPosition;
    const card = faceUp ? this.shoe.cardAt(shoePosition, this.round.firstCard) : null;
    this.nextEntry()?.push({ type: 'card_dealt', to: 'dealer', box: null, hand: null, shoePosition, card });
    addCard(this.round, this.round.dealer, shoePosition, card);
  }

  turnOver(cards: readonly DealtCard[]): void {
    for (let i = 0; i < cards.length; i++) {
      const dealt = cards[i]!;
      if (dealt.card !== null) continue;
      dealt.card = faceOf(dealt, this.round, this.shoe);
      this.nextEntry()?.push({ type: 'card_revealed', shoePosition: dealt.position, card: dealt.card });
    }
  }

  turnOverAll(): void {
    this.turnOver(this.round.dealer);
    for (const box of this.round.boxes) for (const hand of box.hands) this.turnOver(hand.cards);
  }

  close(box: Box, hand: Hand, status: Fact<'hand_closed'>['status']): void {
    this.nextEntry()?.push({ type: 'hand_closed', box: box.box, hand: hand.hand, status });
    hand.status = status;
  }

  ask(bet: Bet, kind: DecisionKind, hand: number): void {
    // Naming the round keeps a late click from answering a decision of the next one.
    const decisionId = `${this.round.id}-${this.round.lastSeq + 1}`;
    const fact: Fact<'decision_opened'> = {
      type: 'decision_opened',
      decisionId,
      betId: bet.id,
      kind,
      box: bet.box,
      hand,
      deadline: this.moment.deadline,
    };
    this.nextEntry()?.push(fact);
    openDecision(this.round, fact);
  }

  takeAnswer(fact: Fact<'action_taken'>): void {
    this.nextEntry()?.push(fact);
    closeDecision(this.round, fact.decisionId);
  }

  pay(bet: Bet, stake: Stake, outcome: Outcome, returned: number): void {
    const fact = { type: 'hand_settled', betId: bet.id, hand: stake.hand, outcome, returned } as const;
    this.nextEntry()?.push(fact);
    settleStake(bet, stake, fact);
  }

  endRound(): void {
    this.nextEntry()?.push({ type: 'round_settled' });
    finish(this.round, 'settled', this.moment.at);
  }

  count(cards: readonly DealtCard[]): number {
    return trueTotal(cards, this.round, this.shoe);
  }

  showsAce(): boolean {
    return firstPoints(this.round.dealer) === 1;
  }

  /** Whether, for all that the table has seen, the dealer may still turn out to have a natural. */
  mayHaveNatural(): boolean {
    return !this.round.peeked && this.showsAceOrTen();
  }

  hasNatural(): boolean {
    const { dealer } = this.round;
    return dealer.length === 2 && this.showsAceOrTen() && this.count(dealer) === 21;
  }

  private showsAceOrTen(): boolean {
    const upcard = firstPoints(this.round.dealer);
    return upcard === 1 || upcard === 10;
  }

  /** Counts one more fact, and gives the list to add it to, if one is kept. */
  private nextEntry(): Fact[] | null {
    this.round.lastSeq++;
    return this.facts;
  }
}
