import { alterEvents } from './evidence/behind-the-api';
import { bodyOf, Casino, invalid, refused, useCasino } from './support';
import { idsAt, readFeed, webhookTo } from './support/feed';
import { useReceivers, verified } from './support/receiver';

const server = useCasino();
const receive = useReceivers();
let casino: Casino;
beforeEach(async () => void (casino = await server.neighbour()));
afterEach(() => server.sql('DELETE FROM webhooks'));

const fail = (response) => response.writeHead(500).end('private words');

it('retries an event for three days, shows why, and lets the others pass', async () => {
  const receiver = await receive((response, { body }) =>
    body.includes('table.changed') ? fail(response) : response.end(),
  );
  const webhook = await webhookTo(casino, receiver);
  await casino.table();
  await casino.player();
  const failed = await webhook.until(({ retrying, lastDeliveredAt }) => retrying === 1 && lastDeliveredAt);
  expect(failed).toMatchObject({ lastError: 'The receiver answered 500.', abandoned: 0 });

  await server.passTime(3 * 86_400 - 600);
  const later = await webhook.until(({ lastErrorAt }) => Date.parse(lastErrorAt) > server.now() - 3600_000);
  expect(later).toMatchObject({ retrying: 1, abandoned: 0 });
  expect(later.lagSeconds).toBeGreaterThanOrEqual(3 * 86_400 - 600);
  await server.passTime(600);
  expect(await webhook.caughtUp()).toMatchObject({ abandoned: 1 });
  expect(new Set(idsAt(receiver)).size).toBe(2);
});

it('stores no body and no open secret, so a retry does not tell an erased external id', async () => {
  const receiver = await receive(fail);
  const webhook = await webhookTo(casino, receiver);
  const player = await casino.player({ balance: 5 });
  await casino.tryTransfer(player, { type: 'withdrawal', amount: 5 }).expect(201);
  await webhook.until(({ retrying }) => retrying === 2);
  const stored = JSON.stringify(
    await server.sql('SELECT w::text, r::text FROM webhooks w, webhook_retries r'),
  );
  for (const text of [player.externalId, webhook.secret.slice(6), 'private words'])
    expect(stored).not.toContain(text);

  await casino.admin.post(`/v1/players/${player.id}/erasure`).expect(200);
  const mended = await receive();
  await webhook.change({ url: mended.url });
  expect(await webhook.caughtUp()).toMatchObject({ failingSince: null, abandoned: 0 });
  const told = mended.calls.map((call) => verified(call, webhook.secret));
  expect(told.filter(({ type }) => type === 'transfer.created').map(({ data }) => data.externalId)).toEqual(
    Array(2).fill(`erased:${player.id}`),
  );
});

it('is held up neither by an event that hangs or is damaged, nor by another webhook', async () => {
  const seat = await casino.sit();
  const hanging = await receive(() => {});
  const receiver = await receive((response, { body }) => body.includes('transfer.created') || response.end());
  const [, webhook] = [await webhookTo(casino, hanging), await webhookTo(casino, receiver)];
  await webhook.change({ status: 'paused' });
  await casino.player();
  await alterEvents(server, await seat.playRound(), 'round_opened', 'round_settled');
  await webhook.change({ status: 'active' });
  expect((await webhook.until(({ retrying }) => retrying === 1)).lastError).toContain('could not be read');
  const round = await seat.playRound();
  await webhook.until(({ lastDeliveredAt }) => lastDeliveredAt);
  expect(receiver.calls.map(({ body }) => JSON.parse(body).data.roundId)).toEqual([undefined, round.id]);
});

it('keeps its events while it is paused, and sends none once it is deleted', async () => {
  const [receiver, witness] = [await receive(), await receive()];
  const [webhook, other] = [await webhookTo(casino, receiver), await webhookTo(casino, witness)];
  const afterNewTable = () => casino.table().then(other.caughtUp);
  await webhook.change({ status: 'paused' });
  await afterNewTable();
  expect([receiver.calls.length, (await casino.admin.read(webhook.path)).lagSeconds > 0]).toEqual([0, true]);
  await webhook.change({ status: 'active' });
  await webhook.caughtUp();
  await casino.admin.delete(webhook.path).expect(204);
  await afterNewTable();
  expect([receiver.calls.length, witness.calls.length]).toEqual([1, 2]);
  await refused(casino.admin.get(webhook.path), 404, 'not_found');
});

it('sends a period again, also one from before it was made', async () => {
  for (let count = 0; count < 4; count++)
    await casino.table().then(() => server.passTime(count === 1 ? 1 : 90));
  const { events } = await readFeed(casino);
  const receiver = await receive();
  const webhook = await webhookTo(casino, receiver);
  const again = (period) => casino.admin.post(`${webhook.path}/redeliveries`, period);
  const period = { from: events[1].at, to: events[2].at };
  expect(await bodyOf(again(period).set('Idempotency-Key', 'one'), 201)).toMatchObject({
    redelivery: period,
  });
  await webhook.caughtUp();
  expect(idsAt(receiver)).toEqual([events[1].id]);

  receiver.calls.length = 0;
  await webhook.change({ status: 'paused' });
  await again({ from: events[2].at }).expect(201);
  await again(period).expect(201);
  await webhook.change({ status: 'active' });
  await webhook.caughtUp();
  expect(idsAt(receiver).sort()).toEqual(events.slice(1).map(({ id }) => id));
  await invalid(again({ from: period.to, to: period.from }), '/to');
  await refused(
    again({ ...period, from: events[0].at }).set('Idempotency-Key', 'one'),
    422,
    'idempotency_key_reused',
  );
});
