import { Client } from 'pg';
import { Recorder } from '../../src/records/recorder';
import {
  ADMIN_KEY,
  Casino,
  describeOnServer,
  Instance,
  newDatabase,
  useCasino,
  useTwin,
  waitFor,
} from '../support';
import { writeCopies } from './behind-the-api';
import { verify } from './forger';
import { exportLines } from './history';

const casino = useCasino();
const UNLOGGED = 'SELECT id FROM records WHERE NOT EXISTS (SELECT FROM log_entries WHERE record_id = id)';

async function connect({ DATABASE_URL }) {
  const client = new Client({ connectionString: DATABASE_URL });
  await client.connect();
  return client;
}

/** Writes a harmless record through `query`, as a commit of the service would. */
async function writeRecord(query, subjectKeyId) {
  const [{ id }] = await query('SELECT id FROM operators');
  const content = {
    type: 'key_changed',
    subjectKeyId,
    role: 'auditor',
    change: 'created',
    keyId: null,
  } as const;
  await casino.app.get(Recorder).write({ query }, id, new Date(), content);
}

it('takes in records by itself, with nobody asking', async () => {
  await (await casino.sit()).playRound();
  await waitFor('the appender', async () => (await casino.sql(UNLOGGED)).length === 0);
  expect(await casino.sql('SELECT FROM unlogged_records')).toEqual([]);
});

describe.each([
  ['ledger_entries', 'amount'],
  ['transfers', 'amount'],
  ['moves', 'events'],
  ['records', 'body'],
  ['log_entries', 'record_id'],
])('the database refuses to change %s', (table, column) => {
  it.each([`UPDATE ${table} SET ${column} = ${column}`, `DELETE FROM ${table}`, `TRUNCATE ${table} CASCADE`])(
    '%s',
    async (statement) => {
      await expect(casino.sql(statement)).rejects.toThrow(`${table} is append-only`);
    },
  );
});

it('appends a backlog of many batches in order', async () => {
  const before = await casino.auditor.read('/v1/audit/checkpoint');
  for (let commit = 0; commit < 3; commit++) await writeCopies(casino, 2100);
  const { size } = before.checkpoint;
  const proofs = [await casino.auditor.read(`/v1/audit/consistency?from=${size}`)];
  const tail = await exportLines(casino, `?from=${size + 5900}`);
  expect(await verify(tail, { checkpoints: [before], proofs })).toMatchObject({
    failure: null,
    counts: { records: 400 },
  });
});

describeOnServer('with two instances', () => {
  const first = useCasino();
  const twin = useTwin(first);

  it('logs every record once, in an order that verifies', async () => {
    const seats = await first.sitMany(await first.table(), 4);
    const checkpoints = [];
    await Promise.all(
      seats.map(async (seat, index) => {
        for (let round = 0; round < 6; round++) {
          const [here, there] = (index + round) % 2 ? [first, twin] : [twin, first];
          await seat.at(there).finish(await seat.at(here).bet());
          checkpoints.push(await there.auditor.read('/v1/audit/checkpoint'));
        }
      }),
    );
    const report = await verify(await exportLines(twin), { checkpoints });
    const [{ count }] = await first.sql('SELECT count(*) FROM records');
    expect(report).toMatchObject({ failure: null, counts: { records: count, rounds: 24 } });
  });
});

describeOnServer('the log misses nothing', () => {
  it('when commits land out of order', async () => {
    const slow = await connect(casino.settings);
    const { size } = (await casino.auditor.read('/v1/audit/checkpoint')).checkpoint;
    const subjects = async () =>
      (await exportLines(casino, `?from=${size}`)).flatMap(({ record }) => record?.subjectKeyId ?? []);
    try {
      await slow.query('BEGIN');
      await writeRecord(async (text, values) => (await slow.query(text, values)).rows, 'key_slow');
      await writeRecord((text, values) => casino.sql(text, values), 'key_quick');
      expect(await subjects()).toEqual(['key_quick']);
      await slow.query('COMMIT');
      expect(await subjects()).toEqual(['key_quick', 'key_slow']);
    } finally {
      await slow.end();
    }
  });

  it('when an appender is killed in the middle of a batch', async () => {
    const settings = await newDatabase();
    let instance = await Instance.start(settings);
    const watcher = await connect(settings);
    try {
      const house = await new Casino().connect(instance.url, ADMIN_KEY);
      const seat = await house.sit();
      const kept = await house.auditor.read('/v1/audit/checkpoint');
      // The appender can now take records off the queue, but waits to write them to the log.
      await watcher.query('BEGIN; LOCK log_entries IN SHARE MODE');
      await seat.playRound();
      const WAITING = `SELECT FROM pg_locks WHERE relation = 'log_entries'::regclass AND NOT granted
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
      await waitFor('the appender to be mid-batch', async () => (await watcher.query(WAITING)).rowCount);
      await instance.kill();
      expect((await watcher.query(UNLOGGED)).rowCount).toBe(3);
      await watcher.query('COMMIT');

      instance = await Instance.start(settings);
      house.url = instance.url;
      const report = await verify(await exportLines(house), { checkpoints: [kept] });
      expect(report).toMatchObject({
        failure: null,
        counts: { records: kept.checkpoint.size + 3, rounds: 1 },
      });
      expect((await watcher.query(UNLOGGED)).rows).toEqual([]);
    } finally {
      await watcher.end();
      await instance.kill();
    }
  });
});
