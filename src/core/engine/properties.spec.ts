import { deepStrictEqual } from 'node:assert';
import { Felt, refusalOf } from '../../../test/support/felt';
import { forRandomRounds, play, PLAYERS } from '../../../test/support/random-rounds';
import {
  allowedActions,
  count,
  dealerDraws,
  isAskedToSurrenderEarly,
  isCharlie,
  isNatural,
  netOf,
} from '../../../test/support/rule-book';
import { advance } from './advance';
import { PACK } from './cards';
import { ACTIONS, DECISION_KINDS, OUTCOMES } from './events';
import { foldEvents } from './evolve';
import { movementsOf } from './money';
import { openStakeOf } from './round';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function replay(commands, shoe) {
  const felt = new Felt(shoe, commands[0].terms);
  for (const command of commands.slice(1)) felt.run(command);
  return felt;
}

describe('over random rules, bets, cards and moves', () => {
  it('every round ends, with every stake settled and every card known', () => {
    const met = new Set();
    forRandomRounds(600, (plan) => {
      const felt = play(plan);
      expect(felt.events.at(-1).type).toMatch(/^round_(settled|voided)$/);
      expect(felt.outcomes).not.toContain(null);
      expect(felt.round.bets.filter((bet) => openStakeOf(bet) > 0)).toEqual([]);
      expect(felt.seenBy()).not.toContain('??');
      expect(felt.events.map((event) => event.seq)).toEqual(felt.events.map((_, index) => index + 1));
      for (const event of felt.events) met.add(event.outcome ?? event.action ?? event.kind);
    });
    // Else the rounds would be too tame to show much.
    expect([...met]).toEqual(expect.arrayContaining([...OUTCOMES, ...ACTIONS, ...DECISION_KINDS]));
  });

  it('money is whole and conserved: the ledger, the bets and the hands agree', () => {
    forRandomRounds(400, (plan) => {
      const { round, events } = play(plan);
      const entries = movementsOf(events, round);
      expect(entries.filter(({ amount }) => !Number.isInteger(amount) || amount === 0)).toEqual([]);
      for (const { id, staked, returned, stakes, insurance, sideBets } of round.bets) {
        const wagers = [insurance ?? [], sideBets].flat();
        const amounts = entries.filter((entry) => entry.betId === id).map((entry) => entry.amount);
        expect(sum(amounts.filter((amount) => amount < 0))).toBe(-staked);
        expect(sum(amounts.filter((amount) => amount > 0))).toBe(returned);
        expect(sum(stakes.map((stake) => stake.stake)) + sum(wagers.map((wager) => wager.amount))).toBe(
          staked,
        );
        expect(sum([...stakes, ...wagers].map((each) => each.returned))).toBe(returned);
      }
    });
  });

  it('the dealer draws, and every bet is paid, as the rule book says', () => {
    forRandomRounds(1500, (plan) => {
      const { status, dealer, boxes, bets } = play(plan).view();
      if (status === 'void') return;
      for (const bet of bets) {
        const { hands } = boxes.find(({ box }) => box === bet.box);
        const ofSideBets = sum(bet.sideBets.map((side) => side.returned - side.amount));
        expect(bet.returned - bet.staked - ofSideBets).toBe(netOf(bet, hands, dealer.cards, plan.rules));
      }
      const standing = boxes.some(({ hands }) =>
        hands.some((hand) => hand.status === 'stood' && !isCharlie(hand.cards, plan.rules)),
      );
      const drawsOut =
        standing || bets.some((bet) => bet.sideBets.some(({ kind }) => kind === 'dealer_bust'));
      if (drawsOut) expect(dealerDraws(dealer.cards, plan.rules)).toBe(false);
      if (dealer.cards.length > 2)
        expect(drawsOut && dealerDraws(dealer.cards.slice(0, -1), plan.rules)).toBe(true);
    });
  });

  it('each shoe position is dealt once, in order, and shows the card that the shoe has there', () => {
    forRandomRounds(400, (plan) => {
      const felt = play(plan);
      const positions = felt.eventsOf('card_dealt').map((event) => event.shoePosition);
      expect(positions).toEqual(positions.map((_, index) => index));
      const onTable = felt.seenBy().match(/\w\w/g);
      expect(onTable.sort()).toEqual(positions.map(felt.shoe.cardAt).sort());
    });
  });

  it('the offered actions are those of the rule book, and exactly the accepted ones', () => {
    forRandomRounds(200, (plan) =>
      play(plan, (felt) => {
        const { round, shoe, commands } = felt;
        const { id, betId, kind, box, hand } = round.decisions[0] ?? {};
        if (!id) return;
        const view = felt.view(betId[0]);
        const { actions } = view.decisions[0];
        const { hands } = view.boxes.find((each) => each.box === box);
        const { cards } = hands.find((each) => each.hand === hand);
        const others = [{ insurance: 'insure', early_surrender: 'surrender' }[kind] ?? 'follow', 'decline'];
        const allowed = allowedActions(cards, hands.length, view.dealer.cards[0], plan.rules);
        expect(actions).toEqual(kind === 'play' ? allowed : others);
        expect(isCharlie(cards, plan.rules)).toBe(false);
        if (kind === 'play') expect(actions.length > 1 && count(cards).total < 21).toBe(true);

        const attempt = {
          type: 'act',
          moment: commands[0].moment,
          sessionId: betId[0],
          decisionId: id,
          amount: null,
        };
        const accepts = (action) => !refusalOf(() => advance(viaJson(round), { ...attempt, action }, shoe));
        expect(ACTIONS.filter(accepts)).toEqual(actions);
      }),
    );
  });

  it('early surrender is offered to the front bets that the rule book names, before anything else', () => {
    forRandomRounds(300, (plan) => {
      const felt = play(plan);
      const dealt = felt.eventsOf('card_dealt');
      const cardsOf = (box) =>
        dealt.filter((event) => event.box === box).map((event) => felt.shoe.cardAt(event.shoePosition));
      const due = felt.round.bets.filter(
        ({ box, behind }) =>
          !behind && isAskedToSurrenderEarly(cardsOf(box).slice(0, 2), cardsOf(null)[0], plan.rules),
      );
      const asked = felt.eventsOf('decision_opened');
      const offers = asked.filter(({ kind }) => kind === 'early_surrender');
      expect(offers.map(({ betId }) => betId)).toEqual(due.map(({ id }) => id));
      expect(asked.slice(0, offers.length)).toEqual(offers);
    });
  });

  it('a refusal changes nothing', () => {
    forRandomRounds(60, (plan) =>
      play(plan, (felt) => {
        const { id: decisionId = 'closed', betId = 'a' } = felt.round.decisions[0] ?? {};
        const act = { type: 'act', sessionId: betId[0], decisionId, amount: null };
        const wrong = [
          ...ACTIONS.map((action) => ({ ...act, action, amount: 1e9 })),
          { ...act, action: 'stand', sessionId: 'z' },
          { ...act, action: 'stand', decisionId: 'closed' },
          { type: 'withdraw', sessionId: 'a' },
          { type: 'bet', sessionId: 'z', bets: [{ betId: 'z7', box: 7, amount: 100, behind: false }] },
        ];
        const before = JSON.stringify(felt.round);
        const { moment } = felt.commands[0];
        const refusals = wrong.map((command) =>
          refusalOf(() => advance(felt.round, { moment, ...command }, felt.shoe)),
        );
        expect(refusals).not.toContain(null);
        expect(JSON.stringify(felt.round)).toBe(before);
      }),
    );
  });

  it('a replay gives the same events, and the log alone gives the same round', () => {
    forRandomRounds(200, (plan) => {
      const { commands, events, round, shoe } = play(plan);
      deepStrictEqual(viaJson(replay(viaJson(commands), shoe).events), viaJson(events));
      deepStrictEqual(viaJson(foldEvents(viaJson(events))), viaJson(round));
    });
  });

  it('advance leaves the round that evolve makes of its facts, and evolve leaves its input as it was', () => {
    forRandomRounds(200, (plan) => {
      const { commands, shoe } = play(plan);
      const felt = new Felt(shoe, commands[0].terms);
      for (const command of commands.slice(1)) {
        const input = felt.round;
        const before = JSON.stringify(input);
        const advanced = JSON.parse(before);
        const facts = advance(advanced, command, shoe);
        felt.run(command);
        expect(JSON.stringify(input)).toBe(before);
        deepStrictEqual(viaJson(facts), viaJson(felt.latest.map(({ roundId, seq, at, ...fact }) => fact)));
        deepStrictEqual(viaJson(advanced), viaJson(felt.round));
      }
    });
  });

  it('changing the cards that a viewer has not seen changes nothing that the viewer is shown', () => {
    let changedCards = 0;
    forRandomRounds(120, (plan) =>
      play(plan, (felt) => {
        const choice = plan.choices[felt.commands.length % plan.choices.length];
        const viewer = [null, ...PLAYERS][choice % 4];
        const changes = unseenChanged(felt, viewer, choice);
        const cardAt = (position) =>
          position >= felt.round.nextPosition ? '5D' : (changes.get(position) ?? felt.shoe.cardAt(position));
        const other = replay(felt.commands, { cardAt });
        expect(JSON.stringify([other.view(viewer), other.events])).toBe(
          JSON.stringify([felt.view(viewer), felt.events]),
        );
        changedCards += changes.size;
      }),
    );
    expect(changedCards).toBeGreaterThan(500);
  });
});

/**
 * Other cards for the face-down ones that are not the viewer's. They keep only what the table has been told:
 * that a hand is no natural, and, once it has drawn or split, that its play was possible.
 */
function unseenChanged({ round, shoe }, viewer, choice) {
  const changes = new Map();
  const foreign = round.boxes.filter(({ box }) => !round.bets.some((bet) => bet.id === `${viewer}${box}`));
  const hands = [{ cards: round.dealer, unchecked: !round.peeked }, ...foreign.flatMap((box) => box.hands)];
  for (const { cards, split, unchecked } of hands) {
    const faces = cards.map(({ position }) => shoe.cardAt(position));
    const any = cards.map(({ card, position }) => card ?? PACK[(choice + 7 * position) % PACK.length]);
    const free = cards.length === 2 && !split && (unchecked || !isNatural(any));
    cards.forEach(({ card, position }, index) => {
      const otherSuit = faces[index][0] + (faces[index][1] === 'S' ? 'H' : 'S');
      if (card === null) changes.set(position, free ? any[index] : otherSuit);
    });
  }
  return changes;
}
