import { randomUUID } from 'node:crypto';
import { exportLines } from './evidence/history';
import { bodyOf, inBothOrders, invalid, refused, Seat, Stream, useCasino, waitFor } from './support';

const casino = useCasino();

const inSeconds = (seconds) => new Date(casino.now() + seconds * 1000).toISOString();
const expiring = (seconds, role = 'operator', at = casino) =>
  bodyOf(at.admin.post('/v1/keys', { role, name: 'For a while', expiresAt: inSeconds(seconds) }), 201);
const tryRetire = (key, body = {}, at = casino) => at.admin.post(`/v1/keys/${key.id}/retirement`, body);
const retire = (key, body = {}, at = casino) => bodyOf(tryRetire(key, body, at), 200);
const shown = ({ id }) => casino.auditor.read(`/v1/keys/${id}`);
const isRefused = (key) => refused(casino.as(key.secret).get('/v1/tables'), 401, 'unauthenticated');

it.each([
  ['retired', (key) => retire(key)],
  ['expired', () => casino.passTime(61)],
])('lets a key that has %s open nothing, while all that it opened goes on', async (status, end) => {
  const key = await expiring(60);
  const server = casino.as(key.secret);
  const ids = { tableId: (await casino.table()).id, playerId: (await casino.player()).id };
  const seat = new Seat(casino, await bodyOf(server.post('/v1/sessions', ids), 201));
  const link = await bodyOf(server.post(`/v1/rounds/${(await seat.deal('AS 6H KD 5C')).id}/links`, {}), 201);
  const launch = await bodyOf(
    server.post('/v1/launches', { externalId: randomUUID(), tableId: ids.tableId }),
    201,
  );
  const round = await seat.deal('TS 9H KD 9C');

  await end(key);
  expect((await shown(key)).status).toBe(status);
  await refused(server.post('/v1/sessions', ids), 401, 'unauthenticated');
  // Past the time for which a token is remembered.
  await casino.passTime(10);
  expect((await seat.act(round, 'stand')).balance).toBe(102_500);
  await seat.playRound();
  const linked = casino.as(link.url.split('#link=')[1]);
  await linked.read('/v1/linked-round');
  expect((await casino.as(launch.url.split('#launch=')[1]).post('/v1/launched-session')).ok).toBe(true);

  await casino.admin.delete(`/v1/keys/${key.id}`).expect(204);
  await refused(seat.tryBet(), 401, 'unauthenticated');
  await refused(linked.get('/v1/linked-round'), 401, 'unauthenticated');
  expect((await shown(key)).status).toBe('revoked');
});

it("ends a retired key's own stream, and not those of its guests", async () => {
  const [page, staff] = [await casino.key('publishable'), await casino.key('auditor')];
  const tableId = (await casino.guestTable()).id;
  const tryGuest = () => casino.as(page.secret).post('/v1/guests', { tableId });
  const guest = new Seat(casino, await bodyOf(tryGuest(), 201));
  const own = await Stream.open(guest);
  const watching = await Stream.open(guest, {
    token: false,
    headers: { authorization: `Bearer ${staff.secret}` },
  });
  await retire(page);
  await retire(staff);
  await refused(tryGuest(), 401, 'unauthenticated');
  await watching.ended();
  await own.caughtUpWith(await guest.playRound());
  await own.cut();
});

it('gives a grace, which can be cut short but never drawn out', async () => {
  const key = await casino.key('operator');
  const { id: adminId } = await casino.admin.read('/v1/keys/current');
  const retiring = await retire(key, { graceSeconds: 3600 });
  expect(retiring).toMatchObject({ status: 'active', retiredByKeyId: adminId });
  expect(await retire(key, { graceSeconds: 7200 })).toEqual(retiring);
  await retire(key, { graceSeconds: 100 });
  await casino.as(key.secret).read('/v1/tables');
  await casino.passTime(101);
  await isRefused(key);
  await retire(key, { graceSeconds: 100 });
  await isRefused(key);
  await invalid(tryRetire(key, { graceSeconds: -1 }), '/graceSeconds');
  await invalid(
    casino.admin.post('/v1/keys', { role: 'admin', name: 'Late', expiresAt: inSeconds(-5) }),
    '/expiresAt',
  );
});

it('lists keys by their status, for auditors too', async () => {
  const at = await casino.neighbour();
  const keys = {
    expired: await expiring(30, 'admin', at),
    retired: await at.key('admin'),
    revoked: await expiring(30, 'admin', at),
  };
  await retire(keys.retired, {}, at);
  await at.admin.delete(`/v1/keys/${keys.revoked.id}`).expect(204);
  await casino.passTime(31);
  for (const [status, { id, name }] of Object.entries(keys))
    expect(await at.auditor.readAll(`/v1/keys?status=${status}`)).toMatchObject([{ id, name, status }]);
  expect((await at.auditor.readAll('/v1/keys')).map(({ status }) => status)).toEqual([
    'active',
    'active',
    'active',
  ]);
  expect(await at.auditor.readAll('/v1/keys?status=all')).toHaveLength(6);
});

it.each([
  ['an expiry', (at) => expiring(60, 'operator', at)],
  ['a retirement', async (at) => retire(await at.key('operator'), {}, at)],
])('%s signs nothing new, and shuts out the programs that would ignore it', async (_, use) => {
  const at = await casino.neighbour();
  const before = await exportLines(at);
  const needed = () =>
    casino.sql('SELECT least_version FROM operators WHERE id = $1', [before[0].record.operatorId]);
  expect(await needed()).toEqual([{ least_version: 1 }]);
  await use(at);
  expect(await needed()).toEqual([{ least_version: 2 }]);
  expect((await exportLines(at)).slice(before.length - 1, -1)).toMatchObject([
    { record: { formatVersion: 1, type: 'key_changed', change: 'created' } },
  ]);
});

it('keeps one admin key that never expires', async () => {
  const at = await casino.neighbour();
  const first = await at.admin.read('/v1/keys/current');
  await expiring(3600, 'admin', at);
  await retire(await at.key('admin'), { graceSeconds: 3600 }, at);
  await refused(tryRetire(first, {}, at), 409, 'last_admin_key');
  await refused(at.admin.delete(`/v1/keys/${first.id}`), 409, 'last_admin_key');

  let lasting = first;
  const staff = { admin: at.as((await expiring(3600, 'admin', at)).secret) };
  await inBothOrders(async (send) => {
    const next = await bodyOf(staff.admin.post('/v1/keys', { role: 'admin', name: 'Next' }), 201);
    const answers = await send(tryRetire(lasting, {}, staff), staff.admin.delete(`/v1/keys/${next.id}`));
    expect(answers.filter(({ body }) => body.code === 'last_admin_key')).toHaveLength(1);
    if (answers[0].ok) lasting = next;
    return answers.findIndex(({ ok }) => ok);
  });
});

it('notes the last use of a key once a minute, and keeps it through a restart', async () => {
  const key = await casino.key('operator');
  const use = () => casino.as(key.secret).read('/v1/tables');
  expect((await shown(key)).lastUsedAt).toBeNull();
  const before = inSeconds(0);
  await use();
  const { lastUsedAt: first } = await shown(key);
  expect([before <= first, first <= inSeconds(0)]).toEqual([true, true]);
  await casino.passTime(5);
  await use();
  expect((await shown(key)).lastUsedAt).toBe(first);

  await casino.passTime(60);
  await use();
  const { lastUsedAt } = await shown(key);
  expect(Date.parse(lastUsedAt) - Date.parse(first)).toBeGreaterThan(60_000);
  const stored = () => casino.sql('SELECT FROM key_uses WHERE key_id = $1 AND at = $2', [key.id, lastUsedAt]);
  await waitFor('the use to be stored', async () => (await stored()).length > 0);
  await casino.restart();
  expect((await shown(key)).lastUsedAt).toBe(lastUsedAt);
});
