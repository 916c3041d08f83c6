import { invalid, refused, useCasino, waitFor } from '../support';
import { plotOf, report, rowOf, trueCountAfter } from '../support/surveillance';

const casino = useCasino();
const shoe = { preset: 'las-vegas' };
const near = (value) => expect.closeTo(value, 1.9);

describe('the report on players', () => {
  it('has the money of each finished round, and what each mistake cost by the hint', async () => {
    const seat = await casino.sit(
      await casino.table({ ...shoe, sideBets: [{ kind: 'pairs', minBet: 100, maxBet: 100 }] }),
    );
    const eleven = await seat.deal('5S 6H 6D TC KS', { amount: 1000, sideBets: { pairs: 100 } });
    const { expectedValues } = await seat.read(`/v1/rounds/${eleven.id}/hint`);
    await seat.act(eleven, 'stand');
    await seat.act(await seat.deal('TS 9H KD 9C', 3000), 'stand');
    await casino.admin.post(`/v1/rounds/${(await seat.deal('TS 9H KD 9C', 500)).id}/void`, {
      reason: 'Test',
    });
    await seat.deal('TS 9H KD 9C');

    const { externalId } = await casino.admin.read(`/v1/players/${seat.playerId}`);
    expect(await rowOf(casino, seat)).toMatchObject({
      externalId,
      currency: 'FUN',
      rounds: 3,
      staked: 4600,
      net: 3900,
      decisions: 2,
      mistakes: 1,
      mistakeCostPercent: expect.closeTo(
        (100 * 1000 * (expectedValues.double - expectedValues.stand)) / 4500,
        3,
      ),
      countCorrelation: null,
      countPValue: null,
      flags: [],
    });
  });

  it('takes a period to the millisecond, and a table', async () => {
    const [first, second] = [await casino.table(), await casino.table()];
    const seat = await casino.sit(first);
    const rounds = [];
    for (const amount of [100, 200, 400]) {
      await casino.passTime(1);
      rounds.push(await seat.playRound(amount));
      await report(casino);
    }
    await seat.leave();
    await casino.passTime(1);
    await (await casino.sit(second, { player: { id: seat.playerId } })).playRound(800);

    const stakedIn = async (query) => (await rowOf(casino, seat, query))?.staked;
    const [, from, to] = rounds.map((round) => round.finishedAt);
    expect(await stakedIn({})).toBe(1500);
    expect(await stakedIn({ tableId: first.id })).toBe(700);
    expect(await stakedIn({ from })).toBe(1400);
    expect(await stakedIn({ from, to })).toBe(200);
    expect(await stakedIn({ from: new Date(Date.parse(from) + 1).toISOString(), to })).toBeUndefined();
  });

  it("reads a date in the operator's time zone, and keeps days apart", async () => {
    const other = await casino.neighbour();
    await other.admin.patch('/v1/operator', { timeZone: 'Etc/GMT-14' }).expect(200);
    const table = await other.table();
    const player = await other.player();
    // 10:00 in UTC is that zone's midnight.
    const midnight = new Date(casino.now() + 86_400_000).setUTCHours(10, 0, 0, 0);
    for (const [atMs, amount] of [
      [midnight - 600_000, 100],
      [midnight, 200],
      [midnight + 86_400_000, 400],
    ]) {
      await casino.passTime(Math.ceil((atMs - casino.now()) / 1000));
      const seat = await other.sit(table, { player });
      await seat.playRound(amount);
      await seat.leave();
    }
    const [from, to] = [1, 2].map((days) =>
      new Date(midnight + days * 86_400_000).toISOString().slice(0, 10),
    );
    const stakedIn = async (query) => (await rowOf(other, { playerId: player.id }, query)).staked;
    expect([
      await stakedIn({ to: from }),
      await stakedIn({ from, to }),
      await stakedIn({ from: to }),
    ]).toEqual([100, 200, 400]);
  });

  it('pages through one operator, newest player first, with a row for each currency', async () => {
    const other = await casino.neighbour();
    const [ada, bob] = await other.sitMany(await other.table(), 2);
    for (const seat of [ada, bob]) await seat.playRound();
    await ada.leave();
    await other.tryTransfer({ id: ada.playerId }, { amount: 5000, currency: 'USD' });
    await (
      await other.sit(await other.table({ currency: 'USD' }), { player: { id: ada.playerId } })
    ).playRound();

    const rows = [];
    for (let cursor = {}; cursor;) {
      const { data, nextCursor } = await report(other, { limit: 1, ...cursor });
      rows.push(...data.map(({ playerId, currency }) => [playerId, currency]));
      cursor = nextCursor && { cursor: nextCursor };
    }
    expect(rows).toEqual([
      [bob.playerId, 'FUN'],
      [ada.playerId, 'USD'],
      [ada.playerId, 'FUN'],
    ]);
    expect((await report(other, { flagged: true })).data).toEqual([]);
    expect((await report(other, { flagged: false })).data).toHaveLength(3);
    await refused(casino.admin.get(`/v1/reports/players?playerId=${ada.playerId}`), 404, 'not_found');
  });

  it.each([
    ['flag=cheat', '/flag'],
    ['flag=bot&flagged=false', '/flag'],
    ['cursor=abc', '/cursor'],
    ['from=2026-02-02&to=2026-02-01', '/to'],
  ])('refuses %s', (query, pointer) => invalid(casino.admin.get(`/v1/reports/players?${query}`), pointer));

  it('forgets an external id that is erased', async () => {
    const seat = await casino.sit(undefined, { balance: 1000 });
    await seat.act(await seat.deal('TS TH 8D 9C'), 'stand');
    await seat.leave();
    await rowOf(casino, seat);
    await casino.admin.post(`/v1/players/${seat.playerId}/erasure`, {}).expect(200);
    expect(await rowOf(casino, seat)).toMatchObject({ externalId: `erased:${seat.playerId}`, net: -1000 });
  });
});

describe('bets by count', () => {
  it('goes by the cards that each player saw, and withholds a shoe until it has retired', async () => {
    const table = await casino.sharedTable({
      ...shoe,
      rules: { playerCards: 'face_down', maxBetsPerBox: 2 },
    });
    const ada = await casino.sit(table);
    const rounds = [await ada.playRound([{ amount: 100 }, { amount: 200 }])];
    const bob = await casino.sit(table);
    // Bob sits one round out, and then bets behind Ada.
    const waiting = await ada.bet(100);
    await casino.passTime(300);
    await waitFor('the deal', async () => (await ada.view(waiting)).status !== 'betting');
    rounds.push(await ada.finish(await ada.view(waiting)));
    const { bets } = await ada.bet(100);
    let last = await bob.bet({ amount: 500, box: bets[0].box, behind: true });
    while (last.status === 'playing') last = await ada.finish(await bob.finish(last));

    expect(await plotOf(casino, ada)).toMatchObject({ points: [], groups: [], withheldRounds: 3 });
    for (const seat of [ada, bob]) await seat.leave();
    const pointsOf = async (seat, query?) =>
      (await plotOf(casino, seat, query)).points.map(({ trueCount, bet }) => [trueCount, bet]);
    expect(await pointsOf(ada)).toEqual([
      [0, 300],
      [near(trueCountAfter([rounds[0]])), 100],
      [near(trueCountAfter(rounds)), 100],
    ]);
    expect(await pointsOf(bob)).toEqual([
      [0, 0],
      [near(trueCountAfter([rounds[1]])), 500],
    ]);
    expect(await rowOf(casino, bob)).toMatchObject({
      rounds: 1,
      roundsSatOut: 1,
      countedRounds: 2,
      staked: 500,
    });
    expect(await plotOf(casino, bob, { limit: 1 })).toMatchObject({
      points: [{ bet: 500 }],
      hasEarlier: true,
      withheldRounds: 0,
    });
  });

  it('has nothing where each round is shuffled', async () => {
    const seat = await casino.sit();
    await seat.playRound();
    await seat.leave();
    expect(await plotOf(casino, seat)).toMatchObject({ currency: null, points: [], withheldRounds: 0 });
  });
});
