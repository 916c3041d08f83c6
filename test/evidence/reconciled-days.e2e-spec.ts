import { rollUp, stopRoller } from '../reports/support';
import { useCasino } from '../support';
import { alter } from './behind-the-api';

// The reconciliation of a period reads only a part of the history.

const casino = useCasino();
const days = [];
let player, firstRound;

// Each of three days has a deposit of 10,000, and a win of 1,000 whose bet was placed the day before.
beforeAll(async () => {
  await stopRoller(casino);
  const table = await casino.table({ decisionSeconds: 300 });
  player = await casino.player();
  for (let day = 0; day < 3; day++) {
    const seat = await casino.sit(table, { player });
    const round = await seat.deal('TS 9H KD 9C');
    firstRound ??= round;
    await casino.passTime(100);
    days.push(new Date(casino.now()).toISOString());
    await casino.passTime(100);
    await seat.finish(round);
    await seat.leave();
    await casino.tryTransfer(player, { amount: 10_000 }).expect(201);
    await casino.passTime(86_200);
  }
});

it('gives a day the same totals before and after the roll-up', async () => {
  for (let pass = 1; pass <= 2; pass++) {
    expect(await casino.reconcile({ from: days[1], to: days[2] })).toMatchObject({
      balanced: true,
      timeZone: 'UTC',
      checked: { rounds: 2, entries: 3 },
      currencies: [
        {
          openingBalances: 110_000,
          deposits: 10_000,
          staked: 1000,
          returned: 2000,
          openStakes: 1000,
          balances: 121_000,
        },
      ],
    });
    expect(
      await casino.reconcile({ from: days[1], to: new Date(Date.parse(days[1]) + 1).toISOString() }),
    ).toMatchObject({
      balanced: true,
      checked: { rounds: 1, entries: 0 },
      currencies: [{ openingBalances: 110_000, openStakes: 1000, balances: 110_000 }],
    });
    await rollUp(casino);
  }
});

it("finds a changed entry in its own period, and reads no other period's", async () => {
  const shift = (by) =>
    alter(
      casino,
      'ledger_entries',
      `UPDATE ledger_entries SET amount = amount + $2 WHERE round_id = $1 AND type = 'payout'`,
      [firstRound.id, by],
    );
  await shift(1);
  const found = [
    await casino.reconcile({ from: days[0], to: days[1] }),
    await casino.reconcile({ from: days[2] }),
  ];
  await shift(-1);
  expect(found.map(({ disagreements }) => disagreements.map(({ kind }) => kind))).toEqual([
    ['entry', 'round'],
    [],
  ]);
});

it('holds each wallet as it is now against its last entry', async () => {
  const shift = (by) => casino.sql('UPDATE wallets SET balance = balance + $1', [by]);
  await shift(1);
  const { disagreements } = await casino.reconcile({ from: days[0], to: days[1] });
  await shift(-1);
  expect(disagreements).toMatchObject([
    { detail: 'The wallet holds 133001, but its last entry leaves 133000.' },
  ]);
});
