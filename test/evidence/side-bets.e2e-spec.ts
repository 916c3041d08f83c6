import { Keyring } from '../../src/platform/keyring/keyring';
import { bodyOf, useCasino } from '../support';
import { alter } from './behind-the-api';
import { resign, verify, within } from './forger';
import { exportLines, voidRound } from './history';

const casino = useCasino();
const sideBets = ['pairs', 'dealer_bust'].map((kind) => ({ kind, minBet: 50, maxBet: 500 }));
const bet = { amount: 1000, sideBets: { pairs: 100, dealer_bust: 50 } };
let plain, won, withdrawn, versionBefore, honest;

const leastVersion = async () => (await casino.sql('SELECT least_version FROM operators'))[0].least_version;

beforeAll(async () => {
  const table = await casino.table({ preset: 'online', sideBets: [] });
  const seat = await casino.sit(table);
  plain = await seat.finish(await seat.deal('TS 9H KD 9C', { amount: 1000, sideBets: {} }));
  versionBefore = await leastVersion();
  await casino.changeTable(table, { sideBets, rules: { doubleForLess: true, surrender: 'early' } });
  won = await seat.finish(await seat.deal('KS 6H KD TC 9C', bet));
  await seat.act(await seat.act(await seat.deal('5S KH 6D 9C KS', bet), 'decline'), 'double', 333);
  await voidRound(casino, await seat.deal('KS 6H KD TC', bet));
  await bodyOf(casino.tryTransfer({ id: seat.playerId }, { amount: 700 }), 201);
  const [ada] = await casino.sitMany(await casino.sharedTable({ sideBets }), 2);
  withdrawn = await ada.bet(bet);
  await bodyOf(ada.delete(`/v1/rounds/${withdrawn.id}/bets`), 200);
  await bodyOf(casino.tryTransfer({ id: ada.playerId }, { amount: 700 }), 201);
  honest = await exportLines(casino);
});

it('a table writes format 1 until it offers a side bet, which fences older programs', async () => {
  const versionsOf = (round) => {
    const { formatVersion, events } = within(honest).round(round).record;
    return [formatVersion, events[0].engineVersion];
  };
  expect([versionBefore, ...versionsOf(plain)]).toEqual([1, 1, 1]);
  expect([await leastVersion(), ...versionsOf(won)]).toEqual([2, 2, 2]);
  const untilChange = honest.slice(
    0,
    honest.findIndex(({ record }) => record.formatVersion === 2),
  );
  expect(JSON.stringify(untilChange)).not.toMatch(/sideBets|charlie|splitBy|doubleForLess/);
});

it('the export and a receipt verify, and the replay passes', async () => {
  expect(await verify(honest)).toMatchObject({ verified: true });
  expect(await verify(await casino.loggedReceipt(won))).toMatchObject({ verified: true });
  const { checks } = await casino.auditor.read(`/v1/rounds/${won.id}/replay`);
  expect(new Set(checks.map(({ result }) => result))).toEqual(new Set(['passed']));
});

it.each([
  [
    'pays a side bet short',
    /returned 600, where the rules give 700/,
    (event) => (event('side_bet_settled').returned = 600),
  ],
  [
    'names another line',
    /where the rules give .*mixed/,
    (event) => (event('side_bet_settled').line = 'perfect'),
  ],
  [
    'takes a side bet past its limit',
    /outside the limits/,
    (event) => (event('bet_placed').sideBets.pairs = 501),
  ],
  [
    'takes a kind that is not on offer',
    /no side bet three_card/,
    (event) => (event('bet_placed').sideBets.three_card = 50),
  ],
  [
    "changes a round's pay table",
    /played with sideBets/,
    (event) => (event('round_opened').sideBets[0].pays.perfect = 2),
  ],
  [
    'leaves a line out of a pay table',
    /impossible sideBets/,
    (event) => delete event('round_opened').sideBets[0].pays.mixed,
  ],
  [
    'offers a win that is too large',
    /impossible sideBets/,
    (event) => (event('round_opened').sideBets[0].pays.perfect = 1e12),
  ],
  ['calls the round one of engine 1', /impossible/, (event) => (event('round_opened').engineVersion = 1)],
])('the verifier finds a server that %s', async (_, fault, change) => {
  const lines = structuredClone(honest);
  change((type) => within(lines).event(won, type));
  const report = await verify(resign(lines, casino.app.get(Keyring).signer));
  expect(report).toMatchObject({ failure: { detail: expect.stringMatching(fault) } });
});

it('rounds.csv counts side bets in its sums, and apart in its last columns', async () => {
  const rows = (await casino.download('/v1/audit/rounds.csv')).split('\r\n');
  const rowOf = ({ id }) => rows.find((row) => row.startsWith(id));
  expect(rows[0]).toMatch(/,staked,returned,voidReason,voidCause,takenBack,sideBetsStaked,sideBetsReturned$/);
  expect(rowOf(won)).toMatch(/,1150,2850,,,0,150,850$/);
  expect(rowOf(withdrawn)).toMatch(/,0,0,,no_bets,1150,0,0$/);
});

it('the reconciliation counts open side bets, and finds stored sums that their events do not explain', async () => {
  const add = (amount) =>
    alter(
      casino,
      'round_side_bets',
      'UPDATE round_side_bets SET returned = returned + $2 WHERE round_id = $1',
      [won.id, amount],
    );
  await (await casino.sit({ id: won.tableId, currency: 'FUN' })).deal('KS 6H KD TC', bet);
  expect(await casino.reconcile()).toMatchObject({ balanced: true, currencies: [{ openStakes: 1050 }] });
  await add(1);
  const { disagreements } = await casino.reconcile();
  await add(-1);
  expect(disagreements).toMatchObject([{ kind: 'round', roundId: won.id }]);
});
