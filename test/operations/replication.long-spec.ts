import { DatabaseLine } from '../../bench/support/database-line';
import { Postgres, queryOnce } from '../../bench/support/postgres';
import { App, bodyOf, describeOnServer, TEST_SETTINGS, waitFor } from '../support';
import { expectSound, toldToRetry, untilAnswered, untilReady } from './helpers';
import { describeWithPgBouncer, startPgBouncer } from './pgbouncer';

const POOL_SIZE = 10;
const HOLDS_A_WALLET = `pid IN (SELECT pid FROM pg_locks WHERE relation = 'wallets'::regclass AND mode = 'RowExclusiveLock')`;

describeOnServer('with a synchronous standby', () => {
  let primary: Postgres, standby: Postgres, line: DatabaseLine, casino: App, url: string;

  beforeEach(async () => {
    primary = await Postgres.start();
    url = await primary.createDatabase();
    line = await DatabaseLine.open(url);
    standby = await primary.standby();
    await primary.set('synchronous_standby_names', '*');
    casino = await new App().start({
      ...TEST_SETTINGS,
      DATABASE_URL: line.url,
      PITBOSS_POOL_SIZE: String(POOL_SIZE),
    });
  });
  afterEach(async () => {
    await Promise.all([primary?.remove(), standby?.remove()]);
    line?.close();
    await casino?.stop();
  });

  const backends = (condition: string) =>
    queryOnce(url, `SELECT pid FROM pg_stat_activity WHERE application_name = 'pitboss' AND ${condition}`);
  const waiting = () => backends(`wait_event = 'SyncRep'`);

  it('a repeat is not answered while the first try is on the primary alone', async () => {
    const seat = await casino.sit();
    const player = await casino.player();
    const withdraw = () =>
      casino.tryTransfer(player, { type: 'withdrawal', amount: 60_000, reference: 'paid out' });
    const byKey = () => withdraw().set('Idempotency-Key', 'withdraw');
    const bet = () => seat.tryBet(1000, { stack: 'TS 9H KD 9C' }).set('Idempotency-Key', 'bet');

    await standby.stop();
    const firstTries = [byKey(), bet()].map((request) => toldToRetry(request));
    await waitFor(
      'both to wait',
      async () => (await backends(`wait_event = 'SyncRep' AND ${HOLDS_A_WALLET}`)).length === 2,
    );
    await primary.restart();
    await Promise.all(firstTries);
    // The restart has made both visible, though the standby has neither.
    const entries = await queryOnce(url, 'SELECT FROM ledger_entries');
    expect(entries).toHaveLength(4);

    const wallet = casino.operator.get(`/v1/players/${player.id}/wallets`);
    await Promise.all([byKey(), withdraw(), bet(), wallet].map((request) => toldToRetry(request)));

    await standby.restart();
    for (const repeat of [byKey, bet])
      expect((await untilAnswered(repeat)).headers['idempotent-replayed']).toBe('true');
    await primary.stop();
    await standby.promote();
    line.leadTo(standby.url);
    await untilReady(casino);
    expect([(await casino.ledger(player.id)).at(-1).balanceAfter, await seat.balance()]).toEqual([
      40_000, 99_000,
    ]);
  });

  it('a commit whose wait for the standby somebody cancels is not answered', async () => {
    const player = await casino.player();
    await standby.stop();
    const withdraw = () => casino.tryTransfer(player, { type: 'withdrawal', amount: 5, reference: 'once' });
    const firstTry = toldToRetry(withdraw());
    const [{ pid }] = await waitFor('the wait', async () => {
      const found = await backends(`wait_event = 'SyncRep' AND ${HOLDS_A_WALLET}`);
      return found.length > 0 && found;
    });
    await queryOnce(primary.url, 'SELECT pg_cancel_backend($1)', [pid]);
    await firstTry;
    await toldToRetry(withdraw());
  });

  async function expectBoundedWaiting() {
    const seat = await casino.sit();
    await standby.stop();
    const write = () => toldToRetry(casino.operator.post('/v1/players', { externalId: crypto.randomUUID() }));
    await toldToRetry(casino.anonymous.get('/health/ready'));
    // Each wave ends when the instance gives up on it.
    for (let wave = 0; wave < 2; wave++) await Promise.all(Array.from({ length: 2 * POOL_SIZE }, write));
    const { length } = await waiting();
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThanOrEqual(POOL_SIZE);
    await toldToRetry(casino.anonymous.get('/health/ready'));

    await standby.restart();
    await untilReady(casino);
    await seat.playRound();
    expect(primary.logs()).not.toMatch(/canceling (the )?wait/);
  }

  async function expectNewPrimaryFound() {
    const seat = await casino.sit();
    const round = await seat.deal('TS 9H KD 9C');
    await primary.demote();
    await standby.promote();
    const stand = () => seat.tryAct(round, 'stand').set('Idempotency-Key', 'stand');
    await waitFor('the old primary to answer', async () => /standby/.test((await stand()).body.detail));
    await Promise.all(
      Array.from({ length: 2 * POOL_SIZE }, () => toldToRetry(casino.admin.get('/v1/tables'))),
    );

    line.leadTo(standby.url);
    expect((await bodyOf(untilAnswered(stand), 201)).balance).toBe(101_000);
    await untilReady(casino);
    await expectSound(casino);
  }

  function itCopes() {
    it('while the standby is away, no more backends wait than the pool has places', expectBoundedWaiting);
    it('the new primary is found, though the old one came back as a standby first', expectNewPrimaryFound);
  }

  itCopes();

  describeWithPgBouncer('behind PgBouncer', () => {
    let bouncer;
    beforeEach(async () => {
      bouncer = await startPgBouncer(line.url, 4 * POOL_SIZE);
      await casino.restart(() => void (casino.settings.DATABASE_URL = bouncer.url));
    });
    afterEach(() => bouncer.stop());

    itCopes();
  });
});
