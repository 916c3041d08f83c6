import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseLine } from '../../bench/support/database-line';
import { Postgres, queryOnce } from '../../bench/support/postgres';
import { bodyOf, describeOnServer, Stream, TEST_SETTINGS } from '../support';
import { logLines, toldToRetry, untilAnswered, untilReady, useServer } from './helpers';

describeOnServer('an instance whose database', () => {
  let postgres: Postgres, line: DatabaseLine;
  const server = useServer(async () => {
    postgres = await Postgres.start();
    line = await DatabaseLine.open(await postgres.createDatabase());
    return { ...TEST_SETTINGS, DATABASE_URL: line.url };
  });
  afterAll(async () => {
    line?.close();
    await postgres?.remove();
  });

  // No outage is logged as the service's own error.
  afterEach(() => expect(logLines(server.instance).filter(({ level }) => level === 'error')).toEqual([]));

  const setReadOnly = async (value) => {
    await queryOnce(postgres.url, `ALTER SYSTEM SET default_transaction_read_only = ${value}`);
    await postgres.stop('fast');
    await postgres.restart();
  };

  it.each([
    ['has crashed', () => postgres.stop('immediate'), () => postgres.restart()],
    ['has been shut down', () => postgres.stop('fast'), () => postgres.restart()],
    ['has fallen silent', () => line.fallSilent(), () => line.mend()],
  ])('%s answers 503, lives, and goes on by itself afterwards', async (_, fail, mend) => {
    const seat = await server.sit();
    const round = await seat.deal('TS 9H KD 9C');
    const stream = await Stream.open(seat);
    await stream.snapshot();
    const key = randomUUID();
    const stand = () => seat.tryAct(round, 'stand').set('Idempotency-Key', key);

    await fail();
    const requests = [
      stand(),
      seat.get(`/v1/rounds/${round.id}`),
      server.tryTransfer({ id: seat.playerId }, { amount: 5 }),
      server.auditor.get('/v1/audit/export'),
      server.anonymous.get('/health/ready'),
      // More than the pool has connections.
      ...Array.from({ length: 30 }, () => server.admin.get('/v1/tables')),
    ];
    await Promise.all(requests.map((request) => toldToRetry(request)));
    await server.anonymous.get('/health/live').expect(200);

    await mend();
    await untilReady(server);
    const settled = await bodyOf(untilAnswered(stand), 201);
    expect([settled.status, settled.balance]).toEqual(['settled', 101_000]);
    await stream.caughtUpWith(settled);
    await stream.cut();
  });

  it('ends connections as fast as they are made answers 503, lives, and goes on afterwards', async () => {
    const endConnections = () =>
      queryOnce(
        postgres.url,
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'pitboss'`,
      );
    const statuses = new Set<number>();
    let reading = true;
    const readers = Promise.allSettled(
      Array.from({ length: 12 }, async () => {
        while (reading) statuses.add((await server.admin.get('/v1/tables')).status);
      }),
    );
    for (let turn = 0; turn < 20; turn++) {
      // From here on, the notice of its end reaches each connection just as the pool hands it over.
      if (turn === 10) line.holdGreetings();
      await endConnections();
      await sleep(20);
    }
    line.mend();
    reading = false;
    const failures = (await readers).filter(({ status }) => status === 'rejected');
    server.instance.assertAlive();
    expect(failures).toEqual([]);
    statuses.add((await untilAnswered(() => server.admin.get('/v1/tables'))).status);
    expect([...statuses].sort()).toEqual([200, 503]);
  });

  it('has become a standby is not ready, since it could take no bet', async () => {
    const seat = await server.sit();
    await setReadOnly('on');
    await toldToRetry(seat.tryBet());
    await toldToRetry(server.anonymous.get('/health/ready'));
    await setReadOnly('off');
    await untilReady(server);
    await bodyOf(
      untilAnswered(() => seat.tryBet()),
      201,
    );
  });

  it('commits a bet and then loses the connection answers 503, and the retry finds the bet', async () => {
    const seat = await server.sit();
    const bet = () => seat.tryBet(1000, { stack: 'TS 9H KD 9C' }).set('Idempotency-Key', 'once');
    // The appender commits too, and could take a single cut for itself.
    line.cutCommits(100);
    await toldToRetry(bet());
    line.cutCommits(0);
    const again = await untilAnswered(bet);
    expect([again.status, again.headers['idempotent-replayed'], await seat.balance()]).toEqual([
      201,
      'true',
      99_000,
    ]);
  });

  it('does not sync to disk says so at its start', () => {
    const warning = expect.objectContaining({ level: 'warn', setting: 'fsync' });
    expect(logLines(server.instance)).toContainEqual(warning);
  });
});
