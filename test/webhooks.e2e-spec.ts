import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { bodyOf, Casino, describeOnServer, invalid, useCasino, waitFor } from './support';
import { idsAt, readFeed, webhookTo } from './support/feed';
import { useReceivers, verified } from './support/receiver';

const server = useCasino();
const receive = useReceivers();
let casino: Casino;
beforeEach(async () => void (casino = await server.neighbour()));
afterEach(() => server.sql('DELETE FROM webhooks'));

const byId = (a, b) => a.id.localeCompare(b.id);

it('posts each event from then on, signed, as the feed tells it', async () => {
  const table = await casino.table();
  const [all, rounds] = [await receive(), await receive()];
  const webhooks = [
    await webhookTo(casino, all),
    await webhookTo(casino, rounds, { types: ['round.finished'] }),
  ];
  await (await casino.sit(table)).playRound();
  await server.table();
  for (const webhook of webhooks) await webhook.caughtUp();

  const events = (await readFeed(casino)).events.slice(1);
  expect(all.calls.map((call) => verified(call, webhooks[0].secret)).sort(byId)).toEqual(events);
  expect(idsAt(all).sort()).toEqual(events.map(({ id }) => id));
  expect(rounds.calls.map((call) => verified(call, webhooks[1].secret))).toEqual(events.slice(-1));
  const schema = { $ref: '#/components/schemas/WebhookEvent' };
  expect(all.calls.filter(({ body }) => casino.contract.faultOf(schema, JSON.parse(body)))).toEqual([]);
  expect(await server.sql('SELECT FROM operators WHERE least_version > 1')).toEqual([]);
});

it('tells how a test went, and does not repeat one', async () => {
  const receiver = await receive();
  const webhook = await webhookTo(casino, receiver);
  const test = (key = randomUUID()) =>
    bodyOf(casino.admin.post(`${webhook.path}/test`).set('Idempotency-Key', key), 200);
  const key = randomUUID();
  for (const answer of [await test(key), await test(key)])
    expect(answer).toEqual({ delivered: true, status: 200, error: null });
  expect(receiver.calls.map((call) => verified(call, webhook.secret))).toMatchObject([
    { type: 'webhook.test', data: { webhookId: webhook.id } },
  ]);
  receiver.answer = (response) => response.writeHead(301, { location: '/' }).end();
  expect(await test()).toEqual({
    delivered: false,
    status: 301,
    error: expect.stringContaining('No redirect'),
  });
  receiver.answer = (response) => response.destroy();
  expect(await test()).toEqual({ delivered: false, status: null, error: expect.stringContaining('closed') });
});

it('signs with a replaced secret for a day', async () => {
  const receiver = await receive();
  const webhook = await webhookTo(casino, receiver);
  const rotate = async () => (await webhook.change({ rotateSecret: true })).secret;
  const secrets = [webhook.secret, await rotate(), await server.passTime(3600).then(rotate)];
  const signing = async () => {
    await casino.admin.post(`${webhook.path}/test`).expect(200);
    const checks = secrets.map(async (secret) => verified(receiver.calls.at(-1), secret));
    return (await Promise.allSettled(checks)).map(({ status }) => status === 'fulfilled');
  };
  await server.passTime(86_400 - 3600 - 300);
  expect(await signing()).toEqual([true, true, true]);
  await server.passTime(300);
  expect(await signing()).toEqual([false, true, true]);
  await server.passTime(3600);
  expect(await signing()).toEqual([false, false, true]);
  expect(await webhook.change({})).not.toHaveProperty('secret');
});

it('changes its types, and refuses bad settings', async () => {
  const receiver = await receive();
  const webhook = await webhookTo(casino, receiver, { types: [' Table.Changed'] });
  expect(webhook.types).toEqual(['table.changed']);
  expect((await webhook.change({ types: null })).types).toHaveLength(6);
  await invalid(casino.admin.patch(webhook.path, { url: 'casino' }), '/url');
  await invalid(casino.admin.patch(webhook.path, { url: null }), '/url');
  for (const types of [[], ['round'], 'round.finished'])
    await invalid(casino.admin.post('/v1/webhooks', { url: receiver.url, types }), '/types');
});

it('gives an operator ten, even if more are asked for at once', async () => {
  const { url } = await receive();
  const answers = await Promise.all(
    Array.from({ length: 12 }, () => casino.admin.post('/v1/webhooks', { url })),
  );
  expect(answers.filter(({ ok }) => !ok).map(({ body }) => body.code)).toEqual(
    Array(2).fill('too_many_webhooks'),
  );
  expect(await casino.admin.readAll('/v1/webhooks', 3)).toHaveLength(10);
});

describe('with private URLs not allowed', () => {
  const guarded = useCasino({ PITBOSS_ALLOW_PRIVATE_URLS: 'false' });

  it('refuses one when it is set, and does not call one that was set earlier', async () => {
    const receiver = await receive();
    const problem = await invalid(guarded.admin.post('/v1/webhooks', { url: receiver.url }), '/url');
    expect(problem.detail).toContain('PITBOSS_ALLOW_PRIVATE_URLS');
    const webhook = await webhookTo(guarded, receiver, { url: 'https://casino.invalid' });
    await guarded.sql('UPDATE webhooks SET url = $1', [receiver.url]);
    await guarded.table();
    expect((await webhook.until(({ lastError }) => lastError)).lastError).toContain(
      'PITBOSS_ALLOW_PRIVATE_URLS',
    );
    expect(receiver.connections).toBe(0);
  });
});

describeOnServer('while a failure is being saved', () => {
  it.each(['one', 'list'])('shows its count and its cause from one moment: %s', async (kind) => {
    const webhook = await webhookTo(casino, await receive());
    await webhook.change({ status: 'paused' });
    const sender = new Client({ connectionString: server.settings.DATABASE_URL });
    await sender.connect();
    try {
      await sender.query('BEGIN; LOCK webhook_retries');
      const answer = casino.admin.read(kind === 'one' ? webhook.path : '/v1/webhooks');
      const held = `SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%oldestRetryAt%'`;
      await waitFor('the count of retries to wait', async () => (await server.sql(held)).length > 0);
      await sender.query(`
        INSERT INTO webhook_retries (operator_id, webhook_id, log_index, event_at, first_failed_at, due_at, attempts)
        SELECT operator_id, id, 0, now(), now(), now(), 1 FROM webhooks;
        UPDATE webhooks SET last_error = 'It failed.';
        COMMIT`);
      const body = await answer;
      expect(body.data?.[0] ?? body).toMatchObject({ retrying: 0, lastError: null });
    } finally {
      await sender.end();
    }
  });
});
