import { bodyOf, describeOnServer, inBothOrders, refused, useCasino } from './support';

const casino = useCasino();
const declare = (code, decimals) => casino.admin.put(`/v1/currencies/${code}`, { decimals });

it('warns of decimals that leave only tiny bets, and takes others while the currency is unused', async () => {
  expect((await bodyOf(declare('ETH', 18), 201)).warnings).toEqual([
    { code: 'too_many_decimals', detail: expect.stringContaining('is 0.000001 ETH') },
  ]);
  expect(await bodyOf(declare('ETH', 9), 200)).toEqual({
    code: 'ETH',
    decimals: 9,
    playMoney: false,
    guestBalance: null,
  });
  expect((await casino.table({ currency: 'ETH' })).currencyDecimals).toBe(9);
});

it.each([
  ['TABLED', (currency) => casino.table({ currency })],
  ['HELD', (currency) => casino.player({ currency })],
])('keeps the decimals of %s, which is in use', async (code, use) => {
  await declare(code, 4).expect(201);
  await use(code);
  expect((await refused(declare(code, 2), 409, 'already_exists')).detail).toMatch(/a table or a wallet/);
  await declare(code, 4).expect(200);
});

it("tells any currency's decimals, to a player too", async () => {
  await declare('GOLD', 5).expect(201);
  const seat = await casino.sit();
  for (const [code, decimals] of Object.entries({ GOLD: 5, FUN: 2, JPY: 0, XCG: 2 }))
    expect(await seat.read(`/v1/currencies/${code.toLowerCase()}`)).toMatchObject({ code, decimals });
  await refused(seat.get('/v1/currencies/XAU'), 404, 'not_found');
});

describeOnServer('a first deposit against new decimals', () => {
  let code = 'RACE';
  const nextCode = () =>
    (code = code.length < 10 ? `${code}A` : String.fromCharCode(code.charCodeAt(0) + 1).repeat(3));

  it('leaves the wallet with the decimals of its currency', () =>
    inBothOrders(async (send) => {
      const [currency, player] = [nextCode(), await casino.player({ balance: 0 })];
      await declare(currency, 8).expect(201);
      const [deposit, change] = await send(
        casino.tryTransfer(player, { currency, amount: 1 }),
        declare(currency, 2),
      );
      const [wallet] = await casino.auditor.readAll(`/v1/players/${player.id}/wallets`);
      const { decimals } = await casino.auditor.read(`/v1/currencies/${currency}`);
      expect([deposit.status, change.status, wallet.currencyDecimals]).toEqual([
        201,
        decimals === 2 ? 200 : 409,
        decimals,
      ]);
      return change.ok ? 1 : 0;
    }));
});
