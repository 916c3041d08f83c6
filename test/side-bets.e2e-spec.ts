import { bodyOf, invalid, refused, Stream, useCasino, useOwnWallet } from './support';
import { limitReached, setLimit, usedBy } from './protection/support';

const casino = useCasino();
const wallet = useOwnWallet(casino);

const offer = (kind, more = {}) => ({ kind, minBet: 50, maxBet: 500, ...more });
const sideBets = [offer('pairs'), offer('dealer_bust')];
const both = { amount: 1000, sideBets: { dealer_bust: 50, pairs: 100 } };
/** A mixed pair stands on 20, and the dealer busts with three cards. */
const ALL_WIN = 'KS 6H KD TC 9C';
const tryTable = (settings) =>
  casino.admin.post('/v1/tables', { name: 'Side', currency: 'FUN', minBet: 100, maxBet: 1000, ...settings });
const sumsOf = (round) =>
  casino.sql(
    `SELECT kind, status, bets, staked::int, returned::int FROM round_side_bets WHERE round_id = $1
     UNION ALL SELECT 'main', status, NULL, staked::int, returned::int FROM rounds WHERE id = $1 ORDER BY kind`,
    [round.id],
  );

afterEach(async () => expect((await casino.reconcile()).balanced).toBe(true));

describe("a table's side bets", () => {
  it('are shown with every line, and a change replaces them and is in the history', async () => {
    const table = await casino.table({ sideBets: [offer('pairs', { pays: { mixed: 5 } })] });
    expect(table.sideBets).toEqual([offer('pairs', { pays: { perfect: 25, coloured: 12, mixed: 5 } })]);
    expect((await casino.changeTable(table, { sideBets: table.sideBets })).version).toBe(1);
    expect((await casino.changeTable(table, { name: 'Other' })).sideBets).toEqual(table.sideBets);
    expect((await casino.changeTable(table, { sideBets: [offer('pairs')] })).sideBets[0].pays.mixed).toBe(6);
    await casino.changeTable(table, { sideBets: [] });
    const changes = await casino.auditor.readAll(`/v1/tables/${table.id}/changes`);
    expect(changes.map(({ after }) => after.sideBets[0]?.pays.mixed)).toEqual([undefined, 6, 5]);
  });

  it.each([
    ['/sideBets/0/kind', [offer('jackpot')]],
    ['/sideBets/1/kind', [offer('pairs'), offer('pairs')]],
    ['/sideBets/0/maxBet', [offer('pairs', { maxBet: 49 })]],
    ['/sideBets/0/pays/flush', [offer('pairs', { pays: { flush: 5 } })]],
    ['/sideBets/0/pays/royal', [offer('pairs', { pays: { royal: 5 } })]],
    ['/sideBets/0/pays/mixed', [offer('pairs', { pays: { mixed: 0 } })]],
    ['/sideBets/0/pays/mixed', [offer('pairs', { pays: { mixed: 1.5 } })]],
    ['/sideBets/0/pays', [offer('pairs', { maxBet: 1e6, pays: { mixed: 1e6 + 1 } })]],
    ['/sideBets/0/pays', [offer('dealer_bust', { maxBet: 1e12 })]],
    ['/sideBets', { pairs: 100 }],
  ])('are refused at %s for %j', (pointer, sideBets) => invalid(tryTable({ sideBets }), pointer));

  it('add to the most that a round can cost the house', async () => {
    const [plain, withSideBets] = [
      await bodyOf(tryTable({}), 201),
      await bodyOf(tryTable({ sideBets }), 201),
    ];
    expect([plain.maxLiability, withSideBets.maxLiability]).toEqual([
      3 * 4000,
      3 * (4000 + 500 * (25 + 250)),
    ]);
  });

  it('stay with an open round when the table changes', async () => {
    const table = await casino.sharedTable({ sideBets });
    const [ada, bob] = await casino.sitMany(table, 2);
    await ada.bet(1000, { stack: 'TS KS 6H 9D KD TC 9C' });
    await casino.changeTable(table, { sideBets: [offer('pairs', { pays: { mixed: 1 } })] });
    await refused(bob.tryBet(both, { tableVersion: 2 }), 409, 'table_changed');
    expect((await bob.bet(both)).bets[1].sideBets[0]).toMatchObject({ line: 'mixed', returned: 700 });
  });
});

describe('a side bet', () => {
  it('is staked with its bet, is paid in its turn, and is in the books apart from the main game', async () => {
    const seat = await casino.sit(await casino.table({ sideBets }));
    const dealt = await seat.deal(ALL_WIN, both);
    expect(dealt.bets[0].sideBets).toEqual([
      { kind: 'pairs', amount: 100, line: 'mixed', returned: 700 },
      { kind: 'dealer_bust', amount: 50, line: null, returned: 0 },
    ]);
    expect([dealt.balance, await sumsOf(dealt)]).toMatchObject([99_550, [{ kind: 'main' }]]);

    const round = await seat.act(dealt, 'stand');
    const sums = { staked: 1150, returned: 2850 };
    expect([round.bets[0], await seat.read(`/v1/sessions/${seat.id}`)]).toMatchObject([sums, sums]);
    const [, ...entries] = await casino.ledger(seat.playerId);
    expect(entries.map(({ amount }) => amount)).toEqual([-1000, -100, -50, 700, 2000, 150]);
    expect(await sumsOf(round)).toEqual([
      { kind: 'dealer_bust', status: 'settled', bets: 1, staked: 50, returned: 150 },
      { kind: 'main', status: 'settled', bets: null, staked: 1000, returned: 2000 },
      { kind: 'pairs', status: 'settled', bets: 1, staked: 100, returned: 700 },
    ]);
  });

  it('is refused for its kind, its amount or the balance, and then nothing is staked', async () => {
    const seat = await casino.sit(await casino.table({ sideBets }), { balance: 1149 });
    const tryWith = (sideBets) => seat.tryBet({ amount: 1000, sideBets }, { stack: ALL_WIN });
    await invalid(tryWith({ three_card: 100 }), '/bets/0/sideBets/three_card');
    await invalid(tryWith({ jackpot: 100 }), '/bets/0/sideBets/jackpot');
    await invalid(tryWith({ pairs: '100' }), '/bets/0/sideBets/pairs');
    await invalid(tryWith([100]), '/bets/0/sideBets');
    for (const pairs of [49, 501]) {
      const problem = await refused(tryWith({ pairs }), 422, 'bet_out_of_limits');
      expect(problem).toMatchObject({ sideBet: 'pairs', minBet: 50, maxBet: 500 });
    }
    await refused(tryWith(both.sideBets), 402, 'insufficient_funds');
    expect(await seat.balance()).toBe(1149);
  });

  it('counts against a limit, unless it is voided', async () => {
    const seat = await casino.sit(await casino.table({ sideBets }));
    await setLimit(seat, { kind: 'stake', period: 'month', amount: 1200 });
    await limitReached(seat.tryBet({ amount: 1000, sideBets: { pairs: 201 } }));
    const round = await seat.deal(ALL_WIN, both);
    expect(await usedBy(seat)).toEqual({ stake: 1150 });
    await bodyOf(casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Test' }), 200);
    expect([await usedBy(seat), await seat.balance()]).toEqual([{ stake: 100 }, 100_600]);
  });

  it('comes back with a bet that is taken back, or whose front bet is', async () => {
    const [ada, bob] = await casino.sitMany(
      await casino.sharedTable({ sideBets, rules: { maxBetsPerBox: 2 } }),
      3,
    );
    const round = await ada.bet({ ...both, box: 1 });
    expect((await bob.bet({ ...both, box: 1, behind: true })).balance).toBe(98_850);
    await bodyOf(ada.delete(`/v1/rounds/${round.id}/bets`), 200);
    expect([await ada.balance(), await bob.balance()]).toEqual([100_000, 100_000]);
    expect(await sumsOf(round)).toMatchObject([{ kind: 'main', staked: 0 }]);
  });

  it("is in the one debit of its request, and its win is credited at once, at an operator's wallet", async () => {
    const seat = await wallet.sit(await wallet.table({ sideBets }));
    await seat.act(await seat.deal(ALL_WIN, both), 'stand');
    await wallet.paidUp(seat);
    expect(wallet.story(seat)).toEqual(['debit 1150 bet', 'credit 700', 'credit 2150 closed']);
  });

  it("can pay for a split at once, at an operator's wallet", async () => {
    const seat = await wallet.sit(await wallet.table({ sideBets }), 1200);
    const dealt = await seat.deal('9S 7H 9S TC KS KD', { amount: 1000, sideBets: { pairs: 100 } });
    await seat.finish(await seat.act(dealt, 'split'));
    await wallet.paidUp(seat);
    expect(wallet.story(seat)).toEqual([
      'debit 1100 bet',
      'credit 2600',
      'debit 1000 split',
      'credit 4000 closed',
    ]);
  });

  it('is told to the rest of the table by the stream, and is staked once however often it is sent', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable({ sideBets }), 2);
    const stream = await Stream.open(ada);
    await ada.bet(1000, { stack: 'TS KS 6H 9D KD TC 9C' });
    const send = () => bodyOf(bob.tryBet(both).set('Idempotency-Key', 'one side bet'), 201);
    const round = await send();
    expect([await send(), await bob.balance()]).toEqual([round, 99_550]);
    await stream.caughtUpWith(round);
    await stream.cut();
    expect(stream.events).toEqual(await casino.events(round));
    expect(stream.events).toContainEqual(
      expect.objectContaining({ type: 'side_bet_settled', line: 'mixed' }),
    );
  });

  it('tells no wallet and no balance of face-down cards until the round ends', async () => {
    const seat = await wallet.sit(await wallet.table({ sideBets, rules: { playerCards: 'face_down' } }));
    const dealt = await seat.deal(ALL_WIN, both);
    await wallet.paidUp(seat);
    expect([dealt.balance, wallet.story(seat)]).toEqual([98_850, ['debit 1150 bet']]);
    await seat.act(dealt, 'stand');
    await wallet.paidUp(seat);
    expect(wallet.story(seat)).toEqual(['debit 1150 bet', 'credit 2850 closed']);
  });
});

describe('the rules of engine 2', () => {
  it('debit a double for less at its amount', async () => {
    const seat = await wallet.sit(await wallet.table({ rules: { doubleForLess: true } }));
    const round = await seat.deal('5S 7H 6D TC KS');
    expect(round.decisions[0].maxAmount).toBe(1000);
    await refused(seat.tryAct(round, 'double', 1001), 422, 'bet_out_of_limits');
    await seat.act(round, 'double', 333);
    await wallet.paidUp(seat);
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'debit 333 double', 'credit 2666 closed']);
  });

  it('ask for early surrender at a shared table, and decline it for a player who is too slow', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable({ rules: { surrender: 'early' } }), 2);
    await ada.bet(1000, { stack: 'TS TH KC 6S 6H AC' });
    const round = await bob.bet(1000);
    expect(round.decisions.map(({ kind }) => kind)).toEqual(['early_surrender', 'early_surrender']);
    await bob.act(round, 'surrender');
    await casino.passTime(301);
    await refused(ada.tryAct(round, 'surrender'), 409, 'decision_closed');
    expect([await ada.balance(), await bob.balance()]).toEqual([99_000, 99_500]);
  });

  it('take a Charlie away again with null', async () => {
    const table = await casino.table({ rules: { charlie: 6 } });
    expect((await casino.changeTable(table, { rules: { charlie: null } })).rules.charlie).toBeNull();
  });
});
