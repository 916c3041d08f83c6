import { OperatorsService } from '../src/keys/operators.service';
import { bodyOf, Casino, invalid, refused, Seat, useCasino } from './support';
import { useOwnWallet } from './support/own-wallet';

const withKey = async (casino: Casino) => casino.as((await casino.key('publishable')).secret);

describe('play money', () => {
  const casino = useCasino();
  const declare = (code, body) => casino.admin.put(`/v1/currencies/${code}`, { decimals: 2, ...body });

  it('shows on tables and wallets, takes no stack, and is funded by Pitboss', async () => {
    const tables = [await casino.guestTable(), await casino.table(), await casino.table({ currency: 'USD' })];
    expect(tables.map(({ playMoney }) => playMoney)).toEqual([true, true, false]);
    const seat = await casino.sit(tables[0]);
    for (const currency of ['FUN', 'USD'])
      await casino.tryTransfer({ id: seat.playerId }, { amount: 1, currency });
    const wallets = await seat.readAll(`/v1/players/${seat.playerId}/wallets`);
    expect(wallets.map(({ playMoney }) => playMoney)).toEqual([true, true, false]);
    await refused(seat.tryBet(1000, { stack: 'AS 9H KS 9C' }), 422, 'sandbox_only');
    const table = { name: 'Beans', currency: 'BEANS', minBet: 100, maxBet: 200 };
    await invalid(casino.admin.post('/v1/tables', { ...table, mode: 'sandbox' }), '/mode');
    await invalid(casino.admin.post('/v1/tables', { ...table, funding: 'operator' }), '/funding');
  });

  it('is never made of real money, nor turned into it', async () => {
    await bodyOf(declare('REAL', {}), 201);
    await bodyOf(declare('PLAY', { playMoney: true }), 201);
    for (const code of ['USD', 'XAU', 'REAL'])
      await refused(declare(code, { playMoney: true }), 409, 'already_exists');
    for (const code of ['PLAY', 'FUN'])
      await refused(declare(code, { playMoney: false }), 409, 'already_exists');
    for (const code of ['USD', 'REAL', 'NEW'])
      await invalid(declare(code, { guestBalance: 1 }), '/guestBalance');
    await refused(casino.admin.get('/v1/currencies/NEW'), 404, 'not_found');
  });

  it.each(['TOYS', 'FUN'])('%s has the guestBalance of its last declaration', async (code) => {
    await declare(code, { playMoney: true });
    for (const guestBalance of [700, 900, null]) {
      await bodyOf(declare(code, { guestBalance }), 200);
      expect(await casino.admin.read(`/v1/currencies/${code}`)).toEqual({
        code,
        decimals: 2,
        playMoney: true,
        guestBalance,
      });
    }
  });
});

describe('a guest', () => {
  const casino = useCasino();
  const trySeat = (table, more = {}) => casino.publishable.post('/v1/guests', { tableId: table.id, ...more });
  const seat = async (table, more = {}) => new Seat(casino, await bodyOf(trySeat(table, more), 201));
  const back = (guest, table) => seat(table, { guestSecret: guest.session.guestSecret });
  const withdraw = ({ playerId: id }, amount) =>
    bodyOf(casino.tryTransfer({ id }, { type: 'withdrawal', currency: 'BEANS', amount }), 201);
  const wallet = useOwnWallet(casino);
  beforeAll(async () => void (casino.publishable = await withKey(casino)));

  it('plays at once, and comes back by their secret alone, at any table for guests', async () => {
    const [table, other] = [await casino.guestTable(), await casino.guestTable()];
    const guest = await seat(table, { displayName: 'Ada' });
    expect(guest.session).toMatchObject({ currency: 'BEANS', balance: 5000 });
    const { balance, bets } = await guest.playRound();
    expect(bets[0].displayName).toBe('Ada');
    expect((await back(guest, other)).session).toMatchObject({
      playerId: guest.playerId,
      tableId: other.id,
      balance,
    });
    expect((await seat(table, { displayName: 'Ada' })).playerId).not.toBe(guest.playerId);

    const { externalId } = await casino.operator.read(`/v1/players/${guest.playerId}`);
    expect(externalId).toMatch(/^guest:[0-9a-f]{32}$/);
    await invalid(trySeat(table, { guestSecret: externalId }), '/guestSecret');
    expect((await casino.reconcile()).balanced).toBe(true);
  });

  it('is made once for one secret, also when it comes twice at once', async () => {
    const table = await casino.guestTable();
    const twice = await Promise.all([1, 2].map(() => seat(table, { guestSecret: 'pbg_'.padEnd(47, 'x') })));
    expect(twice.map(({ session }) => session)).toMatchObject([
      { balance: 5000 },
      { id: twice[0].id, balance: 5000 },
    ]);
  });

  it('is raised only below the minimum, and never lowered', async () => {
    const table = await casino.guestTable();
    const guest = await seat(table);
    await withdraw(guest, 4900);
    expect((await back(guest, table)).session.balance).toBe(100);
    await withdraw(guest, 1);
    expect((await back(guest, table)).session.balance).toBe(5000);
    await casino.tryTransfer({ id: guest.playerId }, { currency: 'BEANS', amount: 1000 });
    expect((await back(guest, await casino.guestTable({ minBet: 10_000 }))).session.balance).toBe(6000);
  });

  it('with an open bet is not raised, and does not leave it', async () => {
    const table = await casino.guestTable({ seating: 'shared', bettingSeconds: 300 });
    const guest = await seat(table);
    await guest.bet(5000, { ready: false });
    const { guestSecret } = guest.session;
    const problem = await refused(
      trySeat(await casino.guestTable(), { guestSecret }),
      409,
      'player_already_seated',
    );
    expect((await back(guest, { id: problem.tableId })).session).toMatchObject({ id: guest.id, balance: 0 });
  });

  it('can be blocked, or exclude themselves', async () => {
    const table = await casino.guestTable();
    const { playerId, guestSecret } = (await seat(table)).session;
    await bodyOf(casino.operator.patch(`/v1/players/${playerId}`, { status: 'blocked' }), 200);
    await refused(trySeat(table, { guestSecret }), 409, 'player_blocked');
    const guest = await seat(table);
    await bodyOf(guest.post(`/v1/players/${guest.playerId}/exclusions`, { permanent: true }), 201);
    await refused(trySeat(table, { guestSecret: guest.session.guestSecret }), 409, 'player_excluded');
  });

  it('sees and sits at no other table', async () => {
    await casino.admin.put('/v1/currencies/TOYS', { decimals: 2, playMoney: true });
    const open = await casino.guestTable();
    for (const currency of ['USD', 'FUN', 'TOYS'])
      await refused(trySeat(await casino.table({ currency })), 404, 'not_found');
    const listed = await casino.publishable.readAll('/v1/tables');
    expect([listed[0].id, new Set(listed.map(({ currency }) => currency))]).toEqual([
      open.id,
      new Set(['BEANS']),
    ]);
  });

  it("never plays from the operator's wallet", async () => {
    const declare = (guestBalance) =>
      bodyOf(casino.admin.put('/v1/currencies/FUN', { decimals: 2, guestBalance }), 200);
    const [funded, plain] = [await wallet.table(), await casino.table()];
    await declare(5000);
    await refused(trySeat(funded), 404, 'not_found');
    const listed = (await casino.publishable.readAll('/v1/tables')).map(({ id }) => id);
    expect([funded, plain].map(({ id }) => listed.includes(id))).toEqual([false, true]);
    await declare(undefined);
  });

  it("cannot use up the idempotency keys of the operator's servers", async () => {
    await bodyOf(trySeat(await casino.guestTable()).set('Idempotency-Key', 'order 1'), 201);
    await bodyOf(
      casino.operator.post('/v1/players', { externalId: 'own' }).set('Idempotency-Key', 'order 1'),
      201,
    );
  });

  it('loses their token with the key, and keeps their secret', async () => {
    const [table, key] = [await casino.guestTable(), await casino.key('publishable')];
    const guest = new Seat(
      casino,
      await bodyOf(casino.as(key.secret).post('/v1/guests', { tableId: table.id }), 201),
    );
    await bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
    await refused(guest.tryBet(), 401, 'unauthenticated');
    expect((await back(guest, table)).id).toBe(guest.id);
  });

  it('needs a key whose record is of format 2, which shuts older programs out', async () => {
    const operators = casino.app.get(OperatorsService);
    const { id, adminKey } = await operators.create('New');
    const own = await new Casino().connect(casino.url, adminKey);
    const leastVersion = async () => (await operators.list()).find((each) => each.id === id).leastVersion;
    await own.guestTable();
    expect(await leastVersion()).toBe(1);
    expect((await own.key('publishable')).secret).toMatch(/^pbp_/);
    expect(await leastVersion()).toBe(2);
  });
});

describe('new guests', () => {
  const casino = useCasino({ PITBOSS_GUESTS_PER_HOUR: '3', PITBOSS_TRUSTED_PROXIES: '1' });

  it('are bounded for each address and for the operator, and returning ones are not', async () => {
    const [key, table, closed] = [
      await withKey(casino),
      await casino.guestTable(),
      await casino.guestTable(),
    ];
    await casino.changeTable(closed, { status: 'closed' });
    const from = (n, more = {}) =>
      key.post('/v1/guests', { tableId: table.id, ...more }).set('X-Forwarded-For', `192.0.2.${n}`);
    await refused(from(1, { tableId: closed.id }), 409, 'table_closed');
    const { guestSecret } = await bodyOf(from(1), 201);
    await casino.passTime(600);
    const { headers } = await from(1).expect(429);
    expect(Number(headers['retry-after'])).toBeCloseTo(3000, -2);

    const crowd = await Promise.all([2, 3, 4, 5, 6].map((n) => from(n)));
    expect(crowd.map(({ status }) => status).sort()).toEqual([201, 201, 429, 429, 429]);
    await bodyOf(from(1, { guestSecret }), 201);
    await casino.passTime(3001);
    await bodyOf(from(1), 201);
    await refused(from(7), 429, 'rate_limited');
  });
});
