import { randomUUID } from 'node:crypto';
import { LATEST_VERSION } from '../src/core/formats/versions';
import { Database } from '../src/platform/database/database';
import { requireVersion } from '../src/platform/database/least-version';
import { alterEvents } from './evidence/behind-the-api';
import { bodyOf, describeOnServer, refused, useCasino, waitFor } from './support';

const FUTURE = LATEST_VERSION + 1;
const casino = useCasino();
const database = () => casino.app.get(Database);

/** As the migration of the next release would. */
const migrateToFuture = () =>
  casino.sql(
    `CREATE OR REPLACE FUNCTION newest_version() RETURNS integer LANGUAGE sql AS 'SELECT ${FUTURE}'`,
  );

let schemaKnows;
beforeAll(async () => {
  [schemaKnows] = await casino.sql('SELECT newest_version()');
  await migrateToFuture();
});

it("has a schema that knows the program's version", () => {
  expect(schemaKnows).toEqual({ newest_version: LATEST_VERSION });
});

async function tooOld(pending) {
  expect((await refused(pending, 503, 'unavailable')).detail).toMatch(/needs a later version of Pitboss/);
}

describe('what a later program has stored', () => {
  /** As a later program's move would, this makes instances read the game again. */
  const touch = (seat) =>
    casino.sql(
      'UPDATE games SET version = version + 1 WHERE id = (SELECT game_id FROM sessions WHERE id = $1)',
      [seat.id],
    );

  async function alteredRounds(from, to) {
    const seat = await (await casino.neighbour()).sit();
    const [finished, open] = [await seat.deal('AS 9H KD 9C'), await seat.deal('TS 9H KD 9C')];
    for (const round of [finished, open]) await alterEvents(casino, round, from, to);
    await touch(seat);
    const read = (path) => seat.server.auditor.get(`/v1/rounds/${finished.id}${path}`);
    const [signed] = (await bodyOf(read('/receipt'), 200)).round.record.events;
    return { seat, open, read, signed };
  }

  it('in a round of a later engine is neither played on nor shown, and is exported as it stands', async () => {
    const { seat, open, read, signed } = await alteredRounds(',null,1]', `,null,${FUTURE},{"tip":5}]`);
    await tooOld(seat.tryAct(open, 'stand'));
    await tooOld(seat.server.admin.post(`/v1/rounds/${open.id}/void`, { reason: 'Stuck' }));
    for (const path of ['', '/events', '/replay']) await tooOld(read(path));
    expect(signed).toMatchObject({ engineVersion: FUTURE, tip: 5 });
    expect(await seat.balance()).toBe(100_500);
  });

  it("is damage if the round's engine lacks it: an auditor sees it, but nobody plays on", async () => {
    const { seat, open, read, signed } = await alteredRounds('7,3,1]', '7,3,1,{"jokers":2}]');
    await expect(seat.tryAct(open, 'stand')).rejects.toThrow('answered 500');
    await bodyOf(read(''), 200);
    expect([signed.rules.jokers, (await bodyOf(read('/replay'), 200)).verified]).toEqual([2, false]);
    expect(await seat.balance()).toBe(100_500);
  });

  it.each([
    ['a rule', `rules = (rules::jsonb || '{"jokers": 2}')::json`],
    ["a rule's value", `rules = (rules::jsonb || '{"doubleOn": "8-11"}')::json`],
    ['a status', `status = 'paused'`],
  ])('in a table, %s, takes no bet and is not signed', async (_, change) => {
    const seat = await (await casino.neighbour()).sit();
    const { tableId } = seat.session;
    await casino.sql(`UPDATE tables SET ${change}, version = 2 WHERE id = $1`, [tableId]);
    await tooOld(seat.tryBet());
    await tooOld(seat.server.admin.patch(`/v1/tables/${tableId}`, { minBet: 200 }));
  });
});

describe('once an operator needs a later program', () => {
  it('the database refuses every write of this one for that operator, and none for another', async () => {
    const own = await casino.neighbour();
    const [seat, idle, other] = [await own.sit(), await own.sit(), await casino.sit()];
    const [round, key, player] = [
      await seat.deal('TS 9H KD 9C'),
      await own.key('auditor'),
      await own.player(),
    ];
    const { tableId } = seat.session;
    await database().transaction((tx) => requireVersion(tx, own.id, FUTURE));

    const writes = [
      seat.tryAct(round, 'stand'),
      idle.tryBet(),
      idle.delete(`/v1/sessions/${idle.id}`),
      own.trySit({ id: tableId }, player),
      own.trySit({ id: tableId }, { id: seat.playerId }),
      own.tryTransfer(player, { amount: 5 }),
      own.tryTransfer(player, { amount: 5, type: 'withdrawal' }),
      own.operator.post('/v1/players', { externalId: randomUUID() }),
      own.operator.patch(`/v1/players/${player.id}`, { displayName: 'Ada' }),
      own.admin.post('/v1/tables', { name: 'New', currency: 'FUN', minBet: 100, maxBet: 200 }),
      own.admin.patch(`/v1/tables/${tableId}`, { minBet: 200 }),
      own.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Stuck' }),
      own.admin.put('/v1/currencies/GOLD', { decimals: 0 }),
      own.admin.post('/v1/keys', { role: 'admin', name: 'New' }),
      own.admin.delete(`/v1/keys/${key.id}`),
    ];
    await Promise.all([...writes.map(tooOld), bodyOf(other.tryBet(), 201)]);
    expect([await seat.balance(), await idle.balance()]).toEqual([99_000, 100_000]);
  });

  it('a person must name that version too, to write by hand', async () => {
    const own = await casino.neighbour();
    const { id } = await own.player({ balance: 0 });
    await database().transaction((tx) => requireVersion(tx, own.id, FUTURE));
    const rename = `UPDATE players SET display_name = 'Ada' WHERE id = '${id}'`;
    await expect(casino.sql(rename)).rejects.toMatchObject({
      cause: { hint: expect.stringContaining(`SET pitboss.version = ${FUTURE}`) },
    });
    await database().transaction((tx) => tx.query(`SET LOCAL pitboss.version = ${FUTURE}; ${rename}`));
    expect((await own.operator.read(`/v1/players/${id}`)).displayName).toBe('Ada');
  });

  it('every table is guarded, or is written only together with one that is', async () => {
    const unguarded = await casino.sql(`
      SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND NOT EXISTS (
        SELECT FROM pg_trigger WHERE tgrelid = tablename::regclass AND tgname = 'refuse_old_program')`);
    const withAGame = ['bets', 'moves', 'round_voids', 'rounds', 'session_tokens', 'sessions'];
    const withAnyOfSeveral = ['ledger_entries', 'records', 'table_versions', 'unlogged_records', 'wallets'];
    const noOperators = [
      'commit_marks',
      'heartbeat',
      'installation',
      'idempotency_records',
      'keyring',
      'migrations',
      'operators',
    ];
    // It holds hashes, which every version adds alike.
    const harmless = ['log_entries'];
    expect(unguarded.map((row) => row.tablename).sort()).toEqual(
      [...withAGame, ...withAnyOfSeveral, ...noOperators, ...harmless].sort(),
    );
  });
});

describeOnServer('the first use of something new', () => {
  it("waits for an older program's write that is under way, so that none commits after it", async () => {
    const own = await casino.neighbour();
    const { id } = await own.player({ balance: 0 });
    const order = [];
    let raised;
    await database().transaction(async (older) => {
      await older.query(`UPDATE players SET display_name = 'Ada' WHERE id = $1`, [id]);
      raised = database()
        .transaction((tx) => requireVersion(tx, own.id, FUTURE))
        .then(() => order.push('raised'));
      const waits = () =>
        casino.sql(
          `SELECT FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()`,
        );
      await waitFor('the raise to wait', async () => order.length > 0 || (await waits()).length > 0);
      order.push('written');
    });
    await raised;
    expect(order).toEqual(['written', 'raised']);
  });
});
