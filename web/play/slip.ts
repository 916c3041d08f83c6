import { useState } from 'preact/hooks';
import type { Offer } from '../felt/box';
import type { LiveTable } from './live-table';
import { useStakes } from './stakes';

export type Slip = ReturnType<typeof useSlip>;

/** The bet that the player is putting together: the same stakes in each of the boxes chosen. It is kept between rounds. */
export function useSlip({ table, session, seats, playback, over, obstacle }: LiveTable) {
  /** For each chosen box, whether the bet is behind. Null until the player chooses. */
  const [chosen, setChosen] = useState<Map<number, boolean> | null>(null);

  // The felt may still show the last round while the next one takes bets.
  const { newest } = playback;
  const running = newest && !newest.finishedAt ? newest : null;
  // A round keeps the limits and rules that it opened with.
  const opening = running && playback.reels.find(({ id }) => id === running.id)?.log[0];
  const terms = opening?.type === 'round_opened' ? opening : table;
  const { boxes, maxBetsPerBox, maxBoxesPerPlayer } = terms.rules;
  const between = running?.status !== 'playing' && !playback.dealing;
  const open = between && !over && !obstacle;

  const placed = running?.bets ?? [];
  const ownCount = placed.filter((bet) => bet.mine).length;
  const room = maxBoxesPerPlayer - ownCount;
  const free = new Map<number, boolean>();
  for (let box = 1; open && room > 0 && box <= boxes; box++) {
    const there = placed.filter((bet) => bet.box === box);
    const held = seats.some((seat) => seat.box === box && seat.sessionId !== session.id);
    if (there.some((bet) => bet.mine) || there.length >= maxBetsPerBox) continue;
    if (there.length > 0 || !held) free.set(box, there.length > 0);
  }

  // A box that somebody else took meanwhile drops out, so that nobody bets behind by accident.
  let picks = [...(chosen ?? [])].filter(([box, behind]) => free.get(box) === behind).slice(0, room);
  const suggested = picks.length === 0 && chosen?.size !== 0 && ownCount === 0;
  if (suggested) {
    const home = session.box ?? (boxes + 1) / 2;
    const fronts = [...free].filter(([, behind]) => !behind);
    picks = fronts.sort(([a], [b]) => Math.abs(a - home) - Math.abs(b - home)).slice(0, 1);
  }

  const stakes = useStakes(terms, table);
  const { sideStakes } = stakes;
  const { amount } = stakes.main;
  const offers = new Map<number, Offer>();
  for (const [box, behind] of free) {
    const picked = picks.some(([other]) => other === box);
    // A bet behind takes the place of a box that was only suggested.
    const others = suggested && behind ? [] : picks.filter(([other]) => other !== box);
    const toggle = () =>
      setChosen(new Map(picked ? others : [...others, [box, behind] as const].slice(-room)));
    offers.set(box, { behind, amount: picked ? (amount ?? 0) : null, sideStakes, toggle });
  }

  const sideBets =
    sideStakes.length > 0
      ? Object.fromEntries(sideStakes.map((side) => [side.kind, side.amount]))
      : undefined;
  const bets =
    amount && !stakes.unreadable ? picks.map(([box, behind]) => ({ box, behind, amount, sideBets })) : [];
  return {
    between,
    open,
    terms,
    stakes,
    offers,
    bets,
    hasBet: ownCount > 0,
  };
}
