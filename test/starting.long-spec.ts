import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryOnce } from '../bench/support/postgres';
import { freePort } from '../bench/support/processes';
import {
  ADMIN_KEY,
  Casino,
  describeOnServer,
  emptyDatabase,
  Instance,
  newDatabase,
  newEmbeddedDatabase,
  refused,
  scratchFolder,
  Stream,
  TEST_SETTINGS,
  useInstances,
} from './support';

const start = useInstances();
const ADMIN_KEYS = /pbk_[\w-]+/g;

async function expectNoStart(settings, cause) {
  const { code, stderr } = await Instance.run(['serve'], settings);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(code).toBe(1);
  return stderr;
}

describe('a bad setting stops the start with one line', () => {
  it.each([
    ['PORT', 'eighty'],
    ['PITBOSS_SECRET', 'short'],
    ['PITBOSS_ADMIN_KEY', 'short'],
    ['PITBOSS_RATE_LIMIT', '-1'],
    ['PITBOSS_PUBLIC_URL', 'casino.example/blackjack'],
    ['PITBOSS_CORS_ORIGINS', 'casino.example'],
    ['DATABASE_URL', 'mysql://127.0.0.1/pitboss'],
  ])('%s=%s', async (name, value) => {
    await expectNoStart({ ...TEST_SETTINGS, PITBOSS_DATA_DIR: scratchFolder(), [name]: value }, name);
  });

  it('a database that is not there, without showing its password, or one without a secret', async () => {
    const DATABASE_URL = `postgres://pitboss:hunter2@127.0.0.1:${await freePort()}/pitboss`;
    expect(await expectNoStart({ ...TEST_SETTINGS, DATABASE_URL }, 'DATABASE_URL')).not.toContain('hunter2');
    await expectNoStart({ DATABASE_URL }, 'PITBOSS_SECRET');
  });

  it('after a warning, if quotes around it are the cause', async () => {
    const { code, stderr } = await Instance.run(['serve'], { ...TEST_SETTINGS, PORT: '"3000"' });
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining('warning: PORT has quotes around it'),
      expect.stringContaining('PORT'),
    ]);
    expect(code).toBe(1);
  });

  it('a data folder that is a file', async () => {
    const PITBOSS_DATA_DIR = join(scratchFolder(), 'file');
    writeFileSync(PITBOSS_DATA_DIR, '');
    await expectNoStart({ ...TEST_SETTINGS, PITBOSS_DATA_DIR }, 'PITBOSS_DATA_DIR');
  });

  it('a port that is taken, or a secret that is not that of the database', async () => {
    const settings = await newDatabase();
    const first = await start(settings);
    await expectNoStart({ ...(await newDatabase()), PORT: new URL(first.url).port }, 'PORT');
    expect(await first.stop()).toBe(0);
    await expectNoStart({ ...settings, PITBOSS_SECRET: 'another'.repeat(5) }, 'PITBOSS_SECRET');
  });
});

it('names the cause on a Node.js that cannot require ES modules, such as 22.11', async () => {
  const instance = new Instance(['verify'], {}, ['--no-experimental-require-module']);
  expect(await instance.exited).toBe(1);
  expect(instance.stderr).toMatch(/^pitboss: .* 22\.12 or later.*\n$/);
});

describe('the embedded database', () => {
  it('lets no second process into its folder', async () => {
    const settings = await newEmbeddedDatabase();
    await start(settings);
    await expectNoStart(settings, settings.PITBOSS_DATA_DIR);
    expect((await Instance.run(['operators', 'create', 'Second'], settings)).code).toBe(1);
  });
});

describeOnServer('instances that start together on an empty database', () => {
  it('migrate it once, and make one operator, one admin key and one set of keys', async () => {
    const settings = { ...(await emptyDatabase()), PITBOSS_ADMIN_KEY: undefined };
    const instances = await Promise.all([start(settings), start(settings), start(settings)]);
    const printed = instances.flatMap((instance) => instance.logs().match(ADMIN_KEYS) ?? []);
    expect(printed).toHaveLength(1);
    expect(await queryOnce(settings.DATABASE_URL, 'SELECT 1 FROM operators')).toHaveLength(1);
    const casinos = await Promise.all(instances.map(({ url }) => new Casino().connect(url, printed[0])));
    const seat = await casinos[0].sit();
    for (const casino of casinos) await seat.at(casino).playRound();
  });
});

it('makes the schema, an operator and a key from the command line', async () => {
  const settings = await emptyDatabase();
  const run = async (...args) => {
    const { code, stdout, stderr } = await Instance.run(args, { ...settings, PITBOSS_LOG_LEVEL: undefined });
    expect({ code, stderr }).toMatchObject({ code: 0 });
    return stdout;
  };
  await run('migrate');
  const { id, adminKey } = JSON.parse(await run('operators', 'create', 'Casino Ω'));
  const { secret } = JSON.parse(await run('keys', 'create', '--operator', id, '--role', 'auditor'));
  for (const [operator, role] of [
    ['opr_none', 'admin'],
    [id, 'dealer'],
  ]) {
    const { code, stderr } = await Instance.run(
      ['keys', 'create', '--operator', operator, '--role', role],
      settings,
    );
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^.*(opr_none|dealer)/)]);
  }

  const casino = await new Casino().connect((await start(settings)).url, adminKey);
  const table = await casino.table();
  expect((await casino.as(secret).read('/v1/tables')).data).toEqual([table]);
  await refused(casino.as(secret).get('/v1/webhooks'), 403, 'forbidden');
});

it('keeps every secret out of its log, and stops in good order while a stream is open', async () => {
  const settings = await newDatabase();
  const instance = await start(settings);
  const casino = await new Casino().connect(instance.url);
  const seat = await casino.sit();
  const { token, streamToken } = seat.session;
  await (await Stream.open(seat)).cut();
  const stream = await Stream.open(seat);
  await casino.anonymous.get(`/v1/sessions/ses_none/stream?streamToken=${streamToken}`).expect(404);
  await casino.anonymous.get(`/v1/no/such/route?streamToken=${streamToken}`).expect(404);
  const round = await seat.playRound();

  expect(await instance.stop()).toBe(0);
  await stream.ended();
  expect(instance.logs()).toContain(round.bets[0].sessionId);
  const secrets = [token, streamToken, ADMIN_KEY, casino.operator.secret, settings.PITBOSS_SECRET];
  expect(secrets.filter((secret) => instance.logs().includes(secret))).toEqual([]);
});
