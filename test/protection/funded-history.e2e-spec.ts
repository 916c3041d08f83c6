import { Recovery } from '../../src/games/recovery';
import { refused, useCasino } from '../support';
import { useOwnWallet } from '../support/own-wallet';
import { columnsWith, erase, tryErase } from './erasing';
import { ELEVEN, iso, LOSE, WIN } from './support';

// Totals and erasure, where the money is in the operator's wallet.

const casino = useCasino();
const wallet = useOwnWallet(casino);

it("totals count the operator's wallet beside Pitboss's, but no debit that was not played", async () => {
  const seat = await wallet.sit(await wallet.sharedTable({ preset: 'las-vegas' }));
  const totals = (query = '') => seat.readAll(`/v1/players/${seat.playerId}/totals${query}`);
  await seat.playRound(100, LOSE);
  await seat.delete(`/v1/rounds/${(await seat.bet(200, { ready: false })).id}/bets`).expect(200);
  await seat.act(await seat.deal(ELEVEN, 400), 'double');
  const expected = {
    currency: 'FUN',
    currencyDecimals: 2,
    deposits: 0,
    staked: 1100,
    returned: 1800,
    refunded: 200,
  };

  const debit = wallet.stall('debit');
  const bet = refused(seat.tryBet(5000), 503, 'wallet_unavailable');
  await debit.arrived;
  expect(await totals()).toMatchObject([expected]);
  debit.release('drop');
  await bet;
  await wallet.paidUp(seat);
  expect(await totals()).toMatchObject([{ ...expected, net: wallet.moneyOf(seat) - 100_000 }]);

  await casino.passTime(1);
  expect(await totals(`?from=${iso(casino.now())}`)).toEqual([]);
  await seat.leave();
  const player = { id: seat.playerId };
  await casino.tryTransfer(player, { amount: 900 }).expect(201);
  await (await casino.sit(undefined, { player })).playRound(900, LOSE);
  expect(await totals()).toMatchObject([{ ...expected, deposits: 900, staked: 2000 }]);
});

it('an erasure waits for a pending or held call, and then leaves no wallet token', async () => {
  const seat = await wallet.sit();
  const { externalId } = await casino.auditor.read(`/v1/players/${seat.playerId}`);
  wallet.fail('credit', { fail: 500, body: JSON.stringify({ code: externalId }) }, Infinity);
  await seat.playRound(1000, WIN);
  await seat.leave();
  const { id } = (await wallet.transactions(seat)).at(-1);
  const waits = async () =>
    expect((await refused(tryErase(casino, seat.playerId), 409, 'player_active')).detail).toContain(id);
  await waits();
  await casino.app.get(Recovery).run();
  expect((await wallet.transactions(seat)).at(-1).status).toBe('held');
  await waits();

  await casino.admin.post(`/v1/wallet-transactions/${id}/closure`, { reason: 'Paid by hand' }).expect(201);
  await erase(casino, seat.playerId);
  expect(await columnsWith(casino, [externalId])).toEqual([]);
  for (const table of ['sessions', 'wallet_transactions']) {
    const rows = `SELECT DISTINCT sealed_wallet_token AS token FROM ${table} WHERE player_id = $1`;
    expect(await casino.sql(rows, [seat.playerId])).toEqual([{ token: null }]);
  }
});
