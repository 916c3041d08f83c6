import { App, describeOnServer, newDatabase, refused, useCasino } from '../support';
import { expectSound, untilReady } from './helpers';
import { describeWithPgBouncer, startPgBouncer } from './pgbouncer';

describeOnServer('an instance is not ready', () => {
  const casino = useCasino();
  const expectUnready = async (cause: RegExp) =>
    expect((await refused(casino.anonymous.get('/health/ready'), 503, 'unavailable')).detail).toMatch(cause);

  it('while moves find no room, though small writes still fit', async () => {
    const seat = await casino.sit();
    // A test cannot fill a disk without the right to mount one, so the server raises that very error.
    await casino.sql(`
      CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER no_room BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION no_room()`);
    expect((await refused(seat.tryBet(), 503, 'unavailable')).detail).toMatch(/no room/);
    await expectUnready(/no room/);
    await casino.sql('DROP FUNCTION no_room CASCADE');
    await casino.passTime(5);
    await untilReady(casino);
    await seat.playRound();
  });

  it('while the statement that commits moves fails for any other reason', async () => {
    await casino.sql('ALTER FUNCTION apply_moves RENAME TO gone');
    await expectUnready(/cannot commit/);
    await casino.sql('ALTER FUNCTION gone RENAME TO apply_moves');
    await untilReady(casino);
  });
});

describeOnServer('behind PgBouncer', () =>
  describeWithPgBouncer('in transaction mode', () => {
    const casino = new App();
    let bouncer;

    beforeAll(async () => {
      const settings = await newDatabase();
      bouncer = await startPgBouncer(settings.DATABASE_URL, 4);
      await casino.start({ ...settings, DATABASE_URL: bouncer.url });
    });
    afterAll(async () => {
      await casino.stop();
      await bouncer.stop();
    });

    it('an instance is ready, and every move succeeds', async () => {
      const seats = await casino.sitMany(await casino.table(), 12);
      for (let round = 0; round < 5; round++) await Promise.all(seats.map((seat) => seat.playRound()));
      await casino.anonymous.get('/health/ready').expect(200);
      await expectSound(casino);
    });
  }),
);
