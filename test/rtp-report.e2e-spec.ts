import { Recovery } from '../src/games/recovery';
import { rollUp, writeRounds } from './reports/support';
import { bodyOf, invalid, refused, useCasino } from './support';

const casino = useCasino();
const WIN = 'TS 9H KD 9C';
const LOSS = 'TS TH 8D KC';
const RENO_RTP = 99.571499;
const SHORT_PAY_RTP = 98.453088;

const reno = (settings = {}) => casino.table({ preset: 'reno', betStep: 10, ...settings });
const play = (seat, stack, amount = 1000) => seat.playRound(amount, { stack });

async function reportOn(table, period = {}) {
  const { data } = await casino.auditor.read(
    `/v1/reports/rtp?${new URLSearchParams({ tableId: table.id, ...period })}`,
  );
  expect(data).toHaveLength(1);
  return data[0];
}

function addRounds(table, count: number, wagered: number, returned: number) {
  const alike = `SELECT $1::text AS table_id, NULL::text AS player_id, now() AS at, $3::bigint AS staked, $4::bigint AS returned
    FROM generate_series(1, $2)`;
  return writeRounds(casino, alike, [table.id, count, wagered, returned]);
}

describe('the report on return to player', () => {
  it('sums the settled rounds, and keeps void and open ones out of the return', async () => {
    const table = await reno();
    const seat = await casino.sit(table);
    await seat.act(await seat.deal('6S 6H 5D TC TD TH'), 'double');
    await play(seat, LOSS, 3000);
    const voided = await seat.deal(WIN, 500);
    await bodyOf(casino.admin.post(`/v1/rounds/${voided.id}/void`, { reason: 'Test' }), 200);
    await seat.deal(WIN, 700);

    expect(await reportOn(table)).toMatchObject({
      tableId: table.id,
      currency: 'FUN',
      rounds: 2,
      wagered: 4000,
      staked: 5000,
      returned: 4000,
      voids: 1,
      voidStaked: 500,
      voidReturned: 500,
      actualRtpPercent: 75,
      theoreticalRtpPercent: RENO_RTP,
      flagged: false,
    });
  });

  it('judges each round by the rules that it opened with, weighted by its bets', async () => {
    const table = await reno();
    const seat = await casino.sit(table);
    const opened = await seat.deal(WIN, 1000);
    await casino.changeTable(table, { rules: { doubleOn: 'any', blackjackPays: '6:5' } });
    await seat.finish(opened);
    await play(seat, LOSS, 3000);
    await casino.changeTable(table, { rules: { blackjackPays: '1:1' } });

    expect(await reportOn(table)).toMatchObject({
      theoreticalRtpPercent: expect.closeTo((RENO_RTP + 3 * SHORT_PAY_RTP) / 4, 5),
      versions: [
        { version: 1, rounds: 1, wagered: 1000, theoreticalRtpPercent: RENO_RTP },
        { version: 2, rounds: 1, wagered: 3000, theoreticalRtpPercent: SHORT_PAY_RTP },
      ],
    });
  });

  it('takes rounds by when they finished, from inclusive and to exclusive', async () => {
    const table = await reno();
    const seat = await casino.sit(table);
    const opened = await seat.deal(WIN);
    await casino.passTime(1);
    const { finishedAt } = await seat.finish(opened);
    const justAfter = new Date(Date.parse(finishedAt) + 1).toISOString();

    expect((await reportOn(table, { from: finishedAt, to: justAfter })).rounds).toBe(1);
    expect((await reportOn(table, { from: justAfter })).rounds).toBe(0);
    expect(await reportOn(table, { to: finishedAt })).toMatchObject({
      rounds: 0,
      staked: 0,
      actualRtpPercent: null,
      confidenceInterval: null,
      flagged: false,
    });
  });

  it.each([
    ['always wins', WIN, 200],
    ['never wins', LOSS, 0],
  ])('flags a table whose player %s', async (_, stack, actualRtpPercent) => {
    const table = await reno();
    const seat = await casino.sit(table);
    for (let round = 0; round < 12; round++) await play(seat, stack);
    expect(await reportOn(table)).toMatchObject({ actualRtpPercent, flagged: true });
  });

  it('says when there is too little play for an interval', async () => {
    const table = await reno();
    const isTooLittle = async () => (await reportOn(table)).confidenceInterval.tooLittlePlay;
    await addRounds(table, 7, 100, 100);
    expect(await isTooLittle()).toBe(true);
    await addRounds(table, 3, 100, 100);
    expect(await isTooLittle()).toBe(false);
    await addRounds(table, 1, 10_000, 10_000);
    expect(await isTooLittle()).toBe(true);
  });

  it('flags a gain of 5% over even bets, and not the same gain from one large bet', async () => {
    const [even, uneven] = [await reno(), await reno()];
    await addRounds(even, 10_000, 100, 105);
    await addRounds(uneven, 9500, 100, 100);
    await addRounds(uneven, 1, 50_000, 100_000);

    const [ofEven, ofUneven] = [await reportOn(even), await reportOn(uneven)];
    expect(ofEven).toMatchObject({
      actualRtpPercent: 105,
      flagged: true,
      standardErrorPercent: expect.closeTo(1.1, 1),
    });
    expect(ofEven.confidenceInterval).toEqual({
      confidencePercent: 99,
      tooLittlePlay: false,
      lowPercent: expect.closeTo(RENO_RTP - 2.576 * ofEven.standardErrorPercent, 2),
      highPercent: expect.closeTo(RENO_RTP + 2.576 * ofEven.standardErrorPercent, 2),
    });
    expect(ofUneven).toMatchObject({
      actualRtpPercent: 105,
      flagged: false,
      standardErrorPercent: expect.closeTo(5.6, 1),
    });
  });

  it('gives sums past 2^53 to the last digit, and leaves a name as it is', async () => {
    const table = await reno({ name: '"\\u000012" <b>' });
    await addRounds(table, 10_001, 10 ** 12, 10 ** 12 - 1);
    await rollUp(casino);
    const { text, body } = await casino.auditor.get(`/v1/reports/rtp?tableId=${table.id}`);
    expect(text).toContain('"staked":10001000000000000,"returned":10000999999989999,');
    expect(body.data[0].name).toBe(table.name);
  });

  it("lists all of an operator's tables by pages, and says what it assumes", async () => {
    for (let tables = 0; tables < 4; tables++) await reno();
    const ids = (await casino.admin.readAll('/v1/tables')).map(({ id }) => id);
    expect((await casino.admin.readAll('/v1/reports/rtp', 3)).map(({ tableId }) => tableId)).toEqual(ids);
    expect((await casino.admin.read('/v1/reports/rtp')).note).toMatch(/assumes the best play/);
  });

  it("is for an operator's own admins and auditors", async () => {
    const table = await reno();
    const stranger = (await casino.neighbour()).admin;
    expect((await stranger.read('/v1/reports/rtp')).data).toEqual([]);
    await refused(stranger.get(`/v1/reports/rtp?tableId=${table.id}`), 404, 'not_found');
    await refused(stranger.get(`/v1/tables/${table.id}/odds`), 404, 'not_found');
    await refused(casino.operator.get('/v1/reports/rtp'), 403, 'forbidden');
    await refused((await casino.sit(table)).get('/v1/reports/rtp'), 403, 'forbidden');
  });

  it('refuses a period that is no period', async () => {
    await invalid(casino.auditor.get('/v1/reports/rtp?from=yesterday'), '/from');
    await invalid(casino.auditor.get('/v1/reports/rtp?from=2026-02-01&to=2026-01-01'), '/to');
  });
});

describe('voids', () => {
  const casino = useCasino();

  it("are counted by cause, so that bets taken back do not hide an admin's", async () => {
    const table = await casino.sharedTable({ preset: 'reno' });
    const seat = await casino.sit(table);
    const open = () => seat.bet(1000, { ready: false });
    for (let times = 0; times < 5; times++)
      await seat.delete(`/v1/rounds/${(await open()).id}/bets`).expect(200);
    for (const bet of [open, () => seat.deal(WIN)]) {
      await casino.admin.post(`/v1/rounds/${(await bet()).id}/void`, { reason: 'Test' }).expect(200);
    }
    await seat.deal(WIN);
    await casino.app.get(Recovery).run();

    const { data } = await casino.auditor.read('/v1/reports/rtp');
    expect(data).toMatchObject([{ voids: 8, voidsByCause: { admin: 2, no_bets: 5, recovered: 1 } }]);
  });
});
