import { bodyOf, invalid, refused, useCasino } from './support';

const casino = useCasino();
const walletsOf = async ({ id }) => (await casino.operator.read(`/v1/players/${id}/wallets`)).data;

describe('a transfer', () => {
  it('moves money in and out of the wallet of its currency', async () => {
    const player = await casino.player({ balance: 0 });
    expect(await walletsOf(player)).toEqual([]);
    const deposit = { type: 'deposit', currency: 'JPY', amount: 5000, reference: 'in' };
    const made = await bodyOf(casino.tryTransfer(player, deposit), 201);
    expect(made).toMatchObject({ ...deposit, id: expect.stringMatching(/^trf_/), balance: 5000 });
    expect(made.keyId).toMatch(/^key_/);
    await casino.tryTransfer(player, { type: 'withdrawal', currency: 'jpy', amount: 2000 }).expect(201);
    expect(await walletsOf(player)).toMatchObject([{ currency: 'JPY', currencyDecimals: 0, balance: 3000 }]);
    expect(await casino.ledger(player.id)).toMatchObject([
      { type: 'deposit', amount: 5000, balanceAfter: 5000, transferId: made.id, roundId: null, betId: null },
      { type: 'withdrawal', amount: -2000, balanceAfter: 3000 },
    ]);
    expect((await casino.operator.read('/v1/transfers?reference=in')).data).toEqual([made]);
  });

  it('is made once for its reference, even by twins that arrive together', async () => {
    const player = await casino.player({ balance: 0 });
    const transfer = { amount: 700, reference: 'twins' };
    const answers = await Promise.all([1, 2, 3, 4].map(() => casino.tryTransfer(player, transfer)));
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 200, 200, 201]);
    for (const answer of answers) expect(answer.body).toEqual(answers[0].body);
    expect(await walletsOf(player)).toMatchObject([{ balance: 700 }]);
  });

  it('is refused when its reference names another', async () => {
    const [player, other] = [await casino.player(), await casino.player()];
    const transfer = { amount: 700, reference: 'taken' };
    await casino.tryTransfer(player, transfer).expect(201);
    for (const change of [{ amount: 701 }, { type: 'withdrawal' }, { currency: 'USD' }]) {
      await refused(casino.tryTransfer(player, { ...transfer, ...change }), 409, 'already_exists');
    }
    await refused(casino.tryTransfer(other, transfer), 409, 'already_exists');
  });

  it('cannot overdraw, and a repeat is answered even when the wallet has been emptied', async () => {
    const player = await casino.player({ balance: 1000 });
    const withdrawal = { type: 'withdrawal', amount: 1000, reference: 'all' };
    await refused(casino.tryTransfer(player, { ...withdrawal, amount: 1001 }), 402, 'insufficient_funds');
    await refused(casino.tryTransfer(player, { ...withdrawal, currency: 'EUR' }), 402, 'insufficient_funds');
    await casino.tryTransfer(player, withdrawal).expect(201);
    await casino.tryTransfer(player, withdrawal).expect(200);
    expect(await walletsOf(player)).toMatchObject([{ currency: 'FUN', balance: 0 }]);
  });

  it.each([0, -5, 10 ** 12 + 1, 1e308, true, null, [1]])('of %j is refused', async (amount) => {
    await invalid(casino.tryTransfer(await casino.player(), { amount }), '/amount');
  });

  it.each(['10.50', 10.5])('of %j is refused with a word on smallest units', async (amount) => {
    const { errors } = await invalid(casino.tryTransfer(await casino.player(), { amount }), '/amount');
    expect(errors[0].detail).toMatch(/smallest unit/);
  });

  it('takes no balance past 10^15, though a win may', async () => {
    const player = await casino.player();
    await casino.sql('UPDATE wallets SET balance = $1 WHERE player_id = $2', [10 ** 15 - 5, player.id]);
    await invalid(casino.tryTransfer(player, { amount: 6 }), '/amount');
    await casino.tryTransfer(player, { amount: 5 }).expect(201);
    const seat = await casino.sit(undefined, { player });
    expect((await seat.deal('AS 6H KD 5C')).balance).toBe(10 ** 15 + 1500);
  });
});

describe('the ledger', () => {
  it('has each stake and return of a round, never netted, with the balance after it', async () => {
    const seat = await casino.sit(undefined, { balance: 5000 });
    const round = await seat.act(await seat.act(await seat.deal('5S AH 6D 7C KS'), 'insure'), 'double');
    const of = { roundId: round.id, betId: round.bets[0].id, transferId: null, currency: 'FUN' };
    expect(await casino.ledger(seat.playerId)).toMatchObject([
      { type: 'deposit', amount: 5000, balanceAfter: 5000 },
      { type: 'stake', amount: -1000, balanceAfter: 4000, ...of },
      { type: 'stake', amount: -500, balanceAfter: 3500, ...of },
      { type: 'stake', amount: -1000, balanceAfter: 2500, ...of },
      { type: 'payout', amount: 4000, balanceAfter: 6500, ...of },
    ]);
  });

  it('has two sides to every movement, which sum to zero', async () => {
    await (await casino.sit()).playRound();
    const sides = await casino.sql(
      'SELECT DISTINCT count(*)::int AS sides, sum(amount)::int AS sum FROM ledger_postings GROUP BY entry_id',
    );
    expect(sides).toEqual([{ sides: 2, sum: 0 }]);
  });
});

describe('a stake is checked before any return', () => {
  it.each([
    ['a natural', 'AS 6H KD 5C'],
    ['a loser', 'TS KH 9D AC'],
  ])('for a bet on %s', async (_, stack) => {
    const seat = await casino.sit(undefined, { balance: 998 });
    await refused(seat.tryBet(1000, { stack }), 402, 'insufficient_funds');
    expect((await seat.read('/v1/rounds')).data).toEqual([]);
    expect(await casino.ledger(seat.playerId)).toHaveLength(1);
  });

  it.each([
    ['double', '5S 7H 6D TC KS'],
    ['double', '5S 7H 6D TC 2S'],
    ['split', 'AS 7H AD TC KS KD'],
    ['insure', 'TS AH 9D KC'],
  ])('to %s on %s', async (type, stack) => {
    const seat = await casino.sit(undefined, { balance: 1499 });
    const round = await seat.deal(stack);
    expect(round.decisions[0].actions).toContain(type);
    await refused(seat.tryAct(round, type), 402, 'insufficient_funds');
    expect(await seat.view(round)).toEqual({ ...round, events: [] });
    await casino.tryTransfer({ id: seat.playerId }, { amount: 501 }).expect(201);
    expect((await seat.act(round, type)).status).toBe('settled');
  });

  it('against the wallet as it is now, after a withdrawal in mid-round', async () => {
    const seat = await casino.sit(undefined, { balance: 2000 });
    const round = await seat.deal('5S 7H 6D TC KS');
    await casino.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', amount: 1 }).expect(201);
    await refused(seat.tryAct(round, 'double'), 402, 'insufficient_funds');
    expect((await seat.act(round, 'hit')).balance).toBe(2999);
  });

  it('for a player who has no wallet in the currency', async () => {
    await refused((await casino.sit(undefined, { balance: 0 })).tryBet(), 402, 'insufficient_funds');
  });
});

it("a wallet shows its own player's stakes until their round ends", async () => {
  const table = await casino.sharedTable();
  const [ada, bob] = [await casino.sit(table), await casino.sit(table)];
  const openStakesOf = async (seat) =>
    (await seat.read(`/v1/players/${seat.session.playerId}/wallets`)).data[0].openStakes;
  const { id } = await ada.bet({ amount: 500 });
  expect([await openStakesOf(ada), await openStakesOf(bob)]).toEqual([500, 0]);
  await bodyOf(ada.delete(`/v1/rounds/${id}/bets`), 200);
  expect(await openStakesOf(ada)).toBe(0);

  const seat = await casino.sit(await casino.table());
  const split = await seat.act(await seat.deal('8S 6H 8D TC TS TD 9C'), 'split');
  expect(await openStakesOf(seat)).toBe(2000);
  await seat.act(await seat.act(split, 'stand'), 'stand');
  expect(await openStakesOf(seat)).toBe(0);
});
