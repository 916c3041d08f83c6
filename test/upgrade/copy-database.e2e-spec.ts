import { createDatabase } from '../../bench/support/postgres';
import { loadConfig } from '../../src/platform/config';
import { copyDatabase } from '../../src/platform/database/copy-database';
import type { Database } from '../../src/platform/database/database';
import { migrate } from '../../src/platform/database/migrate';
import { openDatabase } from '../../src/platform/database/open-database';
import { Log } from '../../src/platform/log';
import { SCHEMA } from '../../src/schema';
import { describeOnServer } from '../support';
import { serverUrl } from '../support/needs';

/** What a later migration might bring: a first row, keys in a circle, and columns that the database fills. */
const LATER_MIGRATION = `
  CREATE TABLE "Later" (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, dropped text, other_id bigint, t text, note json,
    days interval[], at timestamptz, share float8, twice bigint GENERATED ALWAYS AS (id * 2) STORED
  );
  ALTER TABLE "Later" DROP dropped;
  CREATE TABLE others (id bigint PRIMARY KEY, later_id bigint NOT NULL REFERENCES "Later");
  ALTER TABLE "Later" ADD FOREIGN KEY (other_id) REFERENCES others;
  INSERT INTO "Later" (t) VALUES ('from the migration');
  CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON "Later" EXECUTE FUNCTION refuse_change();
  ALTER TABLE "Later" ENABLE ALWAYS TRIGGER append_only`;

const ROWS = `
  INSERT INTO "Later" (t, note, days, at, share)
  SELECT (ARRAY['', NULL, 'NULL', '李 "\\ ,)'])[n % 4 + 1], '{"b": 1.0,  "a": null}', '{1 day, NULL}', now(), 0.1::float8 * n
  FROM generate_series(1, 2500) n;
  INSERT INTO others VALUES (9007199254740993, 2);
  UPDATE "Later" SET other_id = 9007199254740993 WHERE id = 2`;

const GUARDS = `
  SELECT tgname, tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
  UNION ALL SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' ORDER BY 1, 2`;

describeOnServer('copying a database with tables that the copy has never heard of', () => {
  let source: Database, target: Database;

  async function open() {
    const config = loadConfig({ DATABASE_URL: await createDatabase(serverUrl) });
    const database = await openDatabase(config, SCHEMA, new Log('silent'));
    await migrate(database);
    await database.query(LATER_MIGRATION);
    return database;
  }

  beforeEach(async () => {
    [source, target] = [await open(), await open()];
    await source.query(ROWS);
  });
  afterEach(() => Promise.all([source.close(), target.close()]));

  it('keeps every value, counter, trigger and foreign key', async () => {
    expect(await copyDatabase(source, target)).toMatchObject({ '"Later"': 2501, others: 1 });
    for (const sql of ['SELECT (l.*)::text FROM "Later" l ORDER BY id', GUARDS]) {
      expect(await target.query(sql)).toEqual(await source.query(sql));
    }
    expect(await target.query('INSERT INTO "Later" DEFAULT VALUES RETURNING id')).toEqual([{ id: 2502 }]);
  });

  it.each([
    ['a value would change', 'ALTER TABLE "Later" ALTER note TYPE jsonb', /"Later" reads differently/],
    ['the last table fails', 'ALTER TABLE others ADD CONSTRAINT small CHECK (id < 5)', /small/],
    [
      'the schemas differ',
      `INSERT INTO migrations (timestamp, name) VALUES (1, 'Newer1')`,
      /migration Newer1/,
    ],
    ['the target is in use', `INSERT INTO keyring VALUES ('a', 'sealing', NULL, '', now())`, /already/],
  ])('copies nothing if %s', async (_name, change, cause) => {
    await target.query(change);
    await expect(copyDatabase(source, target)).rejects.toThrow(cause);
    expect(await target.query('SELECT t FROM "Later"')).toEqual([{ t: 'from the migration' }]);
    expect(await target.query(GUARDS)).toEqual(await source.query(GUARDS));
  });
});
