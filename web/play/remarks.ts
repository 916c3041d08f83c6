import { sceneOf, type Round, type RoundEvent } from 'pitboss/client';
import { stakeWithSideBets } from '../../src/core/engine/side-bets/registry';
import { money } from '../shared/money';
import { words } from '../words';

type Event<Type> = Extract<RoundEvent, { type: Type }>;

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
        remarks.push(words.remarks.frontLeft(event.box, money(stakeWithSideBets(event), round)));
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
  const say = words.remarks;
  const missed: Record<string, string> = say.missed;
  const outcome =
    answer.action === 'stand' ? say.stood(hand?.total ?? 0) : (missed[decision?.kind ?? ''] ?? say.declined);
  return say.timedOut((nameBox && decision?.box) || null, outcome);
}
