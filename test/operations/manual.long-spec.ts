import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../bench/support/instance';
import { queryOnce } from '../../bench/support/postgres';
import { Idempotency } from '../../src/platform/idempotency/idempotency';
import { create, erase } from '../protection/erasing';
import { setLimit } from '../protection/support';
import { App, bodyOf, describeOnServer, emptyDatabase, Instance, Stream, waitFor } from '../support';
import { rollUp, setZone } from '../reports/support';
import { everyRow, MANUAL, manualsRole } from './helpers';

it('the manual lists every setting that the program reads, and no other', () => {
  const sources = readdirSync(join(PROJECT_ROOT, 'src'), { recursive: true })
    .filter((file) => /(?<![.-]spec)\.ts$/.test(file))
    .map((file) => readFileSync(join(PROJECT_ROOT, 'src', file), 'utf8'));
  const read = new Set(sources.join().match(/(?<=env, '|process\.env\.)[A-Z_]+\b/g));
  expect(MANUAL.match(/(?<=^\| `)[A-Z_]+(?=`)/gm).sort()).toEqual([...read].sort());
});

describeOnServer("under the manual's role", () => {
  const casino = new App();
  let owner: string;

  beforeAll(async () => {
    const settings = await emptyDatabase();
    owner = settings.DATABASE_URL;
    expect((await Instance.run(['migrate'], { DATABASE_URL: owner })).code).toBe(0);
    await casino.start({ ...settings, DATABASE_URL: await manualsRole(owner) });
  });
  afterAll(() => casino.stop());

  it('the service does all of its work', async () => {
    const table = await casino.sharedTable();
    await casino.changeTable(table, { maxBet: 60_000 });
    await casino.admin.put('/v1/currencies/GEMS', { decimals: 0 }).expect(201);
    await casino.admin.put('/v1/currencies/GEMS', { decimals: 2 }).expect(200);
    await casino.admin.delete(`/v1/keys/${(await casino.key('auditor')).id}`).expect(204);
    const [bettor, other] = await casino.sitMany(table, 2);
    const stream = await Stream.open(other);
    await bettor.delete(`/v1/rounds/${(await bettor.bet()).id}/bets`).expect(200);
    const round = await bettor.bet();
    const voiding = casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'A test' });
    await stream.caughtUpWith(await bodyOf(voiding.set('Idempotency-Key', 'void'), 200));
    await bettor.leave();
    await casino.trySit(table, { id: other.playerId }).expect(200);
    await casino.admin.patch(`/v1/players/${other.playerId}`, { status: 'blocked' }).expect(200);

    const slow = await casino.sit(await casino.table({ decisionSeconds: 60 }));
    const timed = await slow.deal('TS 9H KD 9C');
    await casino.passTime(60);
    await waitFor('the sweeper', async () => (await slow.view(timed)).status === 'settled');
    await casino.auditor.get('/v1/audit/export').expect(200);
    expect((await casino.auditor.read(`/v1/rounds/${timed.id}/receipt`)).inclusion).toBeTruthy();
    for (const timeZone of ['Europe/Malta', 'UTC']) {
      await rollUp(casino);
      await setZone(casino, timeZone);
    }
    for (const report of ['rtp', 'revenue']) await casino.auditor.get(`/v1/reports/${report}`).expect(200);
    await queryOnce(owner, `UPDATE idempotency_records SET created_at = now() - interval '2 days'`);
    await casino.app.get(Idempotency).clearOld();
    expect(await casino.sql('SELECT FROM idempotency_records')).toEqual([]);

    const open = await (await casino.sit()).deal('TS 9H KD 9C');
    await casino.restart(async () => expect((await Instance.run(['recover'], casino.settings)).code).toBe(0));
    expect((await casino.auditor.read(`/v1/rounds/${open.id}`)).status).toBe('void');
    expect((await casino.reconcile()).balanced).toBe(true);
  });

  it.each([
    'ALTER TABLE ledger_entries DISABLE TRIGGER append_only',
    'SET session_replication_role = replica',
    'UPDATE records SET body = body',
    'DELETE FROM rounds',
    'TRUNCATE wallets',
    'UPDATE keyring SET wrapped = wrapped',
    'UPDATE api_keys SET role = role',
    'DROP FUNCTION apply_moves',
    'CREATE TABLE other ()',
  ])('it may not %s', async (sql) => {
    await expect(queryOnce(casino.settings.DATABASE_URL, sql)).rejects.toMatchObject({ code: '42501' });
  });

  it("it erases a player's personal data, and the evidence and their block stand", async () => {
    const player = await casino.player({ displayName: 'Ada Lovelace' });
    const seat = await casino.sit(undefined, { player });
    const round = await seat.playRound();
    const blocking = casino.admin.patch(`/v1/players/${player.id}`, { status: 'blocked' });
    await blocking.set('Idempotency-Key', 'block').expect(200);
    await setLimit(seat, { kind: 'stake', amount: 5000 });
    await erase(casino, player.id);
    expect(await everyRow(owner)).not.toMatch(new RegExp(`Lovelace|${player.externalId}`));
    expect((await create(casino, player.externalId)).status).toBe('blocked');
    expect((await casino.auditor.read(`/v1/rounds/${round.id}/replay`)).verified).toBe(true);
    expect((await casino.reconcile()).balanced).toBe(true);
  });
});
