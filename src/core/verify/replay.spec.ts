import fc from 'fast-check';
import { deal, Felt } from '../../../test/support/felt';
import { forRandomRounds, play, plans } from '../../../test/support/random-rounds';
import { momentAt } from '../engine/commands';
import { viewRound } from '../engine/view';
import { LATEST_VERSION } from '../formats/versions';
import { Fault, Unreadable } from './findings';
import { replayRound } from './replay';
import { stepsOf } from './steps';

const recordOf = ({ round, events }) => ({
  roundId: round.id,
  shoeId: round.shoeId,
  events: structuredClone(events),
});

/** A random round whose time-outs wait for their deadlines. */
function playOnTime(plan) {
  const { shoe, commands, round } = play(plan);
  const felt = new Felt(shoe, round.terms);
  let now = Date.parse(round.createdAt);
  for (const command of commands.slice(1)) {
    now += command.type === 'time_out' ? 30_000 : 100;
    felt.run({ ...command, moment: momentAt(now, 30) });
  }
  return felt;
}

/** The fault of a round's log after `change`, which is handed a finder of events by type. */
function faultAfter(felt, change) {
  const record = recordOf(felt);
  change((type, nth = 0) => record.events.filter((event) => event.type === type).at(nth), record.events);
  try {
    replayRound(record);
    return null;
  } catch (error) {
    if (error instanceof Unreadable) return `unreadable: ${error.message}`;
    if (error instanceof Fault) return `${error.check}: ${error.message}`;
    throw error;
  }
}

it('replays any round to the same end, and steps through it', () => {
  forRandomRounds(200, (plan) => {
    const felt = playOnTime(plan);
    const { round, draw } = replayRound(recordOf(felt));
    expect(round).toEqual(felt.round);
    expect(draw.cards).toEqual(draw.cards.map((_, position) => felt.shoe.cardAt(position)));
    expect(stepsOf(felt.events, (step) => step).at(-1).round).toEqual(felt.round);
  });
});

describe('a round of 16 against 19 that hits to 20', () => {
  const felt = deal('TS 9H 6D TC 4S').hit().stand();
  const later = (events, from, seconds) => {
    for (const event of events.slice(from.seq - 1)) {
      event.at = new Date(Date.parse(event.at) + 1000 * seconds).toISOString();
    }
  };

  it.each([
    [
      'a payout',
      (find) => (find('hand_settled').returned = 1000),
      /returned 1000, where the rules give 2000/,
    ],
    ['a card', (find) => (find('card_dealt', -1).card = '2S'), /outcome "win", where the rules give "lose"/],
    [
      'an action',
      (find) => (find('action_taken').action = 'stand'),
      /is "card_dealt", where the rules give hand_closed/,
    ],
    ['an action to an illegal one', (find) => (find('action_taken').action = 'split'), /You cannot split/],
    [
      'a limit',
      (find) => (find('round_opened').maxBet = 500),
      /^limits: Event 2 is a stake outside the limits/,
    ],
    ['the bet step', (find) => (find('round_opened').betStep = 5), /^limits: A bet step of 5/],
    ['a position', (find) => (find('card_dealt', -1).shoePosition = 5), /card at shoe position 4/],
    [
      'the hole card to face up',
      (find) => (find('card_dealt', 3).card = 'TC'),
      /card "TC", where the rules give null/,
    ],
    ['the end', (_, events) => events.pop(), /stop where the rules give round_settled/],
    [
      'an event by a new field',
      (find) => (find('hand_settled').bonus = 1),
      /field that the engine does not write/,
    ],
    [
      'a stand to an early time-out',
      (find) => (find('action_taken', 1).timedOut = true),
      /^deadlines: .* had until/,
    ],
    [
      'a stand to a late one',
      (find, events) => later(events, find('action_taken', 1), 60),
      /after its deadline/,
    ],
    ['time to run back', (find, events) => later(events, find('action_taken', 1), -9), /dated before/],
    [
      'the engine version',
      (find) => (find('round_opened').engineVersion = LATEST_VERSION + 1),
      /^unreadable: .* later version/,
    ],
  ])('is refused after a change of %s', (_, change, fault) =>
    expect(faultAfter(felt, change)).toMatch(fault),
  );
});

it('answers any damage to a log with a fault, never with a crash', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(2 ** 53, -1, 1e9, 'round_opened', 'bet_withdrawn'),
  );
  const damage = fc.tuple(plans, fc.nat(), fc.nat(), fc.nat(), junk);
  fc.assert(
    fc.property(damage, ([plan, how, where, which, value]) => {
      const fault = faultAfter(playOnTime(plan), (_, events) => {
        const index = where % events.length;
        const fields = Object.keys(events[index]);
        if (how % 4 === 0) events.splice(index, 1);
        else if (how % 4 === 1) events.splice(index, 0, events[which % events.length]);
        else events[index][fields[which % fields.length]] = value;
        stepsOf(events, (step) => viewRound(step, null));
      });
      // A field may be given its own value, or one that is as good, such as another client seed.
      if (how % 4 < 2) expect(fault).not.toBeNull();
    }),
    { seed: 21, numRuns: 500 },
  );
});
