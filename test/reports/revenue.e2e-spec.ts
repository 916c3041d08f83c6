import { Chance } from '../../bench/support/chance';
import { voidRound } from '../evidence/history';
import { Casino, invalid, useCasino, useOwnWallet } from '../support';
import { addRounds, checkRandomReport, revenue, rollUp, SEED, setZone, stopRoller } from './support';

const WIN = 'TS 9H KD 9C';

const house = useCasino();
beforeAll(() => stopRoller(house));

/** An operator for the tests of one `describe`. */
function useOperator() {
  const casino = new Casino();
  beforeAll(async () => void (await casino.connect(house.url, (await house.neighbour()).admin.secret)));
  return casino;
}

describe.each(['pitboss', 'operator'])('the revenue of a table that is funded by %s', (funding) => {
  const casino = useOperator();
  const wallet = useOwnWallet(casino);

  it('holds side bets, bets behind and voids, and no bet that is open or was taken back', async () => {
    const sideBets = [{ kind: 'pairs', minBet: 1, maxBet: 500 }];
    const table = await casino.sharedTable({ funding, sideBets, rules: { maxBetsPerBox: 2 } });
    const cashier = funding === 'operator' ? wallet : casino;
    const [ada, bob] = [await cashier.sit(table), await cashier.sit(table)];
    const takeBack = async (seat, round) => seat.delete(`/v1/rounds/${round.id}/bets`).expect(200);

    await takeBack(ada, await ada.bet(100, { ready: false }));
    await ada.bet({ amount: 1000, box: 1, sideBets: { pairs: 10 } }, { stack: 'TS 9H TD 9C' });
    const behind = { box: 1, behind: true };
    await takeBack(bob, await bob.bet({ ...behind, amount: 700, sideBets: { pairs: 30 } }, { ready: false }));
    await ada.finish(await bob.bet({ ...behind, amount: 200 }));
    await ada.bet({ amount: 300, box: 1, sideBets: { pairs: 20 } }, { stack: WIN });
    await voidRound(casino, await bob.bet({ ...behind, amount: 400 }), 'Test');
    await ada.bet(5000, { ready: false });

    const counts = { currency: 'FUN', currencyDecimals: 2, rounds: 2, voids: 1 };
    for (const state of ['before the roll-up', 'after it']) {
      const rows = async (query) => [state, ...(await revenue(casino, query)).data];
      expect(await rows({})).toEqual([state, { ...counts, staked: 1930, returned: 3170, revenue: -1240 }]);
      expect(await rows({ playerId: ada.playerId })).toEqual([
        state,
        { ...counts, staked: 1330, returned: 2370, revenue: -1040 },
      ]);
      expect(await rows({ playerId: bob.playerId, groupBy: 'player,table' })).toEqual([
        state,
        { ...counts, tableId: table.id, playerId: bob.playerId, staked: 600, returned: 800, revenue: -200 },
      ]);
      await rollUp(house);
    }
  });
});

describe('the days of the report', () => {
  const casino = useOperator();
  const ZONES = [
    'Europe/Malta',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'America/Havana',
    'Pacific/Kiritimati',
  ];
  // Summer time ends at Lord Howe, by half an hour, on 5 October; in Malta on 26 October; and in Havana, which then has two midnights, on 2 November.
  const NIGHTS = ['2025-10-04T15:00Z', '2025-10-26T01:00Z', '2025-11-02T05:00Z'].map(Date.parse);

  it("are those of the operator's present zone, for any period and however far the roll-up has come", async () => {
    const chance = new Chance(SEED);
    const tables = [await casino.table(), await casino.table(), await casino.table({ currency: 'EUR' })];
    const plays = [];
    for (const timeZone of [...ZONES, 'Pacific/Pago_Pago']) {
      const more = Array.from({ length: 80 }, (_, n) => {
        const { id: tableId, currency } = chance.pick(tables);
        const at =
          chance.pick(NIGHTS) +
          900_000 * chance.between(-110, 110) +
          chance.pick([0, -1, chance.between(0, 899_999)]);
        const money = { staked: chance.between(1, 9999), returned: chance.between(0, 9999) };
        return {
          roundId: plays.length + n,
          tableId,
          currency,
          playerId: `ply_${chance.between(1, 4)}`,
          at,
          ...money,
        };
      });
      plays.push(...more);
      await addRounds(house, more);
      await setZone(casino, timeZone);
      for (const steps of [0, 1, 4, chance.pick([0, Infinity])]) {
        await rollUp(house, steps);
        for (let times = 0; times < 2; times++) await checkRandomReport(casino, chance, plays, timeZone);
      }
    }
    await rollUp(house);
    expect(
      await house.sql('SELECT time_zone, days_from FROM rollup_progress WHERE operator_id = $1', [
        (await revenue(casino)).operatorId,
      ]),
    ).toEqual([{ time_zone: 'Pacific/Pago_Pago', days_from: null }]);
    await checkRandomReport(casino, chance, plays, 'Pacific/Pago_Pago');
  });

  it('begin with the first of two midnights, and a date alone means such a day', async () => {
    const own = await house.neighbour();
    await setZone(own, 'America/Havana');
    const { id: tableId } = await own.table();
    const times = ['02T03:59:59.999', '02T04:00:00', '03T04:59:59.999', '03T05:00:00'];
    const round = (time, n) => ({
      tableId,
      playerId: 'ply_1',
      at: Date.parse(`2025-11-${time}Z`),
      staked: 10 ** n,
      returned: 0,
    });
    await addRounds(house, times.map(round));
    await rollUp(house);
    expect(await revenue(own, { from: '2025-11-02', to: '2025-11-03', groupBy: 'day' })).toMatchObject({
      operatorName: 'Neighbour',
      timeZone: 'America/Havana',
      from: '2025-11-02T04:00:00.000Z',
      to: '2025-11-03T05:00:00.000Z',
      data: [{ day: '2025-11-02', rounds: 2, revenue: 110 }],
    });
  });
});

describe('the report', () => {
  const casino = useOperator();
  let table;

  beforeAll(async () => {
    table = await casino.table();
    for (const seat of [await casino.sit(table), await casino.sit(await casino.table({ currency: 'JPY' }))])
      await seat.playRound();
    const old = (n) => ({
      tableId: table.id,
      playerId: `ply_${n % 3}`,
      at: Date.UTC(2025, 0, n),
      staked: 1,
      returned: 0,
    });
    await addRounds(house, [1, 1, 2, 3, 4].map(old));
  });

  it('names its operator, period and time, also when it is empty', async () => {
    const { id, name } = await casino.auditor.read('/v1/operator');
    const report = await revenue(casino, { to: '2020-01-01' });
    expect(report).toEqual({
      operatorId: id,
      operatorName: name,
      timeZone: 'UTC',
      from: null,
      to: '2020-01-01T00:00:00.000Z',
      at: expect.any(String),
      data: [],
      adjustments: [],
      nextCursor: null,
    });
    expect(Date.parse(report.at)).toBeLessThanOrEqual(house.now());
    expect((await revenue(await house.neighbour(), { tableId: table.id })).data).toEqual([]);
  });

  it.each(['', 'day', 'player,table', 'day&groupBy=Player'])(
    'comes in pages, when grouped by "%s"',
    async (groups) => {
      const path = `/v1/reports/revenue?groupBy=${groups}`;
      const { data } = await casino.operator.read(path);
      expect(data.length).toBeGreaterThan(1);
      expect(await casino.operator.readAll(path, 1)).toEqual(data);
    },
  );

  it('has the same rows as CSV, each with the heading', async () => {
    const text = await casino.download('/v1/reports/revenue.csv?groupBy=table&from=2026-01-01');
    const [columns, ...lines] = text
      .trim()
      .split('\r\n')
      .map((line) => line.split(','));
    const { data, operatorId } = await revenue(casino, { groupBy: 'table', from: '2026-01-01' });
    const asText = (row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, String(value)]));
    const rest = { operatorId, timeZone: 'UTC', from: '2026-01-01T00:00:00.000Z', to: '', day: '' };
    expect(data.map(({ currencyDecimals }) => currencyDecimals).sort()).toEqual([0, 2]);
    expect(
      lines.map((cells) => Object.fromEntries(cells.map((cell, n) => [columns[n], cell]))),
    ).toMatchObject(data.map((row) => ({ ...asText(row), ...rest })));
  });

  it('takes the widest period, and warns of an empty one', async () => {
    const widest = await revenue(casino, { from: '0002-01-01', to: '9999-12-31T23:59:59-23:59' });
    expect(widest.data).toEqual((await revenue(casino)).data);
    const empty = await revenue(casino, { from: '2025-01-01', to: '2025-01-01T00:00:00Z' });
    expect(empty).toMatchObject({ data: [], warnings: [{ code: 'empty_period' }] });
  });

  it.each([
    ['revenue?from=2026-02-30', '/from'],
    ['revenue?from=2026-02-01&to=2026-01-01', '/to'],
    ['revenue.csv?from=2026-02-01&to=2026-01-01', '/to'],
    ['revenue?groupBy=day,week', '/groupBy'],
    ['revenue?limit=10001', '/limit'],
    [`revenue?groupBy=day&cursor=${Buffer.from('2026-02-30 FUN').toString('base64url')}`, '/cursor'],
    [`revenue?groupBy=table&cursor=${Buffer.from('FUN').toString('base64url')}`, '/cursor'],
  ])('refuses %s', async (path, pointer) => {
    await invalid(casino.auditor.get(`/v1/reports/${path}`), pointer);
  });
});

describe('adjustments', () => {
  it('are shown apart from play, in the same groups and pages', async () => {
    const casino = await house.neighbour();
    const table = await casino.table();
    const seat = await casino.sit(table);
    const round = await seat.playRound(1000, { stack: WIN });
    const { data } = await revenue(casino, { groupBy: 'table' });
    const adjust = (more) =>
      casino.admin
        .post(`/v1/players/${seat.playerId}/adjustments`, {
          currency: 'FUN',
          reason: 'Test',
          reference: `${more.amount}`,
          ...more,
        })
        .expect(201);
    for (const more of [
      { amount: -300, roundId: round.id },
      { amount: 50 },
      { amount: -20 },
      { amount: 7, currency: 'JPY' },
    ])
      await adjust(more);

    const adjustments = [
      { currency: 'FUN', currencyDecimals: 2, tableId: null, count: 2, amount: 30 },
      { currency: 'JPY', currencyDecimals: 0, tableId: null, count: 1, amount: 7 },
      { currency: 'FUN', currencyDecimals: 2, tableId: table.id, count: 1, amount: -300 },
    ];
    expect(await revenue(casino, { groupBy: 'table' })).toEqual(
      expect.objectContaining({ data, adjustments }),
    );
    const first = await revenue(casino, { groupBy: 'table', limit: 1 });
    const rest = await revenue(casino, { groupBy: 'table', cursor: first.nextCursor });
    expect([...first.adjustments, ...rest.adjustments]).toEqual(adjustments);
    expect((await revenue(casino, { to: '2026-01-01' })).adjustments).toEqual([]);
    expect(await casino.download('/v1/reports/revenue.csv')).toMatch(
      /\nFUN,2,,,,1,0,1000,2000,-1000,3,-270,.*\r\nJPY,0,,,,0,0,0,0,0,1,7,/,
    );
  });
});
