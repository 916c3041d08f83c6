import { refused, useCasino } from '../support';
import { ELEVEN, iso, LOSE } from './support';

const casino = useCasino();
let seat, path, between;

beforeAll(async () => {
  seat = await casino.sit(await casino.sharedTable({ preset: 'las-vegas' }));
  path = `/v1/players/${seat.playerId}`;
  const player = { id: seat.playerId };
  await casino.tryTransfer(player, { currency: 'JPY', amount: 70 }).expect(201);
  await seat.playRound(100, LOSE);
  await seat.delete(`/v1/rounds/${(await seat.bet(200, { ready: false })).id}/bets`).expect(200);
  const round = await seat.deal(ELEVEN, 400);
  await casino.passTime(1);
  between = iso(casino.now());
  await casino.passTime(1);
  await seat.act(round, 'double');
  await casino.tryTransfer(player, { type: 'withdrawal', amount: 50 }).expect(201);
});

it("adds up a player's money in each currency, for them and for keys", async () => {
  const totals = await seat.readAll(`${path}/totals`);
  expect(totals).toEqual([
    {
      currency: 'FUN',
      currencyDecimals: 2,
      deposits: 100_000,
      withdrawals: 50,
      adjustments: 0,
      staked: 1100,
      returned: 1800,
      refunded: 200,
      net: 700,
    },
    {
      currency: 'JPY',
      currencyDecimals: 0,
      deposits: 70,
      withdrawals: 0,
      adjustments: 0,
      staked: 0,
      returned: 0,
      refunded: 0,
      net: 0,
    },
  ]);
  expect(await casino.auditor.readAll(`${path}/totals?currency=jpy`)).toEqual([totals[1]]);
});

it('counts money in the period in which it moved, as the entries of that period do', async () => {
  expect(await seat.readAll(`${path}/totals?to=${between}&currency=FUN`)).toMatchObject([
    { deposits: 100_000, withdrawals: 0, staked: 700, returned: 200, net: -500 },
  ]);
  expect(await seat.readAll(`${path}/totals?from=${between}`)).toMatchObject([
    { deposits: 0, withdrawals: 50, staked: 400, returned: 1600, net: 1200 },
  ]);
  const amounts = async (period) =>
    (await seat.readAll(`${path}/ledger-entries?${period}`, 2)).map(({ amount }) => amount);
  expect(await amounts(`from=${between}`)).toEqual([-50, 1600, -400]);
  expect(await amounts(`to=${between}`)).toEqual([-400, 200, -200, -100, 70, 100_000]);
});

it.each(['totals', 'ledger-entries'])("shows a token no other player's %s", async (list) => {
  await refused((await casino.sit()).get(`${path}/${list}`), 404, 'not_found');
});
