import { useCasino } from '../support';

const casino = useCasino();
const now = () => new Date(casino.now()).toISOString();

/** Each gives the path of a list, and a way to add its nth entry, whose `reason` is n. */
const LISTS = {
  "a table's changes": async () => {
    const table = await casino.table();
    const add = (n) => casino.changeTable(table, { minBet: 200 * n, reason: `${n}` });
    return { path: `/v1/tables/${table.id}/changes`, add };
  },
  "a player's changes": async () => {
    const path = `/v1/players/${(await casino.player()).id}`;
    const add = (n) => casino.admin.patch(path, { status: n % 2 ? 'blocked' : 'active', reason: `${n}` });
    return { path: `${path}/changes`, add };
  },
  'operational events': async () => {
    const add = (n) => casino.admin.patch('/v1/operator', { hints: n % 2 === 0, reason: `${n}` });
    return { path: '/v1/operational-events', add };
  },
};

describe.each(Object.entries(LISTS))('the list of %s', (_, make) => {
  it('has a heading, also when it is empty', async () => {
    const [{ path }, { id, name }] = [await make(), await casino.auditor.read('/v1/operator')];
    const report = await casino.auditor.read(`${path}?to=2020-01-01`);
    expect(report).toEqual({
      operatorId: id,
      operatorName: name,
      timeZone: 'UTC',
      from: null,
      to: '2020-01-01T00:00:00.000Z',
      at: expect.any(String),
      data: [],
      nextCursor: null,
    });
    expect(Date.parse(report.at)).toBeCloseTo(casino.now(), -5);
  });

  it('covers a period, from its start to before its end, in pages', async () => {
    const [{ path, add }, start] = [await make(), now()];
    for (const n of [1, 2, 3, 4]) {
      await casino.passTime(1);
      await add(n);
    }
    const all = (await casino.auditor.readAll(`${path}?from=${start}`)).filter(({ reason }) => reason);
    expect(all.map(({ reason }) => reason)).toEqual(['4', '3', '2', '1']);
    const period = await casino.auditor.readAll(`${path}?from=${all[2].at}&to=${all[0].at}`, 1);
    expect(period.filter(({ reason }) => reason)).toEqual(all.slice(1, 3));
  });
});
