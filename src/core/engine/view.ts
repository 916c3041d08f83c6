import { totalOf, type Card } from './cards';
import type { Shoe } from './commands';
import type { Action, DecisionKind, HandStatus } from './events';
import { faceOf, legalActions } from './hands';
import {
  betOf,
  type Bet,
  type Box,
  type Decision,
  type Round,
  type RoundStatus,
  type SideBet,
  type Stake,
} from './round';

export interface CardsView {
  cards: (Card | null)[];
  total: number;
  soft: boolean;
}

export interface BoxView {
  box: number;
  hands: (CardsView & { hand: number; status: HandStatus })[];
}

export interface BetView {
  id: string;
  sessionId: string;
  mine: boolean;
  box: number;
  behind: boolean;
  amount: number;
  staked: number;
  returned: number;
  insurance: { amount: number; returned: number } | null;
  sideBets: Omit<SideBet, 'open'>[];
  hands: Stake[];
}

export interface DecisionView {
  id: string;
  kind: DecisionKind;
  betId: string;
  box: number;
  hand: number;
  actions?: Action[];
  /** The most that `insure` takes, or `double` where it may be for less. */
  maxAmount?: number;
  deadline: string;
}

export interface RoundView {
  id: string;
  shoeId: string | null;
  status: RoundStatus;
  createdAt: string;
  finishedAt: string | null;
  bettingDeadline: string | null;
  lastSeq: number;
  dealer: CardsView;
  boxes: BoxView[];
  bets: BetView[];
  decisions: DecisionView[];
}

/** A player, who may look at the face-down cards of the boxes in which their session bets. */
export interface Viewer {
  sessionId: string;
  shoe: Shoe;
}

/**
 * The one function that decides what somebody sees. Every field is listed by name, and without a
 * viewer there is no shoe to look into.
 */
export function viewRound(round: Round, viewer: Viewer | null): RoundView {
  return {
    id: round.id,
    shoeId: round.shoeId,
    status: round.status,
    createdAt: round.createdAt,
    finishedAt: round.finishedAt,
    bettingDeadline: round.status === 'betting' ? round.terms.bettingDeadline : null,
    lastSeq: round.lastSeq,
    dealer: viewCards(round.dealer.map((dealt) => dealt.card)),
    boxes: round.boxes.map((box) => viewBox(box, round, viewer)),
    bets: round.bets.map((bet) => viewBet(bet, round, viewer)),
    decisions: round.decisions.map((decision) => viewDecision(decision, round, viewer)),
  };
}

function viewCards(cards: (Card | null)[]): CardsView {
  const { total, soft } = totalOf(cards.filter((card) => card !== null));
  return { cards, total, soft };
}

function viewBox({ box, hands }: Box, round: Round, viewer: Viewer | null): BoxView {
  const betsHere = viewer && round.bets.some((bet) => bet.box === box && bet.sessionId === viewer.sessionId);
  return {
    box,
    hands: hands.map(({ hand, cards: dealtCards, status }) => {
      const seen = dealtCards.map((dealt) => (betsHere ? faceOf(dealt, round, viewer.shoe) : dealt.card));
      const { cards, total, soft } = viewCards(seen);
      return { hand, cards, total, soft, status };
    }),
  };
}

function viewBet(bet: Bet, round: Round, viewer: Viewer | null): BetView {
  const playingOrder = round.boxes.find((box) => box.box === bet.box)?.hands.map((hand) => hand.hand) ?? [];
  return {
    id: bet.id,
    sessionId: bet.sessionId,
    mine: bet.sessionId === viewer?.sessionId,
    box: bet.box,
    behind: bet.behind,
    amount: bet.amount,
    staked: bet.staked,
    returned: bet.returned,
    insurance: bet.insurance && { amount: bet.insurance.amount, returned: bet.insurance.returned },
    sideBets: bet.sideBets.map(({ kind, amount, line, returned }) => ({ kind, amount, line, returned })),
    hands: bet.stakes
      .map(({ hand, stake, outcome, returned }) => ({ hand, stake, outcome, returned }))
      .sort((a, b) => playingOrder.indexOf(a.hand) - playingOrder.indexOf(b.hand)),
  };
}

function viewDecision(decision: Decision, round: Round, viewer: Viewer | null): DecisionView {
  const { id, kind, betId, box, hand, deadline } = decision;
  const view: DecisionView = { id, kind, betId, box, hand, deadline };
  const bet = betOf(round, betId);
  if (viewer?.sessionId === bet.sessionId) view.actions = legalActions(decision, round, viewer.shoe);
  if (kind === 'insurance') view.maxAmount = bet.amount / 2;
  else if (round.terms.rules.doubleForLess && view.actions?.includes('double')) view.maxAmount = bet.amount;
  return view;
}
