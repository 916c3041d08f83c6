import { Postgres } from '../../bench/support/postgres';
import { withServices } from '../../src/app';
import { MOST_RETRIES } from '../../src/feed/webhooks/backlog';
import { Recovery } from '../../src/games/recovery';
import { loadConfig } from '../../src/platform/config';
import { Metrics } from '../../src/platform/metrics';
import { untilReady } from './helpers';
import {
  App,
  Casino,
  describeOnServer,
  newDatabase,
  refused,
  TEST_SETTINGS,
  useCasino,
  useInstances,
  useTwin,
  waitFor,
} from '../support';
import { idsAt, readFeed, webhookTo } from '../support/feed';
import { useReceivers } from '../support/receiver';

const receive = useReceivers();
const fail = (response) => response.writeHead(503).end();
const distinct = (ids: string[]) => [...new Set(ids)].sort();
const idsInFeed = async (casino: Casino, after: string) =>
  (await readFeed(casino, { after })).events.map(({ id }) => id);

/** Many events, cheaply: copies of the newest table's record. */
const addEvents = (casino: App, count: number) =>
  casino.sql(
    `INSERT INTO records (operator_id, type, subject_id, hash, signature, body)
     SELECT operator_id, type, subject_id, hash, signature, body
     FROM (SELECT * FROM records WHERE type = 'table_changed' ORDER BY id DESC LIMIT 1) AS one, generate_series(1, $1)`,
    [count],
  );

describe('a receiver that is down', () => {
  const casino = useCasino();
  beforeAll(() => casino.table());
  afterEach(() => casino.sql('DELETE FROM webhooks; DELETE FROM webhook_retries'));
  const lagMetric = async () =>
    (await casino.app.get(Metrics).registry.getSingleMetric('pitboss_webhook_lag_seconds').get()).values[0]
      .value;

  it('gets its first retry after about a second', async () => {
    // The retry hangs, so that its row stays as it was planned.
    const receiver = await receive((response) => receiver.calls.length === 1 && fail(response));
    await webhookTo(casino, receiver);
    await casino.table();
    await waitFor('the retry', () => receiver.calls.length > 1);
    const [retry] = await casino.sql('SELECT * FROM webhook_retries');
    expect(retry.due_at - retry.first_failed_at).toBeLessThanOrEqual(1000);
    expect(distinct(idsAt(receiver))).toHaveLength(1);
  });

  it('leaves its events in the log, and gets them all when it is back', async () => {
    const receiver = await receive(fail);
    const [webhook, { after }] = [
      await webhookTo(casino, receiver),
      await readFeed(casino, { after: 'latest' }),
    ];
    await addEvents(casino, 4000);
    await webhook.until(({ retrying }) => retrying >= 100);
    await casino.passTime(7200);
    // Else it would take hours for the pauses to grow.
    await waitFor('long pauses', async () => {
      await casino.sql('UPDATE webhook_retries SET attempts = 20 WHERE attempts < 20');
      return (await casino.sql('SELECT FROM webhook_retries WHERE attempts > 20')).length >= 50;
    });
    expect((await casino.admin.read(webhook.path)).retrying).toBeLessThan(2000);
    expect(await lagMetric()).toBeGreaterThanOrEqual(7200);

    const back = await receive();
    receiver.answer = (response, call) => (back.calls.push(call), response.end());
    await webhook.caughtUp();
    expect(distinct(idsAt(back))).toEqual(await idsInFeed(casino, after));
    expect(await lagMetric()).toBe(0);
  });

  it('is sent at once a call that began before it was back, and failed after', async () => {
    const receiver = await receive(fail);
    const webhook = await webhookTo(casino, receiver);
    await casino.table();
    await webhook.until(({ retrying }) => retrying === 1);
    await webhook.change({ status: 'paused' });
    await waitFor(
      'the sender to end',
      async () => (await casino.sql('SELECT FROM webhooks WHERE lease IS NULL')).length,
    );
    await casino.sql('UPDATE webhook_retries SET attempts = 20');
    await casino.passTime(60);
    const hanging = new Promise((resolve) => (receiver.answer = resolve));
    await webhook.change({ status: 'active' });
    const response = await hanging;

    receiver.answer = (next) => next.end();
    await casino.table();
    await webhook.until(({ lastDeliveredAt }) => lastDeliveredAt);
    fail(response);
    await webhook.caughtUp();
  });

  it('is given no more retries than the bound', async () => {
    const webhook = await webhookTo(casino, await receive(fail));
    await casino.sql(
      `INSERT INTO webhook_retries SELECT -n, now(), now(), now() + interval '1 hour', 20, operator_id, id
       FROM webhooks, generate_series(1, $1) AS n`,
      [MOST_RETRIES - 5],
    );
    await addEvents(casino, 50);
    const { lastErrorAt: full } = await webhook.until(({ retrying }) => retrying >= MOST_RETRIES);
    const later = await webhook.until(({ lastErrorAt }) => Date.parse(lastErrorAt) > Date.parse(full) + 1000);
    expect(later.retrying).toBe(MOST_RETRIES);
  });
});

describeOnServer('two instances', () => {
  const one = useCasino();
  useTwin(one);

  it('send no event twice while both are well', async () => {
    await one.table();
    const receiver = await receive((response) => setTimeout(() => response.end(), 20));
    const [webhook, { after }] = [await webhookTo(one, receiver), await readFeed(one)];
    for (const count of [1, 1500, 1, 30]) await addEvents(one, count).then(webhook.caughtUp);
    expect(idsAt(receiver).sort()).toEqual(await idsInFeed(one, after));
  });
});

describeOnServer('an instance that ends', () => {
  const start = useInstances();

  it.each(['SIGKILL', 'SIGTERM'] as const)(
    'by %s leaves its calls and retries to another',
    async (signal) => {
      const settings = await newDatabase();
      const first = await start(settings);
      const casino = await new Casino().connect(first.url);
      const seat = await casino.sit();
      // One call in three is answered, one fails, and one hangs.
      const receiver = await receive((response) =>
        [() => {}, () => response.end(), () => fail(response)][receiver.calls.length % 3](),
      );
      const [webhook, { after }] = [await webhookTo(casino, receiver), await readFeed(casino)];
      for (let count = 0; count < 9; count++) await seat.playRound();
      await webhook.until(({ retrying }) => retrying > 0 && receiver.calls.length >= 9);
      await seat.playRound();
      await first.kill(signal);

      const answered = idsAt(receiver).filter((_, index) => index % 3 === 0);
      receiver.calls.length = 0;
      receiver.answer = (response) => response.end();
      casino.url = (await start(settings)).url;
      await webhook.caughtUp();
      expect(distinct([...answered, ...idsAt(receiver)])).toEqual(await idsInFeed(casino, after));
    },
  );
});

describeOnServer('after a restore', () => {
  let postgres: Postgres;
  const casino = new App();
  beforeAll(async () => void (postgres = await Postgres.start()));
  afterAll(() => casino.stop().then(() => postgres?.remove()));

  it('no id is used again, a lost cursor is refused, and a running webhook misses nothing', async () => {
    const settings = { ...TEST_SETTINGS, DATABASE_URL: await postgres.createDatabase() };
    await casino.start(settings);
    // The call that hangs keeps one sender at work through the restore.
    const receiver = await receive((response) => receiver.calls.length > 1 && response.end());
    const webhook = await webhookTo(casino, receiver);
    await casino.table();
    await waitFor('the first call', () => receiver.calls.length > 0);
    const kept = await readFeed(casino);
    const snapshot = await postgres.snapshot();
    for (let count = 0; count < 3; count++) await casino.table();
    const lost = await readFeed(casino, { after: kept.after });
    await waitFor('the lost events', () => lost.events.every(({ id }) => idsAt(receiver).includes(id)));

    await postgres.rewindTo(snapshot);
    await withServices(loadConfig(settings), (app) => app.get(Recovery).run());
    await untilReady(casino);
    await refused(casino.auditor.get(`/v1/events?after=${lost.after}`), 409, 'cursor_lost');
    for (let count = 0; count < 5; count++) await casino.table();
    await refused(casino.auditor.get(`/v1/events?after=${lost.after}`), 409, 'cursor_lost');

    const ids = await idsInFeed(casino, kept.after);
    expect(distinct([...ids, ...lost.events.map(({ id }) => id)])).toHaveLength(8);
    await webhook.caughtUp();
    expect(idsAt(receiver)).toEqual(expect.arrayContaining(ids));
  });
});
