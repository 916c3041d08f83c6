import type { Card } from './cards';
import type { Shoe } from './commands';
import type { RoundEvent } from './events';

/** The cards that a log has turned over; for the rest, the live shoe. */
export function shoeOfLog(log: readonly RoundEvent[], live: Shoe): Shoe {
  const turned = new Map<number, Card>();
  for (const event of log) if (event.type === 'card_revealed') turned.set(event.shoePosition, event.card);
  return { cardAt: (position, firstCard) => turned.get(position) ?? live.cardAt(position, firstCard) };
}
