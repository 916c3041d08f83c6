import { forRandomRounds, play } from '../../../test/support/random-rounds';
import { DECISION_KINDS } from '../engine/events';
import { handKey, handOdds } from './hand-odds';
import { hintFor } from './hint';

it('values every legal action of every decision, and names the best', async () => {
  const asked = [];
  forRandomRounds(30, (plan) => {
    // Few cards to a hand, and few hands to a box, keep the sums short.
    const rules = { ...plan.rules, charlie: 5, maxHands: Math.min(plan.rules.maxHands, 3) };
    play({ ...plan, rules, boxes: plan.boxes.slice(0, 3) }, (felt) => {
      felt.round.decisions.forEach(({ betId }, index) => {
        const view = felt.view(betId[0]);
        asked.push([view, view.decisions[index], felt.round.terms.rules]);
      });
    });
  });
  const known = new Map();
  const valueHand = (question, rules) => {
    const key = handKey(question, rules);
    return known.get(key) ?? known.set(key, handOdds(question, rules)).get(key);
  };
  for (const [view, decision, rules] of asked) {
    const { action, expectedValues } = await hintFor(view, decision, rules, valueHand);
    expect(Object.keys(expectedValues)).toEqual(decision.actions);
    expect(Object.values(expectedValues).every(Number.isFinite)).toBe(true);
    expect(expectedValues[action]).toBe(Math.max(...Object.values(expectedValues)));
  }
  expect(new Set(asked.map(([, { kind }]) => kind))).toEqual(new Set(DECISION_KINDS));
});
