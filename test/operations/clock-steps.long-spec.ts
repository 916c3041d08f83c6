import { queryOnce } from '../../bench/support/postgres';
import { DatabaseMonitor } from '../../src/platform/database/database-monitor';
import { exportLines } from '../evidence/history';
import { App, describeOnServer, newDatabase, waitFor } from '../support';
import { databaseAheadBy } from '../support/time';
import { expectSound } from './helpers';

const DAY = 86_400;
const RealDate = Date;

describeOnServer('a step of', () => {
  let casino: App, other: App, from: number;
  beforeEach(async () => {
    from = RealDate.now();
    casino = await new App().start(await newDatabase());
    other = await new App().start(casino.settings);
  });
  afterEach(async () => {
    globalThis.Date = RealDate;
    await Promise.all([casino.stop(), other.stop()]);
  });

  const stepDatabase = (seconds) => queryOnce(casino.settings.DATABASE_URL, databaseAheadBy(seconds));

  function stepMachine(seconds: number) {
    const now = () => RealDate.now() + 1000 * seconds;
    globalThis.Date = new Proxy(RealDate, {
      get: (target, name) => (name === 'now' ? now : target[name]),
      construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [now()]),
    });
  }

  async function expectTrueDates() {
    const dates = (await exportLines(casino)).map((line) => Date.parse((line.record ?? line.checkpoint).at));
    const slackMs = 2000;
    expect(dates.filter((date) => date < from - slackMs || date > RealDate.now() + slackMs)).toEqual([]);
    await expectSound(casino);
  }

  it.each([
    ["the instances' clock", 120, stepMachine],
    ["the instances' clock", -120, stepMachine],
    ["the database's clock", 30 * DAY, stepDatabase],
    ["the database's clock", -30 * DAY, stepDatabase],
  ])('%s by %d s misdates nothing, and moves no deadline', async (_, seconds, step) => {
    const table = await casino.table({ decisionSeconds: 100 });
    const seat = await casino.sit(table);
    const open = await seat.deal('TS 9H KD 9C');
    const [bettor] = await casino.sitMany(await casino.sharedTable({ bettingSeconds: 1 }), 2);

    await step(seconds);
    const settled = await seat.act(open, 'stand');
    await other.changeTable(table, { maxBet: 20_000 });
    await other.restart();
    await seat.at(other).playRound();
    const undealt = await bettor.deal('TS 9H KD 9C');
    await step(0);
    await casino.changeTable(table, { maxBet: 10_000 });
    await seat.playRound();

    expect((await casino.events(settled)).filter(({ timedOut }) => timedOut)).toEqual([]);
    await waitFor('the deal', async () => (await bettor.view(undealt)).status === 'playing');
    await expectTrueDates();
  });

  it.each([
    ["the database's clock", 7200, 0],
    ['both clocks', 30 * DAY, 30 * DAY],
  ])('%s, which a starting instance is the first to see, misdates nothing', async (_, database, machine) => {
    const table = await casino.table();
    await other.stop();
    const monitor = casino.app.get(DatabaseMonitor);
    await monitor.stop();
    await stepDatabase(database);
    stepMachine(machine);
    // The running instance looks just after the starting one has read the time.
    const monitors = DatabaseMonitor.prototype;
    const { read } = monitors;
    monitors.read = async function (sql) {
      monitors.read = read;
      const row = await read.call(this, sql);
      await waitFor('an offset', () => monitor.lookAgain().then(() => monitor.clockKeeper.offsetMs !== 0));
      return row;
    };
    await other.start(casino.settings);
    await other.changeTable(table, { maxBet: 20_000 });
    await stepDatabase(0);
    stepMachine(0);
    // A write that meets a step may be told to come again.
    const change = () => casino.admin.patch(`/v1/tables/${table.id}`, { maxBet: 10_000 });
    await waitFor('a write after the step', async () => (await change()).status === 200, 10_000);
    await expectTrueDates();
  });

  it("the database's clock shows as an offset for as long as it lasts", async () => {
    const { clockKeeper } = casino.app.get(DatabaseMonitor);
    await stepDatabase(DAY);
    await waitFor('an offset', () => Math.round(clockKeeper.offsetMs / 60_000) === -DAY / 60);
    await stepDatabase(0);
    await waitFor('no offset', () => clockKeeper.offsetMs === 0);
  });

  it("the database's clock by days, while no instance runs, stops the next start", async () => {
    await Promise.all([casino.stop(), other.stop()]);
    await stepDatabase(30 * DAY);
    await expect(new App().start(casino.settings)).rejects.toThrow("The database's clock says");
  });
});
