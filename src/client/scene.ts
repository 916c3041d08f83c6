import type * as engine from '../core/engine/events';
import { totalOf, type Card } from '../core/engine/cards';
import { foldEvents } from '../core/engine/evolve';
import { isCharlie } from '../core/engine/hands';
import { betOf, type DealtCard } from '../core/engine/round';
import { viewRound } from '../core/engine/view';
import type { Round, RoundEvent, SideBet } from './types';

export interface SceneCards {
  /** A card keeps its `shoePosition` when it is turned over or split off, so that is its key on screen. */
  cards: { shoePosition: number; card: string | null }[];
  total: number;
  soft: boolean;
}

export type SceneBet = Omit<Round['bets'][number], 'playerId' | 'sideBets'> & {
  /** `open` tells a side bet that waits from one that has lost: neither has a `line`. Only a scene has it. */
  sideBets: (SideBet & { open?: boolean })[];
};

export interface SceneHand extends SceneCards {
  hand: number;
  status: engine.HandStatus;
  /** Whether it has so many cards that it wins by them, under the rule `charlie`. */
  charlie: boolean;
}

/** A round at one moment, for drawing. */
export interface Scene extends Pick<Round, 'id' | 'status' | 'finishedAt' | 'lastSeq' | 'decisions'> {
  dealer: SceneCards;
  boxes: { box: number; hands: SceneHand[] }[];
  bets: SceneBet[];
}

const fold = (events: readonly RoundEvent[]) => foldEvents(events as readonly engine.RoundEvent[]);

/**
 * The round as it stood after the first `count` events of its log. `round`, the same round as the API last
 * gave it, adds what no event holds: names, which bets are the viewer's, and the viewer's face-down cards.
 */
export function sceneOf(log: readonly RoundEvent[], count: number, round?: Round): Scene {
  const state = fold(log.slice(0, count));
  const { id, status, finishedAt, lastSeq, decisions, bets } = viewRound(state, null);
  const ownCards = round ? ownCardsOf(log, round) : new Map<number, Card>();
  const show = (dealt: DealtCard[]): SceneCards => {
    const cards = dealt.map(({ position, card }) => ({
      shoePosition: position,
      card: card ?? ownCards.get(position) ?? null,
    }));
    return { cards, ...totalOf(cards.flatMap(({ card }) => card ?? [])) };
  };
  return {
    id,
    status,
    finishedAt,
    lastSeq,
    decisions,
    dealer: show(state.dealer),
    boxes: state.boxes.map(({ box, hands }) => ({
      box,
      hands: hands.map((dealt) => {
        const { hand, cards, status } = dealt;
        return {
          hand,
          status,
          charlie: status === 'stood' && isCharlie(dealt, state.terms.rules),
          ...show(cards),
        };
      }),
    })),
    bets: bets.map((bet) => {
      const known = round?.bets.find((other) => other.sessionId === bet.sessionId);
      const sideBets = [...betOf(state, bet.id).sideBets];
      return { ...bet, sideBets, mine: known?.mine ?? false, displayName: known?.displayName ?? null };
    }),
  };
}

/** The cards in the viewer's boxes, by shoe position. */
function ownCardsOf(log: readonly RoundEvent[], round: Round): Map<number, Card> {
  const cards = new Map<number, Card>();
  if (log.length < round.lastSeq) return cards;
  for (const { box, hands } of fold(log.slice(0, round.lastSeq)).boxes) {
    if (!round.bets.some((bet) => bet.mine && bet.box === box)) continue;
    const seen = round.boxes.find((other) => other.box === box)?.hands.flatMap((hand) => hand.cards);
    hands
      .flatMap((hand) => hand.cards)
      .forEach(({ position }, index) => {
        if (seen?.[index]) cards.set(position, seen[index] as Card);
      });
  }
  return cards;
}
