import { Postgres } from '../../bench/support/postgres';
import { withServices } from '../../src/app';
import { reviewLogs } from '../../src/odds/review-logs';
import { loadConfig } from '../../src/platform/config';
import { Database } from '../../src/platform/database/database';
import { Log } from '../../src/platform/log';
import { Reviewer } from '../../src/surveillance/reviewer';
import { reviewStep } from '../../src/surveillance/review-step';
import { alterEvents } from '../evidence/behind-the-api';
import { manualsRole } from '../operations/helpers';
import { App, describeOnServer, refused, TEST_SETTINGS, useCasino, useInstances, useTwin } from '../support';
import { plotOf, report, rowOf } from '../support/surveillance';
import { RELEASES } from '../upgrade/support/releases';
import { casinoAt } from '../upgrade/support/servers';
import { restoreDump } from '../upgrade/support/stored';

const forget = (casino) => casino.sql('TRUNCATE review_progress, player_watches, player_stretches');

/** A step of another instance, with something that happens while its thread works. */
async function stepAround(database, meanwhile) {
  const [{ id }] = await database.query('SELECT id FROM operators');
  const workers = { run: async (_, logs) => (await meanwhile(), reviewLogs(logs)) };
  return reviewStep({ database, workers, log: new Log('silent') }, id);
}

describe('on one instance', () => {
  const casino = useCasino();

  it('stores the same however the log is cut into batches, so it can be made again', async () => {
    const table = await casino.sharedTable({ preset: 'european' });
    const seats = await casino.sitMany(table, 2);
    for (let played = 0; played < 40; played++) {
      await seats[0].bet(100 * (1 + (played % 3)));
      let round = await seats[1].bet(200);
      while (round.status === 'playing') round = await seats[1].finish(await seats[0].finish(round));
      if (played % 7 === 0) await report(casino);
    }
    for (const seat of seats) await seat.leave();
    const read = async () => [(await report(casino)).data, (await plotOf(casino, seats[0])).points];
    const before = await read();
    expect(before[1]).toHaveLength(40);
    await forget(casino);
    expect(await read()).toEqual(before);
  });

  it('says so while it is behind', async () => {
    const seat = await casino.sit();
    const round = await seat.playRound();
    await casino.passTime(60);
    const reviewer = casino.app.get(Reviewer);
    reviewer.step = () => new Promise((_, reject) => setTimeout(reject, 4500, new Error('Held up.')));
    try {
      const { warnings, completeUntil } = await casino.admin.read('/v1/reports/players');
      expect(warnings).toMatchObject([{ code: 'report_behind' }]);
      expect(completeUntil <= round.finishedAt).toBe(true);
    } finally {
      delete reviewer.step;
    }
    expect((await report(casino)).warnings).toBeUndefined();
  });
});

describe('with rounds that cannot be read', () => {
  const casino = useCasino();

  it('passes over a damaged one and counts it, but waits at one of a later version', async () => {
    const seat = await casino.sit();
    const stand = async () => seat.act(await seat.deal('TS 9H KD 9C'), 'stand');
    const [damaged] = [await stand(), await stand()];
    await alterEvents(casino, damaged, '"stand"', '"dance"');
    await forget(casino);
    expect(await report(casino)).toMatchObject({ unreadRounds: 1, data: [{ rounds: 1 }] });

    const later = await stand();
    await alterEvents(casino, later, 'null,1]', 'null,99]');
    await forget(casino);
    const answer = () => casino.admin.get('/v1/reports/players');
    let response = await answer();
    while (response.ok && response.body.data.length === 0) response = await answer();
    await refused(response, 503, 'unavailable');
  });
});

describeOnServer('on two instances', () => {
  const one = useCasino();
  const two = useTwin(one);

  it('saves a batch once, be it the first or a later one', async () => {
    const seat = await one.sit();
    for (const rounds of [1, 2]) {
      await one.loggedReceipt(await seat.playRound());
      expect(await stepAround(one.app.get(Database), () => report(two))).toMatchObject({
        rounds: 0,
        more: false,
      });
      expect((await rowOf(two, seat)).rounds).toBe(rounds);
    }
  });

  it("runs under the manual's role", async () => {
    const app = await new App().start({
      ...one.settings,
      DATABASE_URL: await manualsRole(one.settings.DATABASE_URL),
    });
    try {
      const other = await app.neighbour();
      const seat = await other.sit();
      for (const rounds of [1, 2]) {
        await seat.playRound();
        expect((await rowOf(other, seat)).rounds).toBe(rounds);
      }
    } finally {
      await app.stop();
    }
  });
});

describeOnServer('when the database is rewound during a step', () => {
  let postgres: Postgres;
  const app = new App();
  beforeAll(async () => void (postgres = await Postgres.start()));
  afterAll(async () => (await app.stop(), postgres?.remove()));

  it('saves nothing of the lost history, though the log has grown as long again', async () => {
    const settings = { ...TEST_SETTINGS, DATABASE_URL: await postgres.createDatabase() };
    const seat = await (await app.start(settings)).sit();
    await report(app);
    const snapshot = await postgres.snapshot();
    await app.loggedReceipt(await seat.playRound(50_000));

    await app.stop();
    const step = await withServices(loadConfig(settings), (services) =>
      stepAround(services.get(Database), async () => {
        await app.restart(() => postgres.rewindTo(snapshot));
        for (const amount of [100, 200]) await app.loggedReceipt(await seat.playRound(amount));
      }),
    );
    expect(step.rounds).toBe(0);
    expect(await rowOf(app, seat)).toMatchObject({ rounds: 2, staked: 300 });
  });
});

describeOnServer('after an upgrade', () => {
  const start = useInstances();

  it.each(RELEASES)('reads all that $name stored, and agrees with the revenue report', async (release) => {
    const { writtenAt } = release.read('postgres-answers.json.br');
    const casino = await casinoAt((await start(await restoreDump(release, new Date(writtenAt)))).url);
    const { data, unreadRounds } = await report(casino, { limit: 100, to: writtenAt });
    const revenue = await casino.admin.read(`/v1/reports/revenue?groupBy=player&to=${writtenAt}`);
    const lines = (rows, netOf) =>
      rows
        .filter(({ rounds }) => rounds > 0)
        .map((row) => `${row.playerId} ${row.currency} ${row.rounds} ${row.staked} ${netOf(row)}`)
        .sort();
    expect([unreadRounds, data.length > 0]).toEqual([0, true]);
    expect(lines(data, (row) => row.net)).toEqual(lines(revenue.data, (row) => -row.revenue));
  });
});
