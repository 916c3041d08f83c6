import { MemoryStore } from '../core/verify/store';
import { Warnings } from './warnings';

let warnings;
beforeEach(() => (warnings = new Warnings(new MemoryStore(), 6)));

const where = ({ tableId = 'tbl_1', day = 1 }) => ({ tableId, at: `2030-01-0${day}T12:00:00.000Z` });
const times = (count, record) => Array.from({ length: count }).flatMap(() => warnings.ofRecord(record));
const rounds = (count, cause, place = {}) =>
  times(count, {
    type: 'round_finished',
    events: [cause && { type: 'round_voided', cause }],
    ...where(place),
  });
const shoes = (count, reason, place = {}, nextPosition = 20) =>
  times(count, { type: 'shoe_retired', reason, nextPosition, ...where(place) });

it('warns of voids past one round in a hundred, once a day', () => {
  expect([...rounds(495), ...rounds(50, 'no_bets'), ...rounds(5, 'admin')]).toEqual([]);
  expect(rounds(9, 'admin')).toEqual(['At tbl_1, 6 of 501 rounds so far on 2030-01-01 (UTC) were voided.']);
  expect(rounds(9, 'recovered', { day: 2 })).toEqual([
    expect.stringContaining('5 of 5 rounds so far on 2030-01-02'),
  ]);
});

it('sees voids that a busy table would hide, and voids that are spread over tables', () => {
  rounds(5000, null, { tableId: 'tbl_busy' });
  expect(rounds(5, 'admin')).toEqual([expect.stringContaining('At tbl_1, 5 of 5')]);
  const spread = [1, 2, 3].flatMap((table) => rounds(2, 'admin', { tableId: `tbl_${table}`, day: 2 }));
  expect(spread).toEqual([expect.stringContaining('At all tables, 5 of 5')]);
});

it('warns of dealt shoes that the house retires early', () => {
  const usual = [shoes(36, 'cut_card'), shoes(9, 'too_few_cards'), shoes(9, 'recovered', {}, 0)];
  expect([...usual.flat(), ...shoes(5, 'rules_changed')]).toEqual([]);
  expect(shoes(1, 'recovered')).toEqual([expect.stringContaining('6 of 51 dealt shoes')]);
});

it('warns of shoes that end with their game only when that has become twice as common', () => {
  expect([...shoes(30, 'game_ended'), ...shoes(70, 'cut_card')]).toEqual([]);
  expect([...shoes(20, 'cut_card', { day: 2 }), ...shoes(30, 'game_ended', { day: 2 })]).toEqual([]);
  expect(shoes(1, 'game_ended', { day: 2 })).toEqual([expect.stringContaining('31 of 51 dealt shoes')]);
});

it('warns of a shoe with unchecked cards after its hours, and not of an unused one', () => {
  const shoe = { shoeId: 'sho_1', tableId: 'tbl_1', committedAt: '2030-01-01T00:00:00.000Z', rounds: 3 };
  const live = [shoe, { ...shoe, shoeId: 'sho_next', rounds: 0 }];
  expect(warnings.ofLiveShoes(live, '2030-01-01T06:00:00.000Z')).toEqual([]);
  expect(warnings.ofLiveShoes(live, '2030-01-01T06:00:00.001Z')).toEqual([
    expect.stringMatching(/^Shoe sho_1 at tbl_1 has been live for over 6 hours.* 3 rounds/),
  ]);
});

it('tells each bet of a barred player once', () => {
  const bet = { playerId: 'ply_1', roundId: 'rnd_1', at: 'noon', kind: 'exclusion', since: 'dawn' };
  const found = { count: 1, bets: [bet] };
  expect([...warnings.ofBarredBets(found), ...warnings.ofBarredBets(found)]).toEqual([
    'Player ply_1 bet in rnd_1 at noon, under the exclusion that began at dawn.',
  ]);
});
