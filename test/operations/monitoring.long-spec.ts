import { Client } from 'pg';
import { queryOnce } from '../../bench/support/postgres';
import { bodyOf, describeOnServer, newDatabase, useCasino, waitFor } from '../support';
import { logLines, MANUAL, useServer } from './helpers';

describeOnServer('a monitored instance', () => {
  const server = useServer(async () => ({ ...(await newDatabase()), PITBOSS_METRICS_PORT: '0' }));
  const logged = (matches) => waitFor('a log line', () => logLines(server.instance).find(matches));
  const scrape = async () => (await fetch((await logged(({ msg }) => msg === 'serving metrics')).url)).text();
  const metric = async (name: string) =>
    Number(
      (await scrape())
        .split('\n')
        .find((line) => line.startsWith(`${name} `))
        ?.slice(name.length),
    );

  it("logs a request as JSON under its id, which may be the caller's own", async () => {
    const table = await server.table();
    const own = await server.admin.get(`/v1/tables/${table.id}`).set('X-Request-Id', 'trace-7');
    expect(own.headers['x-request-id']).toBe('trace-7');
    expect(await logged(({ requestId }) => requestId === 'trace-7')).toMatchObject({
      level: 'info',
      time: expect.stringMatching(/Z$/),
      method: 'GET',
      route: '/v1/tables/:id',
      id: table.id,
      status: 200,
    });
    const given = (await server.anonymous.get('/v1/tables').set('X-Request-Id', '"} {')).headers[
      'x-request-id'
    ];
    expect(given).toMatch(/^req_/);
    expect((await logged(({ requestId }) => requestId === given)).status).toBe(401);
  });

  it('counts moves, conflicts and latency', async () => {
    const labels = '{method="POST",route="/v1/rounds/:id/actions",status="201"}';
    const names = ['moves_total', 'conflicts_total', `request_seconds_count${labels}`];
    const counts = () => Promise.all(names.map(async (name) => (await metric(`pitboss_${name}`)) || 0));
    const before = await counts();
    const seat = await server.sit();
    const round = await seat.deal('TS 9H KD 9C');
    // As another instance's move would.
    await queryOnce(server.settings.DATABASE_URL, 'UPDATE games SET version = version + 1');
    await seat.act(round, 'stand');
    expect((await counts()).map((count, index) => count - before[index])).toEqual([2, 1, 1]);
    expect(await metric('pitboss_pool_connections')).toBeGreaterThan(0);
  });

  it('shows an overdue deadline and a lagging log for as long as they last', async () => {
    const seat = await server.sit();
    const client = new Client({ connectionString: server.settings.DATABASE_URL });
    await client.connect();
    try {
      await client.query('BEGIN; LOCK log_entries IN SHARE MODE');
      // wake_at stays as it is, so no sweeper comes.
      await queryOnce(server.settings.DATABASE_URL, `UPDATE games SET due_at = now() - interval '1 minute'`);
      await server.player();
      expect(await metric('pitboss_overdue_deadlines')).toBeGreaterThan(0);
      await waitFor('the log to lag', async () => (await metric('pitboss_log_lag_seconds')) > 1.5);
    } finally {
      await client.end();
    }
    const before = await metric('pitboss_overdue_deadlines');
    await seat.playRound();
    expect(await metric('pitboss_overdue_deadlines')).toBe(before - 1);
    await waitFor('the log to catch up', async () => (await metric('pitboss_log_lag_seconds')) === 0);
  });

  it('serves no metrics on its public port, and none that the manual leaves out', async () => {
    await server.admin.get('/metrics').expect(404);
    const names = (await scrape()).match(/(?<=^# TYPE )pitboss_\w+/gm);
    expect(names.sort()).toEqual(MANUAL.match(/(?<=^\| `)pitboss_\w+/gm).sort());
  });
});

describe('idempotency records', () => {
  const casino = useCasino();
  const create = (key: string) =>
    casino.admin.post('/v1/keys', { role: 'auditor', name: key }).set('Idempotency-Key', key);

  it('are kept for a day, and then cleared however many there are', async () => {
    await bodyOf(create('old'), 201);
    await casino.sql(`UPDATE idempotency_records SET created_at = now() - interval '2 hours'`);
    const young = await bodyOf(create('young'), 201);
    await casino.sql(`UPDATE idempotency_records SET created_at = created_at - interval '24 hours'`);
    await casino.sql(`INSERT INTO idempotency_records (key_hash, request_hash, created_at, operator_id)
      SELECT gen_random_uuid(), gen_random_uuid(), now() - interval '3 days', 'opr_x' FROM generate_series(1, 12000)`);

    await casino.restart();
    await waitFor(
      'the clearing',
      async () => (await casino.sql('SELECT FROM idempotency_records LIMIT 2')).length === 1,
    );
    expect(await bodyOf(create('young'), 201)).toEqual(young);
    expect((await create('old').expect(201)).headers['idempotent-replayed']).toBeUndefined();
  });
});
