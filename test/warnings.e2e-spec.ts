import document from '../openapi.json';
import { invalid, useCasino } from './support';
import { launchHolderAt, linkHolderAt, stage } from './support/stage';

const casino = useCasino();
const HOLDERS = {
  link: linkHolderAt,
  launch: launchHolderAt,
  publishable: async () => casino.as((await casino.key('publishable')).secret),
};
const codesIn = ({ headers }) =>
  [...(headers['pitboss-warning'] ?? '').matchAll(/(\w+); detail="[^"]+"/g)].map(([, code]) => code);
const routes = Object.entries(document.paths)
  .filter(([path]) => path.startsWith('/v1/'))
  .flatMap(([path, item]) =>
    Object.entries(item).map(([method, { parameters = [], 'x-roles': roles }]) => ({
      name: `${method.toUpperCase()} ${path}`,
      query: parameters.filter((parameter) => parameter.in === 'query'),
      roles,
    })),
  );

describe('a parameter that a route does not read', () => {
  it.each(routes.filter(({ query }) => query.length === 0))(
    'is warned of by $name',
    async ({ name, roles }) => {
      const { seat, send } = await stage(casino, name);
      const other = (await HOLDERS[roles[0]]?.(casino)) ?? seat;
      const answer = await send(roles.includes('admin') ? casino.admin : other, '_=1');
      expect([answer.ok, codesIn(answer)]).toEqual([true, ['parameter_ignored']]);
    },
  );

  it('is refused by every route that has others, but reconciliation', async () => {
    const accepted = [];
    const seat = await casino.sit();
    for (const { name, roles } of routes.filter(({ query }) => query.length > 0)) {
      const answer = await (roles.includes('admin') ? casino.admin : seat).get(
        `${name.split(' ')[1].replace('{id}', 'x')}?colour=red`,
      );
      if (answer.body.errors?.[0].pointer !== '/colour')
        accepted.push([name, answer.status, ...codesIn(answer)]);
    }
    expect(accepted).toEqual([['GET /v1/audit/reconciliation', 200, 'parameter_ignored']]);
  });

  it('is named in the body of a reconciliation, which could be taken for a filtered one', async () => {
    const path = '/v1/audit/reconciliation?tableId=tbl_1&form=2026-01-01&from=2026-01-02&to=2026-01-02';
    expect((await casino.auditor.read(path)).warnings).toEqual([
      {
        code: 'parameter_ignored',
        detail: 'tableId, form had no effect. This route takes only from and to in its query.',
      },
      expect.objectContaining({ code: 'empty_period' }),
    ]);
  });

  it('cannot write its own header', async () => {
    const answer = await casino.auditor.get('/v1/audit/checkpoint?a%0D%0Ab%22%E6%9D%8E=1').expect(200);
    expect(answer.headers['pitboss-warning']).toMatch(
      /^parameter_ignored; detail="a\?\?b\?\? had no effect[^"]+"$/,
    );
  });
});

it('warns of the body of a DELETE', async () => {
  const seat = await casino.sit();
  expect(codesIn(await seat.send('delete', `/v1/sessions/${seat.id}?a=1`, { box: 2 }).expect(204))).toEqual([
    'body_ignored',
    'parameter_ignored',
  ]);
});

it.each(
  routes.filter(({ query }) =>
    query.some(({ name, schema }) => name === 'to' && schema.format === 'date-time'),
  ),
)('$name warns of an empty period, and refuses one that runs backwards', async ({ name }) => {
  const { send } = await stage(casino, name);
  const get = (to) => send(casino.auditor, `from=2026-01-02&to=${to}`);
  const empty = await get('2026-01-02T00:00:00Z').expect(200);
  expect(codesIn(empty)).toEqual(['empty_period']);
  if (!name.endsWith('.csv')) expect(empty.body.warnings).toMatchObject([{ code: 'empty_period' }]);
  expect(codesIn(await get('2026-01-03').expect(200))).toEqual([]);
  await invalid(get('2026-01-01'), '/to');
});

describe('a bet request', () => {
  const unused = async (request) => {
    const answer = await request.expect(201);
    expect(answer.body.warnings?.map(({ code }) => code) ?? []).toEqual(codesIn(answer));
    return codesIn(answer);
  };

  it('without a bet is told that its seed and cut stay out of the shuffle, as they do', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 2);
    expect(await unused(ada.tryBet(1000, { clientSeed: 'first', ready: false }))).toEqual([]);
    const { id } = await bob.bet(1000, { clientSeed: 'last' });
    expect(await unused(ada.tryBet([], { clientSeed: 'x', cut: 50 }))).toEqual([
      'client_seed_unused',
      'cut_unused',
    ]);

    let round = await ada.view({ id });
    while (round.status !== 'settled') round = await bob.finish(await ada.finish(round));
    for (const seat of [ada, bob]) await seat.leave();
    expect(await casino.auditor.read(`/v1/shoes/${round.shoeId}`)).toMatchObject({
      clientSeeds: ['first', 'last'],
      cut: null,
    });
  });

  it('is told if the round has a cut or a stack already', async () => {
    const [ada, bob] = await casino.sitMany(await casino.sharedTable(), 2);
    const more = { cut: 50, stack: 'TS', ready: false };
    expect(await unused(ada.tryBet(1000, more))).toEqual([]);
    expect(await unused(bob.tryBet(1000, more))).toEqual(['cut_unused', 'stack_unused']);
  });

  it('is told that a private table does not wait', async () => {
    expect(await unused((await casino.sit()).tryBet(1000, { ready: false }))).toEqual(['ready_unused']);
  });
});
