import { Database } from '../src/platform/database/database';
import { migrate } from '../src/platform/database/migrate';
import { describeOnServer, useCasino, waitFor } from './support';

const casino = useCasino();
const database = () => casino.app.get(Database);
const isValid = async (index) =>
  (await casino.sql('SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass($1)', [index]))[0]
    ?.indisvalid;
const waiting = (statement) =>
  waitFor(`${statement} to wait`, async () => {
    const waits = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database() AND query LIKE $1`;
    return (await casino.sql(waits, [`%${statement}%`])).length > 0;
  });

it('builds a missing index once, and again after a build that failed', async () => {
  const seat = await casino.sit();
  for (let rounds = 0; rounds < 2; rounds++) await seat.playRound();
  await expect(casino.sql('CREATE UNIQUE INDEX CONCURRENTLY by_amount ON bets (amount)')).rejects.toThrow();
  expect(await isValid('by_amount')).toBe(false);
  const indexes = { by_amount: 'ON bets (amount)' };
  expect([await migrate(database(), indexes), await migrate(database(), indexes)]).toEqual([
    ['by_amount'],
    [],
  ]);
  expect(await isValid('by_amount')).toBe(true);
});

describeOnServer('while a long transaction has written to a table', () => {
  /** Starts `work`, sees it wait for that transaction, and plays a round before the transaction ends. */
  async function playDuring(statement, work) {
    const seat = await casino.sit();
    let result;
    await database().transaction(async (long) => {
      await long.query(
        'SET LOCAL idle_in_transaction_session_timeout = 0; LOCK TABLE bets IN ROW EXCLUSIVE MODE',
      );
      result = work();
      await waiting(statement);
      expect((await seat.playRound()).status).toBe('settled');
    }, 100_000);
    return result;
  }

  it('a migration of that table gives way to play, and runs afterwards', async () => {
    class Tips1900000000000 {
      up = (runner) => runner.query('ALTER TABLE bets ADD COLUMN tip integer');
    }
    database().dataSource.migrations.push(new Tips1900000000000());
    expect(await playDuring('ADD COLUMN tip', () => migrate(database()))).toEqual(['Tips1900000000000']);
  });

  it('a new index on it holds up no move', async () => {
    expect(
      await playDuring('INDEX CONCURRENTLY by_box', () => migrate(database(), { by_box: 'ON bets (box)' })),
    ).toEqual(['by_box']);
  });
});
