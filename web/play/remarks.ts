import { sceneOf, type Round, type RoundEvent } from 'pitboss/client';
import { money } from '../shared/money';

type Event<Type> = Extract<RoundEvent, { type: Type }>;

const MISSED: Record<string, string> = {
  insurance: 'insurance was declined',
  follow_double: 'you did not follow the double',
  follow_split: 'you did not follow the split',
};

/** What happened to a session's bets without its player's doing. A result alone would not explain these. */
export function remarksOn(log: readonly RoundEvent[], round: Round, sessionId: string): string[] {
  const own = new Set<string>();
  /** The boxes whose front bet another player took back. */
  const vacated = new Set<number>();
  let remarks: string[] = [];
  for (const event of log) {
    if (event.type === 'bet_placed') {
      vacated.delete(event.box);
      if (event.sessionId !== sessionId) continue;
      own.add(event.betId);
      remarks = [];
    } else if (event.type === 'bet_withdrawn') {
      if (!own.has(event.betId) && !event.behind) vacated.add(event.box);
      if (own.has(event.betId) && vacated.has(event.box))
        remarks.push(
          `The front bet left box ${event.box}, so your ${money(event.amount, round)} behind it was returned.`,
        );
    } else if (event.type === 'action_taken' && event.timedOut && own.has(event.betId)) {
      const where = round.bets.filter(({ id }) => own.has(id)).length > 1;
      remarks.push(timeOut(event, log, round, where));
    }
  }
  return [...new Set(remarks)];
}

function timeOut(
  answer: Event<'action_taken'>,
  log: readonly RoundEvent[],
  round: Round,
  nameBox: boolean,
): string {
  const { decisions, boxes } = sceneOf(log, answer.seq - 1, round);
  const decision = decisions.find(({ id }) => id === answer.decisionId);
  const hand = boxes
    .find(({ box }) => box === decision?.box)
    ?.hands.find(({ hand }) => hand === decision?.hand);
  const outcome =
    answer.action === 'stand'
      ? `the table stood for you on ${hand?.total}`
      : (MISSED[decision?.kind ?? ''] ?? 'the table declined for you');
  return `Your time ran out${nameBox ? ` in box ${decision?.box}` : ''}, so ${outcome}.`;
}
