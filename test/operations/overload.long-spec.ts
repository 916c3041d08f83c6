import { Database } from '../../src/platform/database/database';
import { describeOnServer, useCasino } from '../support';
import { toldToRetry, whileLocked } from './helpers';

describeOnServer('under more work than it can take', () => {
  const casino = useCasino();
  const unavailable = { code: 'unavailable' };

  it.each([
    ['game', 'SELECT FROM games WHERE id = (SELECT game_id FROM sessions WHERE player_id = $1) FOR UPDATE'],
    ['wallet', 'SELECT FROM wallets WHERE player_id = $1 FOR UPDATE'],
  ])('a locked %s sheds its own requests, and holds up nobody else', async (_, lock) => {
    const [stuck, other] = await casino.sitMany(await casino.table(), 2);
    await whileLocked(casino, lock, [stuck.playerId], async () => {
      const shed = Array.from({ length: 80 }, () => toldToRetry(stuck.tryBet()));
      const [round] = await Promise.all([other.playRound(), ...shed]);
      expect(round.status).toBe('settled');
    });
    expect(await stuck.balance()).toBe(100_000);
    expect((await stuck.playRound()).status).toBe('settled');
  });

  it('at most a thousand wait for a connection, and the rest are refused at once', async () => {
    const database = casino.app.get(Database);
    const queries = Array.from({ length: 1500 }, () =>
      database.query('SELECT 1').catch((problem) => problem),
    );
    expect(database.connections.pool.waitingCount).toBe(1000);
    const refusals = (await Promise.all(queries)).filter(({ message }) => /more work/.test(message));
    expect(refusals.length).toBeGreaterThanOrEqual(490);
    expect(refusals[0]).toMatchObject(unavailable);
    await casino.anonymous.get('/health/ready').expect(200);
  });

  it('a statement is cancelled, and a stalled transaction loses its locks', async () => {
    const database = casino.app.get(Database);
    const stalled = database.transaction(async (tx) => {
      await tx.query('SELECT pg_advisory_xact_lock(7)');
      // This gets the lock only once the server has ended the transaction around it.
      await whileLocked(casino, 'SELECT pg_advisory_xact_lock(7)', [], () => {});
    });
    await Promise.all([
      expect(stalled).rejects.toMatchObject(unavailable),
      expect(database.query('SELECT pg_sleep(600)')).rejects.toMatchObject(unavailable),
    ]);
  });
});
