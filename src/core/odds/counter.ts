import { PACK, points } from '../engine/cards';
import type { DealtCard, Round } from '../engine/round';
import { ACE, TEN } from './holdings';

/** The true count from which insurance pays. */
const INSURES_FROM = 3;
const RAMP_STEPS = 4;

/** A counter's bets, in minimum bets, at a true count of +1 or less, +2, +3 and so on. The last holds from there up. */
export type BetRamp = readonly number[];

/** Even steps from one minimum bet at +1 to `spread` of them at +5. */
export function rampUpTo(spread: number): BetRamp {
  return Array.from({ length: RAMP_STEPS + 1 }, (_, step) =>
    Math.round(1 + ((spread - 1) * step) / RAMP_STEPS),
  );
}

/** A Hi-Lo counter, who knows only the cards that have been shown: 2 to 6 count +1, tens and aces -1. */
export class Counter {
  private runningCount = 0;
  private unseen = 0;

  constructor(
    private readonly decks: number,
    private readonly ramp: BetRamp,
  ) {
    this.forget();
  }

  forget(): void {
    this.runningCount = 0;
    this.unseen = this.decks * PACK.length;
  }

  watch(round: Round): void {
    const { count, cards } = shownIn(round);
    this.runningCount += count;
    this.unseen -= cards;
  }

  get trueCount(): number {
    return (this.runningCount * PACK.length) / this.unseen;
  }

  /** The next bet, in minimum bets. */
  bet(): number {
    const step = Math.floor(this.trueCount) - 1;
    return this.ramp[Math.max(0, Math.min(step, this.ramp.length - 1))]!;
  }

  insures(round: Round): boolean {
    const { count, cards } = shownIn(round);
    return (this.runningCount + count) * PACK.length >= INSURES_FROM * (this.unseen - cards);
  }
}

/** How many cards of a round lie face up, and their Hi-Lo count. */
export function shownIn(round: Round): { count: number; cards: number } {
  const shown = { count: 0, cards: 0 };
  const see = ({ card }: DealtCard) => {
    if (card === null) return;
    const value = points(card);
    shown.count += value === ACE || value === TEN ? -1 : value <= 6 ? 1 : 0;
    shown.cards++;
  };
  round.dealer.forEach(see);
  for (const box of round.boxes) for (const hand of box.hands) hand.cards.forEach(see);
  return shown;
}
