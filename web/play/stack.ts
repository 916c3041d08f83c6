import { Explained } from '../shared/explain';
import { words } from '../words';

const CARD = /^[A2-9TJQK][SHDC]$/;
const MOST_CARDS = 200;

/** The cards that a player typed for a sandbox round, in either case, with a ten as `T` or `10`. */
export function readStack(text: string): string[] | undefined {
  const typed = text.split(/[\s,]+/).filter(Boolean);
  if (typed.length > MOST_CARDS) throw new Explained(words.side.stackTooLong(MOST_CARDS));
  const cards = typed.map((word) => {
    const card = word.toUpperCase().replace(/^10/, 'T');
    if (CARD.test(card)) return card;
    throw new Explained(words.side.notACard(word));
  });
  return cards.length > 0 ? cards : undefined;
}
