import type { Card } from './cards';
import type { DecisionKind, HandStatus, Outcome, RoundTerms } from './events';
import type { SideBetKind, SideBetLine } from './side-bets/registry';

export const ROUND_STATUSES = ['betting', 'playing', 'settled', 'void'] as const;
export type RoundStatus = (typeof ROUND_STATUSES)[number];

/** `card` is null while the card lies face down. */
export interface DealtCard {
  position: number;
  card: Card | null;
}

export interface Hand {
  hand: number;
  cards: DealtCard[];
  status: HandStatus;
  split: boolean;
  doubled: boolean;
}

/** Hands are in playing order. */
export interface Box {
  box: number;
  hands: Hand[];
}

/** What one bet has riding on one hand. It is open while `outcome` is null. */
export interface Stake {
  hand: number;
  stake: number;
  outcome: Outcome | null;
  returned: number;
}

/** What one bet has on insurance, or on a side bet. */
export interface PlacedWager {
  readonly amount: number;
  readonly returned: number;
  readonly open: boolean;
}

export interface SideBet extends PlacedWager {
  readonly kind: SideBetKind;
  /** Null unless it has won. */
  readonly line: SideBetLine | null;
}

export interface Bet {
  id: string;
  sessionId: string;
  box: number;
  behind: boolean;
  amount: number;
  request: number;
  clientSeed: string | null;
  cut: number | null;
  staked: number;
  returned: number;
  /** These two are replaced, never changed, so copies of a round share them. */
  insurance: PlacedWager | null;
  sideBets: readonly SideBet[];
  stakes: Stake[];
}

export interface Decision {
  id: string;
  kind: DecisionKind;
  betId: string;
  box: number;
  hand: number;
  deadline: string;
}

/** The fold of a round's events. Like them, it holds no hidden card. */
export interface Round {
  id: string;
  engineVersion: number;
  terms: RoundTerms;
  status: RoundStatus;
  createdAt: string;
  finishedAt: string | null;
  lastSeq: number;
  lastRequest: number;
  shoeId: string | null;
  firstCard: number;
  nextPosition: number;
  peeked: boolean;
  dealer: DealtCard[];
  boxes: Box[];
  bets: Bet[];
  decisions: Decision[];
}

export function isFinished(round: Round): boolean {
  return round.status === 'settled' || round.status === 'void';
}

export function hasBet(round: Round, sessionId: string): boolean {
  return round.bets.some((bet) => bet.sessionId === sessionId);
}

/** When the table acts if nobody else does. Open decisions always share one deadline. */
export function deadlineOf(round: Round): string | null {
  return round.status === 'betting' ? round.terms.bettingDeadline : (round.decisions[0]?.deadline ?? null);
}

// Loops that run in every round go by index, here and in the rest of the engine: `for…of` is too large
// for V8 to inline, which costs a simulation a seventh of its speed.

export function betOf(round: Round, betId: string): Bet {
  const { bets } = round;
  for (let i = 0; i < bets.length; i++) if (bets[i]!.id === betId) return bets[i]!;
  throw new Error(`The round has no bet ${betId}.`);
}

export function openDecisionOf(round: Round, decisionId: string): Decision | undefined {
  const { decisions } = round;
  for (let i = 0; i < decisions.length; i++) if (decisions[i]!.id === decisionId) return decisions[i];
  return undefined;
}

export function frontBetOf(round: Round, box: number): Bet {
  const { bets } = round;
  for (let i = 0; i < bets.length; i++) if (bets[i]!.box === box && !bets[i]!.behind) return bets[i]!;
  throw new Error(`Box ${box} has no front bet.`);
}

export function boxOf(round: Round, number: number): Box {
  const { boxes } = round;
  for (let i = 0; i < boxes.length; i++) if (boxes[i]!.box === number) return boxes[i]!;
  throw new Error(`Box ${number} is not in play.`);
}

export function handOf(box: Box, number: number): Hand {
  const { hands } = box;
  for (let i = 0; i < hands.length; i++) if (hands[i]!.hand === number) return hands[i]!;
  throw new Error(`Box ${box.box} has no hand ${number}.`);
}

export function stakeOn(bet: Bet, hand: number): Stake | undefined {
  const { stakes } = bet;
  for (let i = 0; i < stakes.length; i++) if (stakes[i]!.hand === hand) return stakes[i];
  return undefined;
}

/** All that a bet has at stake and is not settled yet. */
export function openStakeOf({ stakes, insurance, sideBets }: Bet): number {
  const onHands = stakes.reduce((sum, { stake, outcome }) => sum + (outcome === null ? stake : 0), 0);
  return [insurance, ...sideBets].reduce((sum, wager) => sum + (wager?.open ? wager.amount : 0), onHands);
}

export function copyRound(round: Round): Round {
  const copyAll = <Item extends object>(items: Item[]) => items.map((item) => ({ ...item }));
  return {
    ...round,
    dealer: copyAll(round.dealer),
    boxes: round.boxes.map(({ box, hands }) => ({
      box,
      hands: hands.map((hand) => ({ ...hand, cards: copyAll(hand.cards) })),
    })),
    bets: round.bets.map((bet) => ({
      ...bet,
      stakes: copyAll(bet.stakes),
    })),
    decisions: [...round.decisions],
  };
}
