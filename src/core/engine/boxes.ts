import { withFields } from '../with-fields';
import { tooManyBoxes } from './betting';
import { Refusal } from './refusal';
import type { Round } from './round';
import type { SideStakes } from './side-bets/registry';

/** A bet as a player asks for it, perhaps without a box. */
export interface BetWish {
  amount: number;
  box?: number;
  behind?: boolean;
  sideBets?: SideStakes;
}

export interface Holds {
  /** The box whose front the bettor's session holds. */
  own: number | null;
  others: readonly number[];
}

/** Gives each bet its box: the one it names, else the session's, else the lowest that is neither bet nor held. */
export function assignBoxes<Wish extends BetWish>(
  round: Round,
  wishes: readonly Wish[],
  holds: Holds,
): (Omit<Wish, 'box' | 'behind'> & { box: number; behind: boolean })[] {
  const { boxes, maxBoxesPerPlayer } = round.terms.rules;
  const named = wishes.flatMap((wish) => wish.box ?? []);
  const used = new Set([...named, ...holds.others, ...round.bets.map((bet) => bet.box)]);
  // A table may have lost the held box to a change of rules.
  let own = holds.own !== null && holds.own <= boxes && !named.includes(holds.own) ? holds.own : null;

  const nextBox = (index: number): number => {
    let box = own ?? 1;
    if (own === null) while (used.has(box)) box++;
    if (box > boxes) {
      if (index >= maxBoxesPerPlayer) throw tooManyBoxes(round);
      throw new Refusal('box_taken', 'No box is free. Wait for the next round, or bet behind where allowed.');
    }
    own = null;
    used.add(box);
    return box;
  };

  return wishes.map((wish, index) => {
    const { box, behind = false } = wish;
    if (box === undefined) {
      if (behind) throw Refusal.invalid(`/bets/${index}/box`, 'A bet behind needs the box to play behind.');
      return withFields(wish, { box: nextBox(index), behind });
    }
    const alreadyBet = round.bets.some((bet) => bet.box === box);
    if (!behind && !alreadyBet && box <= boxes && holds.others.includes(box)) {
      throw new Refusal('box_taken', `Another player holds box ${box}. Choose another box.`);
    }
    return withFields(wish, { box, behind });
  });
}
