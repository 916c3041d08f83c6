import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { queryOnce } from '../bench/support/postgres';
import { version } from '../package.json';
import { PACK } from '../src/core/engine/cards';
import { FairShoe } from '../src/core/fairness/shuffle';
import { Outages } from '../src/monitoring/outages';
import { ProgramCheck } from '../src/monitoring/program-check';
import { nodeCryptography } from '../src/platform/cryptography';
import { DatabaseMonitor } from '../src/platform/database/database-monitor';
import { MANIFEST, manifestOf } from '../src/platform/program-digest';
import {
  Casino,
  describeOnServer,
  newDatabase,
  scratchFolder,
  useCasino,
  useInstances,
  useTwin,
  waitFor,
} from './support';
import { json, run } from './support/commands';
import { serverUrl } from './support/needs';
import { readPage } from './support/manual';

const ROOT = join(__dirname, '..');
const eventsAt = (at, type) => at.auditor.readAll(`/v1/operational-events?type=${type}`);

/** By the manual's own command. */
function digestIn(cwd: string) {
  const method = /```sh\n(find .*?)```/s.exec(readPage('lab.md'))[1];
  return execFileSync('sh', ['-c', method], { cwd, encoding: 'utf8' }).slice(0, 64);
}

describe("the program's digest", () => {
  const start = useInstances();
  const casino = useCasino();

  it('is what ordinary tools make of the build, and is noted at each start', async () => {
    const built = await new Casino().connect((await start(await newDatabase())).url);
    const digest = digestIn(ROOT);
    expect(await built.anonymous.read('/v1/version')).toMatchObject({
      ...{ version, digest, intact: true },
      ...{ engineVersions: [1, 2], formatVersions: [1, 2] },
    });
    expect(await eventsAt(built, 'instance_started')).toMatchObject([{ version, digest }]);
    expect(await eventsAt(built, 'program_mismatch')).toEqual([]);
  });

  /** Starts the instance anew, with a copy of the build as the files that it checks. */
  async function checkCopy() {
    const root = scratchFolder();
    for (const part of ['package.json', 'dist/migrations', 'dist/src', 'dist/web', MANIFEST])
      cpSync(join(ROOT, part), join(root, part), { recursive: true });
    await casino.restart();
    return Object.assign(casino.app.get(ProgramCheck), { root });
  }

  it('tells on request of files that were changed, added or removed, even with a new manifest', async () => {
    const { root } = await checkCopy();
    const builtDigest = digestIn(root);
    expect(await casino.auditor.read('/v1/audit/program')).toMatchObject({
      intact: true,
      builtDigest,
      files: [],
    });
    const files = ['dist/src/core/fairness/shuffle.js', 'dist/src/extra.js', 'package.json'];
    appendFileSync(join(root, files[0]), ' ');
    writeFileSync(join(root, files[1]), '');
    const found = { digest: digestIn(root), intact: false };
    writeFileSync(join(root, MANIFEST), await manifestOf(root));
    expect(await casino.auditor.read('/v1/audit/program')).toMatchObject({ ...found, builtDigest });
    expect(await casino.anonymous.read('/v1/version')).toMatchObject(found);
    rmSync(join(root, files[2]));
    expect((await casino.auditor.read('/v1/audit/program')).files).toEqual(files);
    expect(await eventsAt(casino, 'program_mismatch')).toContainEqual(expect.objectContaining({ files }));
    await (await casino.sit()).playRound();
  });

  it('is checked again after a day', async () => {
    const check = await checkCopy();
    await check.start();
    rmSync(join(check.root, 'dist/src/app.js'));
    expect((await casino.anonymous.read('/v1/version')).intact).toBe(true);
    // Timers keep real time, so the wait that is planned is read, and then cut short.
    expect((check.daily.dueAtMs - performance.now()) / 3600_000).toBeCloseTo(24, 1);
    check.daily.runWithin(0);
    await waitFor('the check', async () => !(await casino.anonymous.read('/v1/version')).intact);
    await waitFor(
      'the next to be planned',
      () => Math.round((check.daily.dueAtMs - performance.now()) / 3600_000) === 24,
    );
  });

  it('does not pass without a manifest', async () => {
    rmSync(join((await checkCopy()).root, MANIFEST));
    expect(await casino.auditor.read('/v1/audit/program')).toMatchObject({
      intact: false,
      builtDigest: null,
      files: [MANIFEST],
    });
  });
});

describe('pitboss test-shuffle --write', () => {
  const rowsOf = (text: string) =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => line.split(','));
  const shuffled = (seed: string) => {
    const recipe = {
      serverSeed: Buffer.from(seed, 'hex'),
      clientSeeds: [],
      cut: null,
      decks: 1,
      burn: 'discard',
    } as const;
    const shoe = new FairShoe(recipe, nodeCryptography);
    return PACK.map((_, position) => shoe.cardAt(position, 0));
  };

  it('writes the shoes that the test judges, and overwrites nothing', async () => {
    const file = join(scratchFolder(), 'shoes.csv');
    const line = 'test-shuffle --shoes 10700 --decks 1 --seed 7';
    expect(await json(`${line} --write ${file}`)).toEqual(await json(`${line} --threads 1`));
    expect(await run(`${line} --write ${file}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('there already'),
    });
    const rows = rowsOf(readFileSync(file, 'utf8'));
    expect(new Set(rows.map(([seed]) => seed)).size).toBe(10_700);
    for (const [seed, ...cards] of [rows[0], rows.at(-1)]) expect(cards).toEqual(shuffled(seed));
  });

  it("prints numbers, from the system's generator", async () => {
    const line = 'test-shuffle --shoes 1000 --decks 1 --numbers --write -';
    const [first, second] = [await run(line), await run(line)];
    expect(first.stderr).toContain("1,000 shoes of 52 cards, seeded by the system's generator");
    const rows = rowsOf(first.stdout + second.stdout);
    expect(new Set(rows.map(([seed]) => seed)).size).toBe(2000);
    for (const [seed, ...numbers] of rows)
      expect(numbers.map((number) => PACK[number])).toEqual(shuffled(seed));
  });

  it.each([
    ['--numbers', /goes with --write/],
    ['--write /no/such/folder/shoes.csv', /Cannot write/],
    ['--write - --threads 2', /cannot be used with/],
  ])('refuses %s', async (options, cause) => {
    expect(await run(`test-shuffle ${options}`)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});

describeOnServer('with two instances', () => {
  const one = useCasino();
  const two = useTwin(one);
  const longOutages = async (seconds) =>
    (await eventsAt(one, 'outage')).filter(
      ({ at, until }) => Date.parse(until) - Date.parse(at) >= seconds * 1000,
    );
  const beat = async () => {
    const from = one.now();
    await waitFor('a heartbeat', async () => (await one.sql('SELECT at FROM heartbeat'))[0].at > from);
  };
  const untilCause = (cause) =>
    waitFor(`the cause ${cause}`, () => [one, two].every(({ app }) => app.get(Outages)['cause'] === cause));

  it('an outage of the database is stored once', async () => {
    const name = new URL(one.settings.DATABASE_URL).pathname.slice(1);
    await beat();
    await untilCause('database');
    const began = one.now();
    await queryOnce(serverUrl, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await queryOnce(serverUrl, 'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1', [
      name,
    ]);
    await sleep(7000);
    await queryOnce(serverUrl, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await waitFor('the database', async () => (await one.anonymous.get('/health/ready')).ok);
    await beat();
    const middle = began + 5000;
    const covering = (await longOutages(7)).filter(
      ({ at, until }) => Date.parse(at) < middle && Date.parse(until) > middle,
    );
    expect(covering).toMatchObject([{ cause: 'database', count: 1 }]);
  });

  it('a halt is an outage', async () => {
    const halt = async (halted) => {
      await one.sql('UPDATE installation SET halted = $1', [halted]);
      for (const { app } of [one, two]) await app.get(DatabaseMonitor).lookAgain();
    };
    await beat();
    await halt(true);
    await untilCause('halted');
    await one.passTime(900);
    await halt(false);
    await beat();
    expect(await longOutages(900)).toMatchObject([{ cause: 'halted' }]);
  });

  it('each large win is found once, with nobody asking', async () => {
    await one.admin
      .put('/v1/operator/large-wins', { thresholds: [{ currency: 'FUN', amount: 1500 }] })
      .expect(200);
    for (const seat of [await one.sit(), await two.sit()]) await seat.deal('AS 6H KD 5C');
    const stored = () => one.sql("SELECT count FROM operational_events WHERE type = 'large_win'");
    await waitFor('both wins', async () => (await stored()).length === 2);
    await Promise.all([one, two].map((at) => eventsAt(at, 'large_win')));
    expect(await stored()).toEqual([{ count: 1 }, { count: 1 }]);
  });
});
