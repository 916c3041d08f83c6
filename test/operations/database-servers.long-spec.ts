import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Postgres, postgresPrograms, queryOnce, unprivilegedUser } from '../../bench/support/postgres';
import { freePort } from '../../bench/support/processes';
import {
  App,
  Casino,
  describeOnServer,
  describeWith,
  emptyDatabase,
  newDatabase,
  programPath,
  Stream,
  TEST_SETTINGS,
  useInstances,
  waitFor,
} from '../support';

const start = useInstances();
const apps: App[] = [];
const stopApps = () => Promise.all(apps.splice(0).map((app) => app.stop()));
afterEach(stopApps);

async function open(DATABASE_URL: string) {
  const app = new App();
  apps.push(app);
  await app.start({ ...TEST_SETTINGS, DATABASE_URL });
  return app;
}

const usesTls = async (app: App) =>
  (await app.sql('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()'))[0].ssl;

describeWith('OpenSSL and PostgreSQL', programPath('openssl') && postgresPrograms())(
  'a server with a self-signed certificate',
  () => {
    let postgres: Postgres, url: string, folder: string;
    const withQuery = (query) => `${url}?${query.replace(/\w+\.crt/, (name) => join(folder, name))}`;

    beforeAll(async () => {
      const user = unprivilegedUser();
      folder = mkdtempSync(join(tmpdir(), 'pitboss-tls-'));
      if (user) chownSync(folder, user.uid, user.gid);
      for (const name of ['own', 'other']) {
        const args = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`;
        execFileSync('openssl', args.split(' '), { ...user, cwd: folder, stdio: 'ignore' });
      }
      const files = { ssl_cert_file: join(folder, 'own.crt'), ssl_key_file: join(folder, 'own.key') };
      postgres = await Postgres.start({ settings: { ssl: 'on', ...files } });
      url = await postgres.createDatabase();
    });
    afterAll(async () => {
      await postgres?.remove();
      rmSync(folder, { recursive: true });
    });

    it.each([
      'sslmode=require',
      'sslmode=prefer',
      'sslmode=no-verify',
      'sslmode=require&sslrootcert=own.crt',
      'sslmode=verify-ca&sslrootcert=own.crt',
    ])('is reached over TLS with %s', async (query) => {
      expect(await usesTls(await open(withQuery(query)))).toBe(true);
    });

    it.each([
      ['sslmode=verify-full', /self.signed.*Add sslrootcert/],
      ['sslmode=verify-ca', /self.signed.*Add sslrootcert/],
      ['sslmode=require&sslrootcert=other.crt', /self.signed/],
      ['sslmode=verify-full&sslrootcert=own.crt', /altnames.*verify-ca/],
      ['sslmode=verify-full&sslrootcert=missing.crt', /missing\.crt.*files that can be read/],
    ])('is refused with %s', async (query, message) => {
      await expect(open(withQuery(query))).rejects.toThrow(message);
    });

    it('serves streams with sslmode=require too, and warns that the certificate is not checked', async () => {
      const instance = await start({ ...TEST_SETTINGS, DATABASE_URL: withQuery('sslmode=require') });
      const stream = await Stream.open(await (await new Casino().connect(instance.url)).sit());
      const listener = `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE query LIKE 'LISTEN%'`;
      expect(await waitFor('the listener', async () => (await queryOnce(url, listener))[0])).toEqual({
        ssl: true,
      });
      expect(instance.stdout).toContain("does not check the database's certificate");
      expect(instance.stderr).toBe('');
      await stream.cut();
    });
  },
);

describeWith("PostgreSQL's server programs", postgresPrograms())('a server of its own', () => {
  const servers: Postgres[] = [];
  beforeEach(async () => void servers.push(await Postgres.start()));
  afterEach(async () => {
    await stopApps();
    for (const server of servers.splice(0)) await server.remove();
  });

  it('is reached with an unescaped password, and without TLS only where the URL allows that', async () => {
    const [{ url, port }] = servers;
    await queryOnce(url, `ALTER ROLE postgres PASSWORD 'a#b/c?d@e'`);
    const pasted = `postgres://postgres:a#b/c?d@e@127.0.0.1:${port}/postgres`;
    expect(await usesTls(await open(`${pasted}?sslmode=prefer`))).toBe(false);
    await expect(open(`${pasted}?sslmode=require`)).rejects.toThrow(/sslmode=disable/);
    await expect(open(url)).rejects.toThrow(/password authentication failed/);
  });

  it('is found among several hosts, and so is the standby that takes its place', async () => {
    const [primary] = servers;
    const standby = await primary.standby();
    servers.push(standby);
    await primary.set('synchronous_standby_names', '*');
    const withPorts = (...ports) =>
      primary.url.replace(/127[\d.:]+(?=\/)/, ports.map((port) => `127.0.0.1:${port}`).join());
    const away = await freePort();
    await expect(open(withPorts(away, standby.port))).rejects.toThrow(/takes no writes/);

    const casino = await open(withPorts(away, standby.port, primary.port));
    const seat = await casino.sit();
    const round = await seat.deal('TS 9H KD 9C');
    // The old primary still answers, so only its being a standby tells the instance to move on.
    await primary.demote();
    await standby.promote();
    await waitFor('the new primary', async () => (await casino.anonymous.get('/health/ready')).ok);
    expect(await seat.act(round, 'stand')).toMatchObject({ status: 'settled', balance: 101_000 });
    expect(await casino.sql('SELECT inet_server_port() AS port')).toEqual([{ port: standby.port }]);
  });
});

describeOnServer('a database', () => {
  const alter = (url, setting) =>
    queryOnce(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);

  it('with unusual defaults serves as any other', async () => {
    const { DATABASE_URL } = await emptyDatabase();
    const settings = [
      `DateStyle = 'SQL, DMY'`,
      `TimeZone = 'Asia/Kathmandu'`,
      `IntervalStyle = 'sql_standard'`,
      `bytea_output = 'escape'`,
      `standard_conforming_strings = off`,
      `extra_float_digits = -3`,
      `client_encoding = 'LATIN1'`,
      `default_transaction_isolation = 'serializable'`,
    ];
    for (const setting of settings) await alter(DATABASE_URL, setting);
    const casinos = [await open(DATABASE_URL), await open(DATABASE_URL)];
    const [casino] = casinos;
    const table = await casino.table({ name: 'Ω \\ é' });
    const seats = await casino.sitMany(table, 6);
    const playFive = async (seat, index) => {
      for (let round = 0; round < 4; round++) await seat.at(casinos[index % 2]).playRound();
      return seat.playRound();
    };
    const [round] = await Promise.all(seats.map(playFive));

    expect(await casinos[1].admin.read(`/v1/tables/${table.id}`)).toMatchObject({
      name: 'Ω \\ é',
      createdAt: table.createdAt,
    });
    expect(await seats[0].at(casinos[1]).view(round)).toEqual({ ...round, events: [] });
    expect((await casino.ledger(seats[0].playerId)).map(({ at }) => at)).toContain(round.createdAt);
    expect((await casino.auditor.read(`/v1/rounds/${round.id}/replay`)).verified).toBe(true);
    expect((await casino.reconcile()).balanced).toBe(true);
  });

  it('that says it is PostgreSQL 13 is refused by name', async () => {
    const { DATABASE_URL } = await newDatabase();
    // Debian has one version of PostgreSQL, so this one is made to give an older number.
    await queryOnce(
      DATABASE_URL,
      `CREATE FUNCTION public.current_setting(name text) RETURNS text
       RETURN CASE name WHEN 'server_version_num' THEN '130023' ELSE pg_catalog.current_setting(name) END`,
    );
    await alter(DATABASE_URL, 'search_path = public, pg_catalog');
    await expect(open(DATABASE_URL)).rejects.toThrow('is PostgreSQL 13, and Pitboss needs 14 or later');
  });
});
