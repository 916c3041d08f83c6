import { isCard, type Card } from '../engine/cards';
import { momentAt, type Moment, type Command, type Shoe } from '../engine/commands';
import { EVENTS, type RoundEvent } from '../engine/events';
import { betOf, type Round } from '../engine/round';
import { time } from '../shapes';
import { expectFields } from './expect-fields';
import { Fault, quote } from './findings';

/** The cards as the log shows them. When a round has ended, every card dealt in it is known. */
export class LoggedShoe implements Shoe {
  private readonly cards = new Map<number, Card>();

  constructor(events: readonly RoundEvent[]) {
    for (const event of events) {
      const showsCard = event.type === 'card_dealt' || event.type === 'card_revealed';
      if (showsCard && isCard(event.card)) this.cards.set(event.shoePosition, event.card);
    }
  }

  cardAt(position: number): Card {
    const card = this.cards.get(position);
    if (card) return card;
    throw new Fault(
      'replay',
      `The rules need the card at shoe position ${position}, and the log shows none.`,
    );
  }
}

/** What somebody asked for to cause the events from `index` on. All that follows is the engine's doing. */
export function commandAt(
  events: readonly RoundEvent[],
  index: number,
  round: Round,
  before: Moment | null,
): Command {
  const event = events[index] as RoundEvent;
  const what = `Event ${index + 1}`;
  let moment = before;
  if (!moment || moment.at !== event.at) {
    expectFields<RoundEvent>(event, { at: time }, what);
    moment = momentAt(Date.parse(event.at), round.terms.decisionSeconds);
  }
  switch (event.type) {
    case 'bet_placed':
      return betAt(events, index, round, moment);
    case 'bet_withdrawn':
      // A bet behind was placed after its front, so the first to leave is the caller's own.
      expectInput(events, index, round);
      return { type: 'withdraw', moment, sessionId: event.sessionId };
    case 'deal_started': {
      expectInput(events, index, round);
      if (round.status !== 'betting' || round.bets.length === 0) break;
      const burn = events[index + 1]?.type === 'card_burned';
      return { type: 'deal', moment, shoeId: event.shoeId, firstPosition: event.firstPosition, burn };
    }
    case 'action_taken': {
      expectInput(events, index, round);
      const { decisionId, action, amount, timedOut } = event;
      const decision = round.decisions.find((open) => open.id === decisionId);
      if (!decision) throw new Fault('replay', `${what} answers ${decisionId}, which was not open.`);
      if (timedOut) return { type: 'time_out', moment };
      const { sessionId } = betOf(round, decision.betId);
      return { type: 'act', moment, sessionId, decisionId, action, amount };
    }
    default: {
      const last = events.at(-1);
      if (last?.type !== 'round_voided' || last.cause === 'no_bets') break;
      expectInput(events, events.length - 1, round);
      return { type: 'void', moment, cause: last.cause };
    }
  }
  throw new Fault('replay', `${what} is ${quote(event.type)}, which no bet, action or rule caused.`);
}

/** Only the events that a replay takes as given need this. The others are compared with what the engine makes. */
function expectInput(events: readonly RoundEvent[], index: number, { engineVersion }: Round): void {
  const event = events[index] as RoundEvent;
  expectFields<RoundEvent>(event, EVENTS[event.type].fields, `Event ${index + 1}`, engineVersion);
}

function betAt(events: readonly RoundEvent[], index: number, round: Round, moment: Moment): Command {
  const first = events[index] as RoundEvent<'bet_placed'>;
  const bets: RoundEvent<'bet_placed'>[] = [];
  for (let next = index; ; next++) {
    const bet = events[next];
    if (bet?.type !== 'bet_placed' || (next > index && bet.request !== first.request)) break;
    expectInput(events, next, round);
    if (bets.some((other) => other.betId === bet.betId) || round.bets.some(({ id }) => id === bet.betId)) {
      throw new Fault('replay', `Event ${next + 1} places bet ${bet.betId} a second time.`);
    }
    // One more than any table allows is enough for the engine to refuse.
    if (bets.push(bet) > round.terms.rules.boxes) break;
  }
  const { sessionId, clientSeed, cut } = first;
  return { type: 'bet', moment, sessionId, bets, clientSeed, cut };
}
