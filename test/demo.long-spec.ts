import request from 'supertest';
import { bodyOf, Casino, Instance, newEmbeddedDatabase, refused, Seat } from './support';

describe('the demo', () => {
  const casino = new Casino();
  let settings, instance: Instance;
  const start = async () => (casino.url = (instance = await Instance.start(settings)).url);
  const names = async (path) => (await casino.admin.readAll(path)).map(({ name }) => name).sort();

  async function visit(path = '/play/demo') {
    const { headers } = await request(casino.url).get(path).expect(303);
    const [, id, token] = /\d\/play#session=(\w+)&token=([\w-]+)$/.exec(
      new URL(headers.location, casino.url + path).href,
    );
    return new Seat(casino, { ...(await casino.as(token).read(`/v1/sessions/${id}`)), token });
  }

  function useNewDemo() {
    beforeAll(async () => {
      settings = await newEmbeddedDatabase();
      await casino.connect(await start());
    });
    afterAll(() => instance?.stop());
  }

  describe('while it is open', () => {
    useNewDemo();

    it('prints a link that seats a guest with play money, and logs no secret', async () => {
      const link = new URL(/http\S+\/play\/demo\b/.exec(instance.stderr)[0]);
      const guest = await visit(link.pathname);
      expect(guest.session).toMatchObject({ currency: 'DEMO', balance: 100_000 });
      await refused(guest.tryBet(1000, { stack: 'AS 9H KS 9C' }), 422, 'sandbox_only');
      expect((await guest.playRound()).status).toBe('settled');
      expect(instance.logs()).not.toMatch(/pb[kts]_/);
      expect((await request(casino.url).get('/')).text).toContain('href="play/demo"');
    });

    it('seats visitors who come together as two guests, and lets one bet behind', async () => {
      const [front, back] = await Promise.all([visit('/play/demo/shared'), visit('/play/demo/shared')]);
      await casino.changeTable({ id: front.session.tableId }, { bettingSeconds: 300 });
      await front.bet({ box: 1, amount: 500 });
      const { bets } = await back.bet({ box: 1, amount: 500, behind: true });
      expect(new Set(bets.map((bet) => bet.displayName)).size).toBe(2);
    });

    it('never gives a guest who has left to another visitor', async () => {
      const first = await visit();
      await first.playRound();
      await first.leave();
      const second = await visit();
      expect(second.playerId).not.toBe(first.playerId);
      expect([second.session.balance, await second.readAll('/v1/rounds')]).toEqual([100_000, []]);
    });

    it('gives a browser a secret that does no more than a publishable key', async () => {
      const { headers } = await request(casino.url).get('/play/demo').accept('text/html').expect(303);
      const { key, table } = Object.fromEntries(new URLSearchParams(headers.location.split('#')[1]));
      await bodyOf(casino.as(key).post('/v1/guests', { tableId: table }), 201);
      await refused(casino.as(key).get('/v1/players'), 403, 'forbidden');
    });

    it('has the online preset, with two side bets', async () => {
      const guest = await visit();
      const { preset, sideBets } = await guest.read(`/v1/tables/${guest.session.tableId}`);
      expect([preset, ...sideBets.map(({ kind }) => kind)]).toEqual(['online', 'pairs', 'three_card']);
      const { bets } = await guest.playRound({ amount: 500, sideBets: { pairs: 100, three_card: 100 } });
      expect(bets[0].staked).toBe(700);
    });

    it('makes nothing twice, even after its table was renamed', async () => {
      const { tableId } = (await visit()).session;
      await casino.changeTable({ id: tableId }, { name: 'Renamed' });
      const before = [await names('/v1/tables'), await names('/v1/keys')];
      await instance.stop();
      await start();
      expect([await names('/v1/tables'), await names('/v1/keys')]).toEqual(before);
      expect((await visit()).session.tableId).toBe(tableId);
    });
  });

  describe('once its key is revoked', () => {
    useNewDemo();

    it('is shut for good', async () => {
      const { keyId } = (await visit()).session;
      await bodyOf(casino.admin.delete(`/v1/keys/${keyId}`), 204);
      await refused(request(casino.url).get('/play/demo'), 404, 'not_found');
      await instance.stop();
      await start();
      await refused(request(casino.url).get('/play/demo'), 404, 'not_found');
      expect(instance.stderr).not.toContain('/play/demo');
    });
  });
});
