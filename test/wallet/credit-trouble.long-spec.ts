import { bodyOf, refused, useCasino, useOwnWallet, waitFor } from '../support';

const casino = useCasino();
const wallet = useOwnWallet(casino);
const triedOnce = (seat) =>
  waitFor('a failed try', async () =>
    (await wallet.transactions(seat)).find((call) => call.type !== 'debit' && call.lastError),
  );

describe('a credit', () => {
  it('is sent until it gets a 200, whatever has become of the session, the table and the player', async () => {
    const table = await wallet.table();
    const seat = await wallet.sit(table);
    await wallet.paidUp();
    wallet.fail('credit', { refuse: 'token_expired' }, Infinity);
    await seat.deal('AS 9H KD 9C');
    await seat.leave();
    await casino.changeTable(table, { status: 'closed' });
    await casino.admin.patch(`/v1/players/${seat.playerId}`, { status: 'blocked' }).expect(200);
    expect(await triedOnce(seat)).toMatchObject({
      status: 'pending',
      lastError: 'The wallet answered 403 token_expired.',
    });
    expect([wallet.moneyOf(seat), await seat.balance()]).toEqual([99_000, 101_500]);
    wallet.fail('credit', 'drop');
    await casino.restart();
    await wallet.paidUp();
    expect([wallet.moneyOf(seat), await seat.balance()]).toEqual([101_500, 101_500]);
  });

  it('waits longer after each failure, up to a minute', async () => {
    const seat = await wallet.sit();
    await wallet.paidUp();
    wallet.fail('credit', { fail: 500 }, Infinity);
    await seat.deal('AS 9H KD 9C');
    const pauses = [];
    for (let before; pauses.length < 10;) {
      const sql = `SELECT attempts, due_at FROM wallet_transactions WHERE status = 'pending' AND last_error > '' AND leased_until IS NULL`;
      before = await waitFor('a try', async () =>
        (await casino.sql(sql)).find(({ attempts }) => attempts > (before?.attempts ?? 0)),
      );
      pauses.push((before.due_at - casino.now()) / 1000);
      await casino.passTime(60);
    }
    expect(pauses[0]).toBeLessThan(2);
    expect(Math.max(...pauses)).toBeGreaterThan(45);
    expect(Math.max(...pauses)).toBeLessThan(60);
    wallet.intercept = undefined;
    await casino.passTime(60);
  });

  it('that cannot be delivered stops new stakes, but not the open round or anybody else', async () => {
    const table = await wallet.table({ rules: { surrender: 'late' } });
    const [seat, other] = [await wallet.sit(table), await wallet.sit(table)];
    wallet.intercept = ({ body }) =>
      body.playerId === seat.playerId && body.transactionId && !body.reason ? { fail: 500 } : undefined;
    let round = await seat.act(
      await seat.deal('TS 5S 7H 6D 6C TC 9S', [{ amount: 1000 }, { amount: 1000 }]),
      'surrender',
    );
    await refused(seat.tryAct(round, 'double'), 503, 'wallet_unavailable');
    round = await seat.act(await seat.act(round, 'hit'), 'stand');
    expect(round).toMatchObject({ status: 'settled', balance: 100_500 });
    await refused(seat.tryBet(), 503, 'wallet_unavailable');
    await other.playRound();
    expect(new Set(wallet.story(seat))).toEqual(new Set(['debit 2000 bet', 'credit 500']));

    wallet.intercept = undefined;
    await casino.write(
      `UPDATE wallet_transactions SET due_at = due_at + interval '1 minute' WHERE status = 'pending' AND player_id = $1`,
      [seat.playerId],
    );
    await waitFor('a bet', async () => (await seat.tryBet(1000, { stack: 'TS 9H KD 9C' })).ok, 30_000);
    expect(wallet.story(seat).slice(-3)).toEqual(['credit 500', 'credit 2000 closed', 'debit 1000 bet']);
  });

  it('can be sent at once, or closed, by an admin', async () => {
    const [paid, closed] = [await wallet.sit(), await wallet.sit()];
    wallet.fail('credit', { fail: 500 }, Infinity);
    for (const seat of [paid, closed]) await seat.deal('AS 9H KD 9C');
    const [toPay, toClose] = [await triedOnce(paid), await triedOnce(closed)];
    const path = ({ id }) => `/v1/wallet-transactions/${id}`;
    const closure = await bodyOf(
      casino.admin.post(`${path(toClose)}/closure`, { reason: 'Paid by hand' }),
      201,
    );
    expect(closure).toMatchObject({ status: 'closed', closedReason: 'Paid by hand', nextAttemptAt: null });
    await casino.write(`UPDATE wallet_transactions SET due_at = due_at + interval '1 day' WHERE id = $1`, [
      toPay.id,
    ]);
    await bodyOf(casino.admin.post(`${path(toPay)}/retries`), 201);
    await waitFor(
      'the last try to end',
      async () =>
        (
          await casino.sql('SELECT FROM wallet_transactions WHERE id = $1 AND leased_until IS NULL', [
            toClose.id,
          ])
        ).length,
    );
    wallet.intercept = undefined;
    await wallet.paidUp();
    expect([wallet.moneyOf(paid), wallet.moneyOf(closed), await closed.balance()]).toEqual([
      101_500, 99_000, 99_000,
    ]);
    const debit = (await wallet.transactions(paid)).find(({ type }) => type === 'debit');
    for (const done of [toPay, toClose, debit])
      await refused(casino.admin.post(`${path(done)}/retries`), 409, 'transaction_finished');
    await closed.bet();
  });
});
