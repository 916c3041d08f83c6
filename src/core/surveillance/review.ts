import { PACK } from '../engine/cards';
import type { RoundEvent } from '../engine/events';
import { isFinished, type Round } from '../engine/round';
import { loadRound } from '../formats/versions';
import { shownIn } from '../odds/counter';
import type { ValueHand } from '../odds/hint';
import { withFields } from '../with-fields';
import { choicesIn, noChoices, type Choices } from './choices';

/** The cards that a round showed to the whole table, out of a shoe that is dealt on. */
export interface ShownCards {
  shoeId: string;
  shoeSize: number;
  cards: number;
  /** Their Hi-Lo count. */
  count: number;
}

/** One session's part in a round, over all its boxes, in front and behind. */
export interface Part {
  /** The initial bets on the main game. */
  bet: number;
  /** These two include side bets. */
  staked: number;
  returned: number;
  choices: Choices;
}

/** All that surveillance takes from a finished round. It comes from the log alone, which holds no hidden card. */
export interface RoundReview {
  finishedMs: number;
  minBet: number;
  /** Null if there was nothing to count. */
  shown: ShownCards | null;
  /** By session. */
  parts: Map<string, Part>;
}

export interface LogReview extends RoundReview {
  /** For a round that was never dealt, its end. */
  dealtMs: number;
}

export async function reviewLog(events: readonly RoundEvent[], valueHand: ValueHand): Promise<LogReview> {
  const review = reviewRound(loadRound(events), await choicesIn(events, valueHand));
  const deal = events.find(({ type }) => type === 'deal_started');
  return withFields(review, { dealtMs: deal ? Date.parse(deal.at) : review.finishedMs });
}

/** As much as the round's last state tells. */
export function reviewRound(round: Round, choices?: ReadonlyMap<string, Choices>): RoundReview {
  if (!isFinished(round)) throw new Error(`The log of ${round.id} has no end.`);
  const parts = new Map<string, Part>();
  for (const { sessionId, amount, staked, returned } of round.bets) {
    const part = parts.get(sessionId) ?? {
      bet: 0,
      staked: 0,
      returned: 0,
      choices: choices?.get(sessionId) ?? noChoices(),
    };
    part.bet += amount;
    part.staked += staked;
    part.returned += returned;
    parts.set(sessionId, part);
  }
  const { minBet } = round.terms;
  return { finishedMs: Date.parse(round.finishedAt!), minBet, shown: shownCardsOf(round), parts };
}

function shownCardsOf(round: Round): ShownCards | null {
  const { shoeId, firstCard, terms } = round;
  // Only a sandbox's stack is dealt with no card burned. It is a shoe of its own, beside the running one.
  if (shoeId === null || firstCard === 0 || terms.rules.dealing === 'machine') return null;
  return { shoeId, shoeSize: terms.rules.decks * PACK.length, ...shownIn(round) };
}
