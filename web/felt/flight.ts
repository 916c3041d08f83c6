import { useLayoutEffect, useRef } from 'preact/hooks';

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Flies every card from where it last lay, or from the shoe, to where it was just drawn. A card is known by
 * its `data-card`, so one that a split moves to another hand slides there.
 */
export function useCardFlight() {
  const felt = useRef<HTMLDivElement>(null);
  const lastPlaces = useRef<Map<string, DOMPoint>>(null);

  useLayoutEffect(() => {
    const shoe = felt.current?.querySelector('.shoe');
    if (!felt.current || !shoe) return;
    const origin = felt.current.getBoundingClientRect();
    const placeOf = (element: Element) => {
      const { x, y } = element.getBoundingClientRect();
      return new DOMPoint(x - origin.x, y - origin.y);
    };
    const places = new Map<string, DOMPoint>();
    for (const slot of felt.current.querySelectorAll<HTMLElement>('[data-card]')) {
      const id = slot.dataset.card ?? '';
      const to = placeOf(slot);
      places.set(id, to);
      if (!lastPlaces.current || prefersStillness()) continue;
      const from = lastPlaces.current.get(id) ?? placeOf(shoe);
      if (Math.hypot(from.x - to.x, from.y - to.y) < 1) continue;
      // The slot stays still to be measured. Flights add up, so a card that is nudged in mid-air does not jump.
      slot.firstElementChild?.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] },
        { duration: 380, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)', composite: 'add' },
      );
    }
    lastPlaces.current = places;
  });

  return felt;
}
