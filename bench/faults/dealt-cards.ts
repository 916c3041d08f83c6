import type { RoundEvent } from '../../src/core/engine/events';

export const CARD_EVENTS = new Set(['deal_started', 'card_burned', 'card_dealt']);

/** Which event took each card of each shoe. The same event may be noted any number of times. */
export class DealtCards {
  private readonly shoeOfRound = new Map<string, string>();
  private readonly deals = new Map<string, string>();
  private readonly clashes = new Set<string>();

  get count(): number {
    return this.deals.size;
  }

  note(event: RoundEvent): void {
    if (event.type === 'deal_started') this.shoeOfRound.set(event.roundId, event.shoeId);
    if (event.type !== 'card_dealt' && event.type !== 'card_burned') return;
    // A stream that starts in mid-round has not been told the shoe.
    const shoeId = this.shoeOfRound.get(event.roundId);
    // The time tells an event from one with the same number in a history that was lost.
    if (shoeId)
      this.deal(`${event.shoePosition} of ${shoeId}`, `${event.roundId} ${event.seq} at ${event.at}`);
  }

  /** Takes in what `other` has noted, and describes each card that was dealt twice. */
  dealtTwice(other: DealtCards): string[] {
    for (const [card, event] of other.deals) this.deal(card, event);
    return [...new Set([...this.clashes, ...other.clashes])];
  }

  private deal(card: string, event: string): void {
    const first = this.deals.get(card);
    if (first === undefined) this.deals.set(card, event);
    else if (first !== event) this.clashes.add(`Card ${card} was dealt twice: by ${first}, and by ${event}.`);
  }
}
