import { spawn } from 'node:child_process';
import { chownSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { queryOnce, unprivilegedUser } from '../../bench/support/postgres';
import { freePort, stopProcess } from '../../bench/support/processes';
import { App, describeOnServer, describeWith, newDatabase, refused, useCasino, waitFor } from '../support';
import { expectSound, MANUAL, untilReady } from './helpers';

const pgbouncer = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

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
  describeWith('PgBouncer', pgbouncer)('in transaction mode', () => {
    const casino = new App();
    let bouncer, folder: string;

    beforeAll(async () => {
      const settings = await newDatabase();
      const url = new URL(settings.DATABASE_URL);
      const port = await freePort();
      folder = await mkdtemp(join(tmpdir(), 'pitboss-pgbouncer-'));
      const user = unprivilegedUser();
      if (user) chownSync(folder, user.uid, user.gid);
      const ignored = /ignore_startup_parameters = [\w, ]+/.exec(MANUAL)[0];
      writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"`);
      writeFileSync(
        join(folder, 'pgbouncer.ini'),
        [
          ...['[databases]', `* = host=127.0.0.1 port=${url.port}`, '[pgbouncer]', 'listen_addr = 127.0.0.1'],
          ...[`listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = plain', 'auth_file = users'],
          ...['pool_mode = transaction', 'default_pool_size = 4', 'server_round_robin = 1', ignored],
        ].join('\n'),
      );
      bouncer = spawn(pgbouncer, ['pgbouncer.ini'], { ...user, cwd: folder, stdio: 'ignore' });
      url.port = String(port);
      await waitFor('PgBouncer', () => queryOnce(url.href, 'SELECT').catch(() => null));
      await casino.start({ ...settings, DATABASE_URL: url.href });
    });
    afterAll(async () => {
      await casino.stop();
      await stopProcess(bouncer, 'SIGKILL');
      rmSync(folder, { recursive: true });
    });

    it('an instance is ready, and every move succeeds', async () => {
      const seats = await casino.sitMany(await casino.table(), 12);
      for (let round = 0; round < 5; round++) await Promise.all(seats.map((seat) => seat.playRound()));
      await casino.anonymous.get('/health/ready').expect(200);
      await expectSound(casino);
    });
  }),
);
