import { sceneOf, type RoundEvent, type Scene } from 'pitboss/client';
import { stakeWithSideBets } from '../../src/core/engine/side-bets/registry';
import { narrate } from '../felt/narration';
import { netOf } from '../felt/sums';
import { money, type Currency } from '../shared/money';
import { bettorsOf, type Bettor } from './bettors';
import type { Played } from './evidence';

export interface Step {
  scene: Scene;
  at: string;
  text: string;
  /** The money that the step gave to players, or took from them. */
  moved: number;
}

const QUESTIONS: Record<string, string> = {
  early_surrender: 'Early surrender is offered to',
  insurance: 'Insurance is offered to',
  follow_double: 'Following the double is offered to',
  follow_split: 'Following the split is offered to',
};

/** One step for each event that can be put in words. */
export function stepsOf(played: Played): Step[] {
  const { log, round, currency } = played;
  const bettors = bettorsOf(played);
  const steps: Step[] = [];
  let held = 0;
  for (const event of log) {
    const scene = sceneOf(log, event.seq, round);
    for (const bet of scene.bets) bet.displayName = bettors.get(bet.sessionId)?.name ?? null;
    const net = netOf(scene.bets);
    const text = narrateForRecord(event, scene, bettors, currency) ?? narrate(event, scene, currency);
    const last = steps.at(-1);
    if (text) steps.push({ scene, at: event.at, text, moved: net - held });
    else if (last) last.scene = scene;
    held = net;
  }
  return steps;
}

/** What the table shows by other means, such as a countdown, and a dispute needs in words. */
function narrateForRecord(
  event: RoundEvent,
  scene: Scene,
  bettors: Map<string, Bettor>,
  currency: Currency,
): string | null {
  const nameOf = (sessionId = '') => bettors.get(sessionId)?.name ?? 'A player';
  switch (event.type) {
    case 'round_opened':
      return event.bettingDeadline && `Betting opens, until ${timeInRound(event.bettingDeadline, event.at)}.`;
    case 'bet_withdrawn': {
      const place = `${event.behind ? 'behind' : 'in'} box ${event.box}`;
      return `${nameOf(event.sessionId)} got back the bet of ${money(stakeWithSideBets(event), currency)} ${place}.`;
    }
    case 'decision_opened': {
      const bet = scene.bets.find(({ id }) => id === event.betId);
      const who = `${bet?.mine ? 'you' : nameOf(bet?.sessionId)} (box ${event.box})`;
      return `${QUESTIONS[event.kind] ?? 'The turn goes to'} ${who}, until ${timeInRound(event.deadline, event.at)}.`;
    }
    default:
      return null;
  }
}

/** The time of day, with its date if that is not the date of `since`. */
export function timeInRound(at: string, since: string): string {
  const sameDay = new Date(at).toDateString() === new Date(since).toDateString();
  return new Date(at).toLocaleString(undefined, {
    dateStyle: sameDay ? undefined : 'medium',
    timeStyle: 'medium',
  });
}
