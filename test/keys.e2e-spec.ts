import { OperatorsService } from '../src/keys/operators.service';
import { bodyOf, inBothOrders, invalid, refused, Seat, useCasino } from './support';

const casino = useCasino();

it('shows a secret once', async () => {
  const key = await bodyOf(casino.admin.post('/v1/keys', { role: 'Auditor', name: 'Test lab' }), 201);
  expect(key).toMatchObject({ id: expect.stringMatching(/^key_/), role: 'auditor', name: 'Test lab' });
  const { secret, ...listed } = key;
  expect((await casino.admin.read('/v1/keys')).data[0]).toEqual(listed);
  await casino.as(secret).read('/v1/tables');
  await invalid(casino.admin.post('/v1/keys', { role: 'dealer', name: 'x' }), '/role');
});

it.each(['admin', 'operator', 'auditor'])('tells an %s key its own name and role', async (role) => {
  const { secret, ...key } = await casino.key(role);
  expect(await casino.as(secret).read('/v1/keys/current')).toEqual({
    ...key,
    lastUsedAt: expect.any(String),
  });
  await bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
});

it('stops a revoked key, and the tokens that it issued, while their round waits for a new token', async () => {
  const key = await casino.key('operator');
  const server = casino.as(key.secret);
  const ids = { tableId: (await casino.table()).id, playerId: (await casino.player()).id };
  const seat = new Seat(casino, await bodyOf(server.post('/v1/sessions', ids), 201));
  expect(seat.session.keyId).toBe(key.id);
  const round = await seat.deal('TS 9H KD 9C');

  await casino.admin.delete(`/v1/keys/${key.id}`).expect(204);
  await refused(server.get('/v1/tables'), 401, 'unauthenticated');
  await refused(seat.tryAct(round, 'stand'), 401, 'unauthenticated');
  expect((await (await casino.renew(seat)).act(round, 'stand')).balance).toBe(101_000);
});

describe('the last admin key', () => {
  /** A new operator's only key, since these tests revoke admins. */
  async function firstAdmin() {
    const client = casino.as((await casino.app.get(OperatorsService).create('Another')).adminKey);
    const [{ id }] = await client.readAll('/v1/keys');
    return { id, client };
  }

  it('cannot be revoked', async () => {
    const { id, client } = await firstAdmin();
    await refused(client.delete(`/v1/keys/${id}`), 409, 'last_admin_key');
  });

  it('is kept even when two admins revoke each other at once', () =>
    inBothOrders(async (send) => {
      const first = await firstAdmin();
      const second = await bodyOf(first.client.post('/v1/keys', { role: 'admin', name: 'Second' }), 201);
      const answers = await send(
        first.client.delete(`/v1/keys/${second.id}`),
        casino.as(second.secret).delete(`/v1/keys/${first.id}`),
      );
      expect(answers.filter(({ status }) => status === 204)).toHaveLength(1);
      return answers.findIndex(({ status }) => status === 204);
    }));
});
