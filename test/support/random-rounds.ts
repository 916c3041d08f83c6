import fc from 'fast-check';
import { PACK } from '../../src/core/engine/cards';
import { RULES } from '../../src/core/engine/rules';
import { linesOf, SIDE_BET_KINDS } from '../../src/core/engine/side-bets/registry';
import { Felt } from './felt';

export const PLAYERS = ['a', 'b', 'c'];

const anyRules = fc.record(
  Object.fromEntries([
    ...Object.entries(RULES).flatMap(([name, { values }]) =>
      values ? [[name, fc.constantFrom(...values)]] : [],
    ),
    ['doubleOn', fc.constantFrom('any', 'any', ...RULES.doubleOn.values)],
    ['maxHands', fc.integer({ min: RULES.maxHands.min, max: RULES.maxHands.max })],
  ]),
);

// A refunded hand needs all three of these, a split and a natural. Left to chance, a run might hold none.
const REFUNDS = { holeCard: 'none', dealerBlackjackTakes: 'original_bets', maxHands: 4 };

export const rules = fc.oneof(
  { weight: 3, arbitrary: anyRules },
  { weight: 1, arbitrary: anyRules.map((drawn) => ({ ...drawn, ...REFUNDS })) },
);

// Half of the cards come from a few, so that naturals, resplits and doubles after them are common.
const card = fc.oneof(fc.constantFrom(...PACK), fc.constantFrom('AS', 'AH', 'KD', '8S', '8H', '3C'));
const amount = fc.integer({ min: 10, max: 5000 }).map((tens) => 10 * tens);
const sideBets = fc.record(
  Object.fromEntries(SIDE_BET_KINDS.map((kind) => [kind, fc.integer({ min: 1, max: 999 })])),
  { requiredKeys: [] },
);
const offer = (kind) => {
  const pays = fc.record(
    Object.fromEntries(linesOf(kind).map((line) => [line, fc.integer({ min: 1, max: 300 })])),
  );
  return pays.map((own) => ({ kind, minBet: 1, maxBet: 999, pays: { ...own } }));
};
const offers = fc.shuffledSubarray(SIDE_BET_KINDS).chain((kinds) => fc.tuple(...kinds.map(offer)));
const box = fc.shuffledSubarray(PLAYERS, { minLength: 1 }).chain((players) => {
  return fc.tuple(...players.map((player) => fc.record({ player: fc.constant(player), amount, sideBets })));
});

/** All that decides a round: its rules and side bets, its bets box by box, its cards, and which way each choice goes. */
export const plans = fc.record({
  rules,
  offers,
  seating: fc.constantFrom('shared', 'private'),
  boxes: fc.array(box, { minLength: 1, maxLength: 7 }),
  cards: fc.noBias(fc.array(card, { minLength: 41, maxLength: 41 })),
  choices: fc.noBias(fc.array(fc.nat(9999), { minLength: 53, maxLength: 53 })),
});

/** Plays a plan to its end, now and then with a time-out or a void. `watch` sees the round at every rest. */
export function play(plan, watch = (_felt) => {}) {
  const shoe = { cardAt: (position) => plan.cards[position % plan.cards.length] };
  const rules = { ...plan.rules, maxBoxesPerPlayer: 7, maxBetsPerBox: 3 };
  const felt = new Felt(shoe, { rules, seating: plan.seating, sideBets: plan.offers });
  const onOffer = (stakes) =>
    Object.fromEntries(
      Object.entries(stakes).filter(([kind]) => plan.offers.some((offer) => offer.kind === kind)),
    );
  plan.boxes.forEach((bets, index) =>
    bets.forEach(({ player, amount, sideBets }, place) =>
      felt.bet(player, { box: index + 1, amount, behind: place > 0, sideBets: onOffer(sideBets) }),
    ),
  );
  watch(felt.deal());
  // 28 hands of at most 21 cards, and the questions to the bets behind them.
  for (let step = 0; felt.round.decisions.length > 0 && step < 1000; step++) {
    watch(choose(felt, plan.choices[step % plan.choices.length]));
  }
  return felt;
}

function choose(felt, choice) {
  if (choice % 199 === 1) return felt.void();
  if (choice % 41 === 1) return felt.timeOut();
  const index = choice % felt.round.decisions.length;
  const player = felt.round.decisions[index].betId[0];
  const { id, actions, maxAmount } = felt.view(player).decisions[index];
  const options = actions.includes('split') ? [...actions, 'split', 'split', 'split'] : actions;
  const action = options[Math.floor(choice / 23) % options.length];
  const amount =
    maxAmount && ['insure', 'double'].includes(action) && choice % 3 === 0 ? 1 + (choice % 50) : null;
  return felt.run({ type: 'act', sessionId: player, decisionId: id, action, amount });
}

export function forRandomRounds(numRuns, check) {
  fc.assert(
    fc.property(plans, (plan) => void check(plan)),
    { seed: Number(process.env.PITBOSS_TEST_SEED ?? 21), numRuns },
  );
}
