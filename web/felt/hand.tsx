import type { SceneCards } from 'pitboss/client';
import { Card } from './card';

/** A fan of cards with its total. */
export function Hand({ hand, roundId, bust }: { hand: SceneCards; roundId: string; bust: boolean }) {
  const { cards, total, soft } = hand;
  return (
    <div class={bust ? 'hand busted' : 'hand'}>
      <div class="fan">
        {cards.map(({ shoePosition, card }) => (
          <span key={shoePosition} class="slot" data-card={`${roundId}/${shoePosition}`}>
            <span class="flier">
              <Card card={card} />
            </span>
          </span>
        ))}
      </div>
      {total > 0 && (
        <span class="total">
          <span class="spoken">total </span>
          {soft && total < 21 ? `soft ${total}` : total}
        </span>
      )}
    </div>
  );
}
