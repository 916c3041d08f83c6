import { withServices } from '../src/app';
import { loadConfig } from '../src/platform/config';
import { Database } from '../src/platform/database/database';
import { newDatabase, useCasino } from './support';

const casino = useCasino();
const dataSource = () => casino.app.get(Database).dataSource;
const tableNames = async () => {
  const rows = await casino.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  return rows.map((row) => row.tablename).filter((name) => name !== 'migrations');
};

beforeAll(async () => {
  await (await casino.sit()).playRound();
});

it('has entities that agree with the migrations', async () => {
  // TypeORM asks for the types of all array columns at once, and pg wants one query at a time.
  const runner = dataSource().createQueryRunner();
  const query = runner.query.bind(runner);
  let last = Promise.resolve();
  runner.query = (...args) => (last = last.then(() => query(...args)));
  const builder = dataSource().driver.createSchemaBuilder();
  builder.dataSource = Object.assign(Object.create(dataSource()), { createQueryRunner: () => runner });

  const { upQueries } = await builder.log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
  const entities = dataSource().entityMetadatas.filter(({ tableType }) => tableType === 'regular');
  expect(entities.map((entity) => entity.tableName).sort()).toEqual(await tableNames());
});

it("keeps its operator's id in every row", async () => {
  const rows = await casino.sql(
    "SELECT table_name FROM information_schema.columns WHERE column_name = 'operator_id' AND is_nullable = 'NO'",
  );
  const owned = rows.map((row) => row.table_name);
  expect((await tableNames()).filter((name) => !owned.includes(name))).toEqual([
    'commit_marks',
    'heartbeat',
    'installation',
    'keyring',
    'operators',
  ]);
});

it('refuses a negative balance by itself', async () => {
  await expect(casino.sql('UPDATE wallets SET balance = -1')).rejects.toThrow(/never_negative/);
});

describe.each([
  'ledger_entries',
  'transfers',
  'adjustments',
  'moves',
  'records',
  'log_entries',
  'table_versions',
  'hints',
])('%s', (table) => {
  it.each([`UPDATE ${table} SET operator_id = 'x'`, `DELETE FROM ${table}`, `TRUNCATE ${table}`])(
    'refuses %s',
    async (statement) => {
      await expect(casino.sql(statement)).rejects.toThrow(/append-only/);
    },
  );
});

it('has migrations that can each be undone, and run again', async () => {
  await withServices(loadConfig(await newDatabase()), async (app) => {
    const database = app.get(Database);
    const { migrations } = database.dataSource;
    for (let left = migrations.length; left > 0; left--) await database.dataSource.undoLastMigration();
    const tables = await database.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    expect(tables).toEqual([{ tablename: 'migrations' }]);
    expect(await database.dataSource.runMigrations()).toHaveLength(migrations.length);
  });
});
