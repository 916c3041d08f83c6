import { Felt, refusalOf } from '../../../test/support/felt';
import { assignBoxes } from './boxes';

/** Of five boxes, box 1 has a bet. */
const { round } = new Felt(undefined, { rules: { boxes: 5 } }).bet('z', { box: 1 });
const boxesFor = (wishes, { own = null, others = [] } = {}) =>
  assignBoxes(round, wishes, { own, others }).map((bet) => bet.box);

it("gives a bet without a box the session's own, then the lowest that is neither bet nor held", () => {
  expect(boxesFor([{}], { own: 4 })).toEqual([4]);
  expect(boxesFor([{}], { others: [2] })).toEqual([3]);
  expect(boxesFor([{}, {}, {}], { own: 3, others: [2] })).toEqual([3, 4, 5]);
});

it('keeps clear of the boxes that the same request names', () => {
  expect(boxesFor([{}, { box: 2 }])).toEqual([3, 2]);
  expect(boxesFor([{}, { box: 2 }], { own: 2 })).toEqual([3, 2]);
});

it('forgets a held box that the table no longer has', () => {
  expect(boxesFor([{}], { own: 7 })).toEqual([2]);
});

it('allows a bet behind in a box that another player holds', () => {
  expect(boxesFor([{ box: 1, behind: true }], { others: [1] })).toEqual([1]);
});

it.each([
  ['box_taken', 'another player holds the box', [{ box: 2 }], [2]],
  ['box_taken', 'no box is free', [{}], [2, 3, 4, 5]],
  ['invalid_request', 'a bet behind names no box', [{ behind: true }], []],
])('refuses as %s when %s', (code, _, wishes, others) => {
  expect(refusalOf(() => boxesFor(wishes, { others })).code).toBe(code);
});
