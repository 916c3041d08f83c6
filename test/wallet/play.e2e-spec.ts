import { bodyOf, invalid, refused, Seat, Stream, useCasino, useOwnWallet } from '../support';

const casino = useCasino();
const wallet = useOwnWallet(casino);

describe('a round', () => {
  it('tells the wallet whose stake it is, and never touches the Pitboss wallet', async () => {
    const [table, player] = [await wallet.table(), await wallet.player(5000)];
    await bodyOf(casino.tryTransfer(player, { amount: 777 }), 201);
    const seat = new Seat(
      casino,
      await bodyOf(wallet.trySit(table, player, { walletToken: 'a "b"\n' }), 201),
    );
    const round = await seat.deal('TS 9H KD 9C');
    expect([seat.session.balance, round.balance]).toEqual([5000, 4000]);
    expect((await seat.act(round, 'stand')).balance).toBe(6000);
    await wallet.paidUp();

    const [debit, credit] = await wallet.transactions(seat);
    const { id: playerId, externalId } = player;
    const who = {
      playerId,
      externalId,
      sessionId: seat.id,
      walletToken: 'a "b"\n',
      tableId: table.id,
      currency: 'FUN',
    };
    expect(wallet.calls.slice(-3).map(({ body }) => body)).toEqual([
      who,
      { ...who, transactionId: debit.id, roundId: round.id, amount: 1000, reason: 'bet' },
      { ...who, transactionId: credit.id, roundId: round.id, amount: 2000, roundClosed: true },
    ]);
    expect([debit, credit]).toMatchObject(
      Array(2).fill({ status: 'confirmed', attempts: 1, lastError: null }),
    );
    expect([await seat.balance(), (await seat.view(round)).balance, wallet.moneyOf(seat)]).toEqual([
      6000, 6000, 6000,
    ]);
    expect(await casino.ledger(playerId)).toMatchObject([{ type: 'deposit', balanceAfter: 777 }]);
    const { bettors } = await seat.read(`/v1/rounds/${round.id}/details`);
    expect(bettors).toMatchObject([{ balanceBefore: 5000, balanceAfter: 6000 }]);
  });

  it.each([
    ['a loss', 'TS 9H 7D 9C', ['stand'], ['credit 0 closed']],
    ['a natural', 'AS 9H KD 9C', [], ['credit 2500 closed']],
    ['a double', '5S 7H 6D TC KS', ['double'], ['debit 1000 double', 'credit 4000 closed']],
    ['a split', '9S 7H 9D TC KS KD', ['split', 'stand', 'stand'], ['debit 1000 split', 'credit 4000 closed']],
    ['insurance', 'TS AH 9D KC', ['insure'], ['debit 500 insurance', 'credit 1500 closed']],
  ])('of %s makes a debit for each stake, and one closing credit', async (_, stack, actions, calls) => {
    const seat = await wallet.sit();
    let round = await seat.deal(stack);
    for (const action of actions) round = await seat.act(round, action);
    await wallet.paidUp();
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', ...calls]);
    expect(round).toMatchObject({ status: 'settled', balance: wallet.moneyOf(seat) });
  });

  it('takes the bets of one request together, and lets an early return be staked again', async () => {
    const seat = await wallet.sit(await wallet.table({ rules: { surrender: 'late' } }), 3000);
    let round = await seat.deal('TS 5S 7H 6D 6C TC KS', [{ amount: 2000 }, { amount: 1000 }]);
    round = await seat.act(round, 'surrender');
    expect(round.balance).toBe(1000);
    expect((await seat.act(round, 'double')).balance).toBe(4000);
    await wallet.paidUp();
    expect(wallet.story(seat)).toEqual([
      'debit 3000 bet',
      'credit 1000',
      'debit 1000 double',
      'credit 4000 closed',
    ]);
  });

  it('returns the stakes of a void, and pays a hand that timed out', async () => {
    const [voided, absent] = [
      await wallet.sit(),
      await wallet.sit(await wallet.table({ decisionSeconds: 60 })),
    ];
    const round = await voided.deal('TS 9H KD 9C');
    await casino.admin
      .post(`/v1/rounds/${round.id}/void`, { reason: 'Test' })
      .expect((r) => expect(r.ok).toBe(true));
    const left = await absent.deal('TS 9H KD 9C');
    await casino.passTime(61);
    await refused(absent.tryAct(left, 'double'), 409, 'decision_closed');
    await wallet.paidUp();
    expect([wallet.story(voided), wallet.story(absent)]).toEqual([
      ['debit 1000 bet', 'credit 1000 closed'],
      ['debit 1000 bet', 'credit 2000 closed'],
    ]);
  });

  it('lets all the winnings be bet at once', async () => {
    const seat = await wallet.sit(undefined, 1000);
    let balance = 1000;
    for (let rounds = 0; rounds < 4; rounds++)
      ({ balance } = await seat.act(await seat.deal('TS 9H KD 9C', balance), 'stand'));
    expect(balance).toBe(16_000);
  });

  it('sends no debit for what the rules refuse', async () => {
    const table = await wallet.table();
    const seat = await wallet.sit(table);
    await refused(seat.tryBet(2), 422, 'bet_out_of_limits');
    const round = await seat.deal('TS 9H 7D 9C');
    await refused(seat.tryAct(round, 'split'), 409, 'illegal_action');
    await refused(seat.tryBet(), 409, 'round_in_progress');
    await seat.finish(round);
    await casino.changeTable(table, { status: 'closed' });
    await refused(seat.tryBet(), 409, 'table_closed');
    await wallet.paidUp();
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'credit 0 closed']);
  });
});

describe('a shared table', () => {
  it('gives two first bets the same round', async () => {
    const table = await wallet.sharedTable();
    const [ada, bob] = [await wallet.sit(table), await wallet.sit(table)];
    const slow = wallet.stall('debit');
    const first = ada.bet();
    const { roundId } = await slow.arrived;
    expect(await bob.bet()).toMatchObject({ id: roundId, status: 'betting', bets: [{ sessionId: bob.id }] });
    slow.release();
    expect((await first).id).toBe(roundId);
  });

  it('credits a bet that is taken back, and closes the round for a player who has left', async () => {
    const table = await wallet.sharedTable({ rules: { maxBetsPerBox: 2 } });
    const [ada, bob, cyd] = [await wallet.sit(table), await wallet.sit(table), await wallet.sit(table)];
    await cyd.bet({ amount: 1000, box: 2 }, { stack: 'TS 9H KD 9C' });
    const round = await ada.bet({ amount: 1000, box: 1 }, { ready: false });
    await bob.bet({ amount: 500, box: 1, behind: true });
    expect((await bodyOf(ada.delete(`/v1/rounds/${round.id}/bets`), 200)).balance).toBe(100_000);
    await ada.leave();
    await bob.leave();
    const erasure = casino.admin.post(`/v1/players/${ada.playerId}/erasure`);
    expect((await refused(erasure, 409, 'player_active')).detail).toContain(`round ${round.id} to end`);
    await cyd.finish(await cyd.view(round));
    await wallet.paidUp();
    expect([ada, bob, cyd].map((seat) => wallet.story(seat))).toEqual([
      ['debit 1000 bet', 'credit 1000', 'credit 0 closed'],
      ['debit 500 bet', 'credit 500', 'credit 0 closed'],
      ['debit 1000 bet', 'credit 2000 closed'],
    ]);
  });
});

describe('a session', () => {
  it('needs a token, which no answer and no row shows', async () => {
    const [table, player] = [await wallet.table(), await wallet.player()];
    await invalid(wallet.trySit(table, player, { walletToken: undefined }), '/walletToken');
    const { text, body } = await wallet.trySit(table, player, { walletToken: 'top-secret' }).expect(201);
    wallet.fail('credit', { fail: 500 }, Infinity);
    await new Seat(casino, body).deal('AS 9H KD 9C');
    const rows = await casino.sql(
      'SELECT s::text FROM sessions s UNION ALL SELECT t::text FROM wallet_transactions t',
    );
    expect(text + JSON.stringify(rows)).not.toContain('top-secret');
  });

  it.each([
    [{ refuse: 'token_expired' }, 403, { code: 'wallet_refused', reason: 'token_expired' }],
    [{ fail: 500 }, 503, { code: 'wallet_unavailable' }],
  ])('is not opened if the wallet answers %j', async (fault, status, problem) => {
    const [table, player] = [await wallet.table(), await wallet.player()];
    const open = () => wallet.trySit(table, player).set('Idempotency-Key', player.id);
    wallet.fail('balance', fault);
    expect(await bodyOf(open(), status)).toMatchObject(problem);
    expect((await casino.auditor.read(`/v1/sessions?playerId=${player.id}`)).data).toEqual([]);
    const session = await bodyOf(open(), 201);
    expect(wallet.calls.at(-1).body.sessionId).toBe(session.id);
    wallet.fail('balance', fault);
    expect(await bodyOf(open(), 201)).toEqual(session);
  });

  it('is renewed in mid-round while the wallet is down, and stakes with its new token', async () => {
    const seat = await wallet.sit();
    const round = await seat.deal('5S 7H 6D TC KS');
    wallet.intercept = () => ({ fail: 500 });
    const { tableId, playerId } = seat.session;
    const renewed = new Seat(
      casino,
      await bodyOf(wallet.trySit({ id: tableId }, { id: playerId }, { walletToken: 'new' }), 200),
    );
    wallet.intercept = undefined;
    await renewed.act(round, 'double');
    await (await casino.renew(renewed)).bet();
    const tokens = wallet.calls.filter(({ type, body }) => type === 'debit' && body.playerId === playerId);
    expect(tokens.map(({ body }) => body.walletToken)).toEqual([`token of ${playerId}`, 'new', 'new']);
  });

  it('asks after a deposit, and tells the stream', async () => {
    const seat = await wallet.sit(undefined, 500);
    const stream = await Stream.open(seat);
    await stream.snapshot();
    await refused(seat.tryBet(), 402, 'insufficient_funds');
    wallet.setBalance(wallet.calls.at(-1).body.externalId, 9000);
    expect(await seat.balance()).toBe(500);
    expect(await bodyOf(casino.operator.post(`/v1/sessions/${seat.id}/balance`), 200)).toMatchObject({
      id: seat.id,
      balance: 9000,
    });
    await stream.until(({ type, balance }) => type === 'balance_changed' && balance === 9000);
    await seat.leave();
    await refused(seat.post(`/v1/sessions/${seat.id}/balance`), 409, 'session_ended');
  });

  it('at a table that Pitboss funds ignores a token, and calls nobody', async () => {
    const calls = wallet.calls.length;
    const session = await bodyOf(wallet.trySit(await casino.table(), await casino.player()), 201);
    const seat = new Seat(casino, session);
    await seat.playRound();
    expect((await bodyOf(seat.post(`/v1/sessions/${seat.id}/balance`), 200)).balance).toBe(
      await seat.balance(),
    );
    expect(wallet.calls).toHaveLength(calls);
  });
});
