import { bodyOf, invalid, useCasino } from '../support';
import { exportLines, voidRound } from './history';

// Two days of play, with one round that runs across the midnight between them.

const casino = useCasino();
let start, midnight, overnight, early;

const query = (period) => new URLSearchParams(period).toString();
const totals = async (period = {}) => (await casino.reconcile(period)).currencies[0];
const rtp = async (period = {}) => (await casino.auditor.read(`/v1/reports/rtp?${query(period)}`)).data[0];

async function rows(name, period = {}) {
  const text = await casino.download(`/v1/audit/${name}.csv?${query(period)}`);
  const [columns, ...lines] = text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return lines.map((cells) => Object.fromEntries(cells.map((cell, index) => [columns[index], cell])));
}

async function mark() {
  await casino.passTime(1);
  const time = new Date(casino.now()).toISOString();
  await casino.passTime(1);
  return time;
}

beforeAll(async () => {
  start = await mark();
  const player = await bodyOf(casino.operator.post('/v1/players', { externalId: '007' }), 201);
  await casino.tryTransfer(player, { amount: 100_000, reference: '12345678901234567890' }).expect(201);
  const seat = await casino.sit(await casino.sharedTable({ preset: 'reno', name: '1-2' }), { player });
  early = await seat.playRound(100, { stack: 'TS TH 8D KC' });
  const takenBack = await seat.bet(200, { ready: false });
  await seat.delete(`/v1/rounds/${takenBack.id}/bets`).expect(200);
  await voidRound(casino, await seat.deal('TS 9H KD 9C', 400), 'Test');
  overnight = await seat.deal('6S 6H 5D TC TD TH', 800);
  midnight = await mark();
  await seat.act(overnight, 'double');
  await casino.tryTransfer(player, { type: 'withdrawal', amount: 50 }).expect(201);
  await seat.deal('TS 9H KD 9C', 3200);
});

describe('a reconciliation of a period', () => {
  it('counts the money that moved in it, and closes with what the next one opens with', async () => {
    expect(await casino.reconcile({ from: start, to: midnight })).toMatchObject({
      balanced: true,
      from: start,
      to: midnight,
      checked: { rounds: 4 },
      currencies: [
        {
          openingBalances: 0,
          deposits: 100_000,
          withdrawals: 0,
          adjustments: 0,
          staked: 1500,
          returned: 600,
          openStakes: 800,
          balances: 99_100,
        },
      ],
    });
    expect(await casino.reconcile({ from: midnight })).toMatchObject({
      balanced: true,
      to: null,
      checked: { rounds: 2, entries: (await rows('ledger-entries', { from: midnight })).length },
      currencies: [
        {
          openingBalances: 99_100,
          deposits: 0,
          withdrawals: 50,
          adjustments: 0,
          staked: 4000,
          returned: 3200,
          openStakes: 3200,
          balances: 98_250,
        },
      ],
    });
    expect(await totals({ to: start })).toMatchObject({ deposits: 0, staked: 0, openStakes: 0, balances: 0 });
  });

  it('ends in the year 9999 at the latest', async () => {
    const { to } = await casino.auditor.read('/v1/audit/reconciliation?to=9999-12-31T23:59:59-23:59');
    expect(to).toBe('9999-12-31T23:59:59.999Z');
  });

  it('counts a stake that lay on the table all through it', async () => {
    const to = new Date(Date.parse(midnight) + 1).toISOString();
    expect(await totals({ from: midnight, to })).toMatchObject({
      staked: 0,
      openStakes: 800,
      balances: 99_100,
    });
  });

  it('finds fault with the rounds that were open in it, and with no others', async () => {
    const ids = [early.id, overnight.id];
    const shift = (by) => casino.sql('UPDATE rounds SET staked = staked + $2 WHERE id = ANY ($1)', [ids, by]);
    const faulty = async (period) =>
      (await casino.reconcile(period)).disagreements.map(({ roundId }) => roundId);
    await shift(1);
    const found = [
      await faulty({ to: start }),
      await faulty({ to: midnight }),
      await faulty({ from: midnight }),
    ];
    await shift(-1);
    expect(found).toEqual([[], ids, [overnight.id]]);
  });
});

it('lists transfers by time and by key', async () => {
  const amounts = async (filter) =>
    (await casino.auditor.readAll(`/v1/transfers?${query(filter)}`, 1)).map(({ amount }) => amount);
  const [{ keyId, createdAt }] = await casino.auditor.readAll('/v1/transfers');
  expect(await amounts({ from: createdAt })).toEqual([50]);
  expect(await amounts({ from: start, to: createdAt })).toEqual([100_000]);
  expect(await amounts({ keyId })).toEqual([50, 100_000]);
  expect(await amounts({ keyId: (await casino.admin.read('/v1/keys/current')).id })).toEqual([]);
});

describe('the export by date', () => {
  it('is the range of the log that holds the records of the period', async () => {
    const all = (await exportLines(casino)).slice(0, -1);
    for (const period of [
      { since: start, until: midnight },
      { since: midnight },
      { until: all[5].record.at },
    ]) {
      const { since = '', until = '9' } = period;
      const wanted = all.filter(({ record }) => record.at >= since && record.at < until);
      const lines = await exportLines(casino, `?${query(period)}`);
      expect(lines.slice(0, -1)).toEqual(wanted);
      expect(lines.at(-1)).toMatchObject({
        from: wanted[0].index,
        checkpoint: { size: wanted.at(-1).index + 1 },
      });
    }
    expect(await exportLines(casino, '?since=9999-12-31')).toMatchObject([{ from: all.length }]);
  });

  it('misses no record that was logged a little out of the order of time', async () => {
    const own = await casino.neighbour();
    const { operatorId, size } = (await own.auditor.read('/v1/audit/checkpoint')).checkpoint;
    const times = ['01T23:50:00', '01T23:59:58', '02T00:00:01', '01T23:59:59', '02T00:00:02', '02T00:10:00'];
    await casino.sql(
      `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
       SELECT $1, 'key_changed', 'key_1', sha256(time::bytea), '', '{"at":"2100-01-' || time || '.000Z"}' FROM unnest($2::text[]) AS time`,
      [operatorId, times],
    );
    const timesIn = async (period) =>
      (await exportLines(own, `?${query(period)}`)).slice(0, -1).map(({ index }) => times[index - size]);
    expect(await timesIn({ since: '2100-01-01', until: '2100-01-02' })).toEqual(times.slice(0, 4));
    expect(await timesIn({ since: '2100-01-02' })).toEqual(times.slice(2));
  });

  it.each([
    ['from=2026-01-01', '/from', /use since/],
    ['from=1&since=2026-01-01', '/since', /only one/],
    ['to=1&until=2026-01-01', '/until', /only one/],
    ['since=2026-01-02&until=2026-01-01', '/until', /Swap/],
  ])('refuses %s', async (asked, pointer, advice) => {
    expect(
      (await invalid(casino.auditor.get(`/v1/audit/export?${asked}`), pointer)).errors[0].detail,
    ).toMatch(advice);
  });
});

describe('the three reports', () => {
  const sum = (list, column) => list.reduce((total, row) => total + Number(row[column]), 0);

  it("differ in their sums as the auditor's guide says", async () => {
    const [books, file, report] = [await totals(), await rows('rounds'), await rtp()];
    expect([books.staked, sum(file, 'staked'), report.staked]).toEqual([5500, 5300, 1700]);
    expect(books.staked).toBe(sum(file, 'staked') + sum(file, 'takenBack'));
    expect(books.returned).toBe(sum(file, 'returned') + sum(file, 'takenBack'));
    const stakedIn = (status) =>
      sum(
        file.filter((row) => row.status === status),
        'staked',
      );
    expect([report.staked, report.voidStaked]).toEqual([stakedIn('settled'), stakedIn('void')]);
    expect(file.map(({ voidCause }) => voidCause)).toEqual(['', 'no_bets', 'admin', '', '']);
  });

  it('date a round by its opening in the file, and by its end in the RTP report', async () => {
    expect((await rows('rounds', { to: midnight })).at(-1)).toMatchObject({
      roundId: overnight.id,
      staked: '1600',
    });
    expect([(await rtp({ to: midnight })).staked, (await rtp({ from: midnight })).staked]).toEqual([
      100, 1600,
    ]);
  });
});

it("writes the operator's own text so that a spreadsheet keeps it, if asked", async () => {
  const [[plain], [kept]] = [await rows('ledger-entries'), await rows('ledger-entries', { keepText: true })];
  expect(plain).toMatchObject({ externalId: '007', reference: '12345678901234567890' });
  expect(kept).toEqual({ ...plain, externalId: '"=""007"""', reference: '"=""12345678901234567890"""' });
  expect((await rows('rounds', { keepText: true }))[0].tableName).toBe('"=""1-2"""');
});
