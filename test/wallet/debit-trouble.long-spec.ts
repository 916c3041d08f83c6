import {
  bodyOf,
  describeOnServer,
  keyed,
  refused,
  useCasino,
  useOwnWallet,
  useTwin,
  waitFor,
} from '../support';

const casino = useCasino();
const wallet = useOwnWallet(casino);
const statuses = async (seat) =>
  (await wallet.transactions(seat)).map(({ type, status }) => `${type} ${status}`).sort();

describe('a debit', () => {
  it.each([
    ['insufficient_funds', 402, { code: 'insufficient_funds' }],
    ['limit_reached', 403, { code: 'wallet_refused', reason: 'limit_reached' }],
  ])(
    'that is refused with %s leaves the decision open, and needs no rollback',
    async (code, status, problem) => {
      const seat = await wallet.sit();
      const round = await seat.deal('5S 7H 6D TC KS');
      wallet.fail('debit', { refuse: code });
      expect(await bodyOf(seat.tryAct(round, 'double'), status)).toMatchObject(problem);
      expect(await seat.view(round)).toMatchObject({
        lastSeq: round.lastSeq,
        decisions: round.decisions,
        balance: 99_000,
      });
      expect(await statuses(seat)).toEqual(['debit confirmed', 'debit refused']);
      expect((await seat.act(round, 'double')).balance).toBe(102_000);
    },
  );

  it.each([
    ['a 500', { fail: 500 }],
    ['a redirect', { fail: 307, headers: { location: '/debit' } }],
    ['a 4xx with no code', { fail: 404, body: 'Not found' }],
    ['a code that is no word', { refuse: '<b>no</b>' }],
    ['a balance in quotes', { fail: 200, body: '{"balance":"5"}' }],
    ['a fraction', { fail: 200, body: '{"balance":10.5}' }],
    ['a balance past 2^53', { fail: 200, body: '{"balance":9007199254740993}' }],
    ['null', { fail: 200, body: 'null' }],
    ['nonsense', 'nonsense'],
    ['too much', 'too much'],
    ['no answer', 'drop'],
  ])('that gets %s is rolled back, and its repeat stakes once under a new id', async (_, fault) => {
    const seat = await wallet.sit();
    wallet.fail('debit', fault);
    const { body, headers } = await keyed(seat.tryBet(1000, { stack: 'TS 9H KD 9C' })).expect(503);
    expect([body.code, headers['retry-after']]).toEqual(['wallet_unavailable', '1']);
    expect(await seat.read(`/v1/sessions/${seat.id}`)).toMatchObject({
      currentRoundId: null,
      staked: 0,
      balance: 100_000,
    });
    const round = await bodyOf(keyed(seat.tryBet(1000, { stack: 'TS 9H KD 9C' })), 201);
    expect(await bodyOf(keyed(seat.tryBet(1000, { stack: 'TS 9H KD 9C' })), 201)).toEqual(round);
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'rollback 1000', 'debit 1000 bet']);
    expect(await statuses(seat)).toEqual(['debit confirmed', 'debit rolled_back', 'rollback confirmed']);
    expect([round.balance, wallet.moneyOf(seat)]).toEqual([99_000, 99_000]);
  });

  it('that takes too long is overtaken by its rollback', async () => {
    const seat = await wallet.sit();
    await wallet.paidUp();
    await wallet.set({ timeoutMs: 300 });
    const slow = wallet.stall('debit');
    await refused(seat.tryBet(), 503, 'wallet_unavailable').finally(() => wallet.set());
    // On a busy machine the debit may not even have arrived, and the stall would catch the next.
    wallet.intercept = undefined;
    await wallet.paidUp();
    slow.release();
    expect((await wallet.transactions(seat))[0]).toMatchObject({
      status: 'rolled_back',
      lastError: expect.stringContaining('300 ms'),
    });
    expect((await seat.deal('TS 9H KD 9C')).balance).toBe(99_000);
  });

  it('shows nothing while it waits, and its repeat is in flight', async () => {
    const seat = await wallet.sit();
    const slow = wallet.stall('debit');
    const first = bodyOf(keyed(seat.tryBet()), 201);
    const { roundId } = await slow.arrived;
    await refused(keyed(seat.tryBet()), 409, 'request_in_flight');
    await refused(seat.get(`/v1/rounds/${roundId}`), 404, 'not_found');
    expect(await statuses(seat)).toEqual(['debit pending']);
    slow.release();
    expect((await first).id).toBe(roundId);
  });

  it('is sent once for a double click with no key', async () => {
    const seat = await wallet.sit();
    const round = await seat.deal('5S 7H 6D TC KS');
    const answers = await Promise.all([1, 2, 3].map(() => seat.tryAct(round, 'double')));
    expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([
      201,
      'decision_closed',
      'decision_closed',
    ]);
    await wallet.paidUp();
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'debit 1000 double', 'credit 4000 closed']);
  });

  it.each([
    ['the deadline', () => casino.passTime(6), 2000],
    ['a stand', (seat, round) => seat.act(round, 'stand'), 2000],
    ['a void', (_, round) => casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Test' }), 1000],
  ])('for a double that %s overtakes is rolled back', async (_, overtake, returned) => {
    const seat = await wallet.sit(await wallet.table({ decisionSeconds: 300 }));
    const round = await seat.deal('TS 9H KD 9C');
    await casino.passTime(294);
    const slow = wallet.stall('debit');
    const late = refused(seat.tryAct(round, 'double'), 409, 'decision_closed');
    await slow.arrived;
    await overtake(seat, round);
    slow.release();
    await late;
    await wallet.paidUp();
    expect(await statuses(seat)).toEqual([
      'credit confirmed',
      'debit confirmed',
      'debit rolled_back',
      'rollback confirmed',
    ]);
    expect([wallet.moneyOf(seat), await seat.balance()]).toEqual([99_000 + returned, 99_000 + returned]);
  });

  it.each(['TS 9H KD 9C', 'AS 9H KD 9C'])(
    'for a bet that misses the deal of %s is rolled back, with no credit',
    async (stack) => {
      const table = await wallet.sharedTable();
      const [ada, bob] = [await wallet.sit(table), await wallet.sit(table)];
      const round = await ada.deal(stack);
      await casino.passTime(294);
      const slow = wallet.stall('debit');
      const late = refused(bob.tryBet(), 409, 'betting_closed');
      await slow.arrived;
      await casino.passTime(6);
      await waitFor('the deal', async () => (await ada.view(round)).status !== 'betting');
      slow.release();
      await late;
      await ada.finish(await ada.view(round));
      await wallet.paidUp();
      expect([wallet.story(bob), wallet.moneyOf(bob)]).toEqual([
        ['debit 1000 bet', 'rollback 1000'],
        100_000,
      ]);
    },
  );

  it('that outlives its time is rolled back, and is not played when its answer comes', async () => {
    const seat = await wallet.sit();
    const slow = wallet.stall('debit');
    const late = refused(seat.tryBet(), 503, 'wallet_unavailable');
    const { transactionId } = await slow.arrived;
    await casino.passTime(14);
    await wallet.paidUp(seat);
    slow.release({ fail: 200, body: '{"balance":99000}' });
    await late;
    expect(await wallet.transactions(seat)).toMatchObject([
      { status: 'rolled_back' },
      { debitId: transactionId },
    ]);
    expect(await seat.read(`/v1/sessions/${seat.id}`)).toMatchObject({
      currentRoundId: null,
      balance: 100_000,
    });
  });

  it('whose session ends meanwhile is rolled back, and counts as on its way back', async () => {
    const seat = await wallet.sit();
    const slow = wallet.stall('debit');
    const late = refused(seat.tryBet(), 409, 'session_ended');
    await slow.arrived;
    await seat.leave();
    wallet.fail('rollback', { fail: 500 }, Infinity);
    slow.release();
    await late;
    expect([wallet.moneyOf(seat), await seat.balance()]).toEqual([99_000, 100_000]);
  });
});

describeOnServer('two instances', () => {
  const twin = useTwin(casino);

  it('stake once for one key, and in order with the credits that the other sends', async () => {
    const seat = await wallet.sit(undefined, 1000);
    const slowDebit = wallet.stall('debit');
    const first = bodyOf(keyed(seat.tryBet(1000, { stack: 'AS 9H KD 9C' })), 201);
    await slowDebit.arrived;
    await refused(keyed(seat.at(twin).tryBet(1000, { stack: 'AS 9H KD 9C' })), 409, 'request_in_flight');
    const slowCredit = wallet.stall('credit');
    slowDebit.release();
    const round = await first;
    expect(await bodyOf(keyed(seat.at(twin).tryBet(1000, { stack: 'AS 9H KD 9C' })), 201)).toEqual(round);
    await slowCredit.arrived;
    const next = seat.at(twin).deal('TS 9H KD 9C', 2500);
    await seat.at(twin).balance();
    slowCredit.release();
    expect((await next).balance).toBe(0);
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'credit 2500 closed', 'debit 2500 bet']);
  });
});
