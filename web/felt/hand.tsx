import type { SceneCards } from 'pitboss/client';
import { words } from '../words';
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
          <span class="spoken">{words.felt.total} </span>
          {soft && total < 21 ? words.felt.soft(total) : total}
        </span>
      )}
    </div>
  );
}
