const CARD = /^[A2-9TJQK][SHDC]$/;
const MOST_CARDS = 200;

/** The cards that a player typed for a sandbox round, in either case, with a ten as `T` or `10`. */
export function readStack(text: string): string[] | undefined {
  const words = text.split(/[\s,]+/).filter(Boolean);
  if (words.length > MOST_CARDS) throw new Error(`List at most ${MOST_CARDS} cards to deal first.`);
  const cards = words.map((word) => {
    const card = word.toUpperCase().replace(/^10/, 'T');
    if (CARD.test(card)) return card;
    throw new Error(`“${word}” is not a card. Write a rank and a suit, such as AS, 10H or 7D.`);
  });
  return cards.length > 0 ? cards : undefined;
}
