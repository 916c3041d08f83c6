import { NO_SHOE, type Shoe } from '../engine/commands';
import type { RoundEvent } from '../engine/events';
import { apply, foldEvents } from '../engine/evolve';
import { mostAmountOf } from '../engine/money';
import { betOf, type Round } from '../engine/round';
import { shoeOfLog } from '../engine/shoe-of-log';
import { viewRound } from '../engine/view';
import { hintFor, type ValueHand } from '../odds/hint';

/** How one session answered its decisions in one round. */
export interface Choices {
  /** Those that the player answered. A time-out is the table's answer, and is only counted. */
  decisions: number;
  timeOuts: number;
  mistakes: number;
  /** The expected loss against the best play, in the currency's smallest unit. It is no sum of money, and not whole. */
  mistakeCost: number;
  /** From a new card to the answer, for each hand that was asked as soon as it got one. */
  answerMs: number[];
}

export function noChoices(): Choices {
  return { decisions: 0, timeOuts: 0, mistakes: 0, mistakeCost: 0, answerMs: [] };
}

/** Values every answer in the log of a finished round, as a hint would have at that moment. By session. */
export async function choicesIn(
  events: readonly RoundEvent[],
  valueHand: ValueHand,
): Promise<Map<string, Choices>> {
  // A finished round has turned all its cards.
  const shoe = shoeOfLog(events, NO_SHOE);
  const round = foldEvents(events.slice(0, 1));
  const bySession = new Map<string, Choices>();
  const lastCardAt = new Map<string, string>();
  const askedAt = new Map<string, string>();

  for (const event of events.slice(1)) {
    if (event.type === 'card_dealt') lastCardAt.set(`${event.box} ${event.hand}`, event.at);
    // A player who has waited for their turn may have decided long before, and so proves nothing by being quick.
    if (event.type === 'decision_opened' && event.kind === 'play') {
      if (lastCardAt.get(`${event.box} ${event.hand}`) === event.at) askedAt.set(event.decisionId, event.at);
    }
    if (event.type === 'action_taken') {
      const { sessionId } = betOf(round, event.betId);
      const choices = bySession.get(sessionId) ?? noChoices();
      bySession.set(sessionId, choices);
      if (event.timedOut) choices.timeOuts++;
      else {
        const cost = await costOf(event, round, shoe, valueHand);
        const asked = askedAt.get(event.decisionId);
        choices.decisions++;
        choices.mistakeCost += cost;
        if (cost > 0) choices.mistakes++;
        if (asked) choices.answerMs.push(Date.parse(event.at) - Date.parse(asked));
      }
    }
    apply(round, event, event.at);
  }
  return bySession;
}

async function costOf(
  { decisionId, betId, action, amount }: RoundEvent<'action_taken'>,
  round: Round,
  shoe: Shoe,
  valueHand: ValueHand,
): Promise<number> {
  const { rules } = round.terms;
  const bet = betOf(round, betId);
  const view = viewRound(round, { sessionId: bet.sessionId, shoe });
  const decision = view.decisions.find(({ id }) => id === decisionId)!;
  const { action: best, expectedValues } = await hintFor(view, decision, rules, valueHand);
  let value = expectedValues[action];
  if (value === undefined) throw new Error(`The decision ${decisionId} does not allow ${action}.`);

  const most = mostAmountOf(action, bet, rules);
  if (most !== null && amount !== null && amount < most) {
    // A part of a stake is worth that part of what the whole adds. A double that adds nothing is a bet behind that declines.
    const adding = action === 'double' ? 'follow_double' : decision.kind;
    const none = await hintFor(view, { ...decision, kind: adding, actions: ['decline'] }, rules, valueHand);
    const without = none.expectedValues.decline!;
    value = without + ((value - without) * amount) / most;
  }
  return Math.max(0, expectedValues[best]! - value) * bet.amount;
}
