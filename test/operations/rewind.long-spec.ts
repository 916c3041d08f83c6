import { DatabaseLine } from '../../bench/support/database-line';
import { Postgres } from '../../bench/support/postgres';
import { withServices } from '../../src/app';
import { Recovery } from '../../src/games/recovery';
import { loadConfig } from '../../src/platform/config';
import { Database } from '../../src/platform/database/database';
import { App, bodyOf, describeOnServer, refused, Stream, TEST_SETTINGS, waitFor } from '../support';
import { expectSound, untilAnswered, untilReady, whileLocked } from './helpers';

describeOnServer('when the database loses its last commits', () => {
  let postgres: Postgres, line: DatabaseLine, settings;
  let a: App, b: App;

  beforeAll(async () => void (postgres = await Postgres.start()));
  afterAll(() => postgres?.remove());
  beforeEach(async () => {
    settings = { ...TEST_SETTINGS, DATABASE_URL: await postgres.createDatabase() };
    line = await DatabaseLine.open(settings.DATABASE_URL);
    [a, b] = [new App(), new App()];
    await a.start({ ...settings, DATABASE_URL: line.url });
  });
  afterEach(async () => {
    await Promise.all([a.stop(), b.stop()]);
    line.close();
  });

  const recover = () => withServices(loadConfig(settings), (app) => app.get(Recovery).run());

  /** Instance B starts on the rewound database, and A sees that database only after `meanwhile`. */
  async function rewindUnseen(snapshot: string, meanwhile) {
    line.refuse();
    await postgres.rewindTo(snapshot);
    await b.start(settings);
    await meanwhile();
    line.mend();
  }

  async function expectHalted(pending) {
    expect((await refused(pending, 503, 'unavailable')).detail).toContain('pitboss recover');
  }

  it('the instance that made one plays on no other history, and halts all until a recovery', async () => {
    const seat = await a.sit();
    const bystander = await (await a.neighbour()).sit();
    const snapshot = await postgres.snapshot();
    const lost = await seat.deal('TS 9H KD 9C', 50_000);
    let real;
    await rewindUnseen(snapshot, async () => (real = await seat.at(b).deal('TS TH 7D KC', 100)));

    await refused(
      untilAnswered(() => seat.tryAct(lost, 'stand')),
      404,
      'not_found',
    );
    await expectHalted(seat.tryAct(real, 'stand'));
    await expectHalted(seat.at(b).tryAct(real, 'stand'));
    await expectHalted(bystander.at(b).tryBet());
    await expectHalted(b.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', amount: 1 }));
    await waitFor('B to notice', async () => !(await b.anonymous.get('/health/ready')).ok);
    for (const each of [a, b]) await expectHalted(each.anonymous.get('/health/ready'));
    // The halt is in the database, so a restart does not end it.
    await b.restart();
    await expectHalted(seat.at(b).tryAct(real, 'stand'));

    expect(await recover()).toMatchObject({ roundsVoided: 1 });
    await Promise.all([untilReady(a), untilReady(b)]);
    expect([(await seat.view(real)).status, await seat.balance()]).toEqual(['void', 100_000]);
    for (const each of [a, b]) await seat.at(each).playRound();
    await expectSound(a);
  });

  it('a lost transfer halts play too, with no request to show it', async () => {
    const player = await a.player();
    const snapshot = await postgres.snapshot();
    await bodyOf(a.tryTransfer(player, { type: 'withdrawal', amount: 100_000 }), 201);
    await rewindUnseen(snapshot, () => untilReady(b));
    await waitFor('the halt', async () => !(await b.anonymous.get('/health/ready')).ok);
    await expectHalted(b.tryTransfer(player, { type: 'withdrawal', amount: 100_000 }));
  });

  it('a restore of a backup from before the last recovery halts play again', async () => {
    const seat = await a.sit();
    const snapshot = await postgres.snapshot();
    await recover();
    await untilReady(a);
    await rewindUnseen(snapshot, () => untilReady(b));
    await waitFor('the halt', async () => !(await b.anonymous.get('/health/ready')).ok);
    await expectHalted(seat.at(b).tryBet());
    await recover();
    await untilReady(a);
    await seat.playRound();
  });

  it('a recovery that is itself rewound ends no halt', async () => {
    const seats = await a.sitMany(await a.table(), 2);
    for (const seat of seats) await seat.deal('TS 9H KD 9C');
    await a.stop();
    const snapshot = await postgres.snapshot();
    const rewound = withServices(loadConfig(settings), (app) => {
      const database = app.get(Database);
      const transaction = database.transaction.bind(database);
      let begun = 0;
      database.transaction = async (...args) => {
        // After the halt and the first game.
        if (++begun === 3) {
          await postgres.rewindTo(snapshot);
          await waitFor('a connection', () => database.query('SELECT').catch(() => null));
        }
        return transaction(...args);
      };
      return app.get(Recovery).run();
    });
    await expect(rewound).rejects.toThrow('Run it once more');
    await b.start(settings);
    await expectHalted(b.anonymous.get('/health/ready'));
    expect(await recover()).toMatchObject({ roundsVoided: 1 });
  });

  it('a locked operator does not hold up the halt', async () => {
    const player = await a.player();
    const snapshot = await postgres.snapshot();
    await bodyOf(a.tryTransfer(player, { type: 'withdrawal', amount: 1 }), 201);
    line.refuse();
    await postgres.rewindTo(snapshot);
    await b.start(settings);
    await whileLocked(b, 'SELECT FROM operators FOR SHARE', [], async () => {
      line.mend();
      await waitFor('the halt', async () => !(await b.anonymous.get('/health/ready')).ok);
      await expectHalted(b.tryTransfer(player, { type: 'withdrawal', amount: 1 }));
    });
  });

  it('a damaged game stays halted alone, until it is mended and recovered', async () => {
    const [damaged, sound] = await a.sitMany(await a.table(), 2);
    const rounds = [await damaged.deal('TS 9H KD 9C'), await sound.deal('TS 9H KD 9C')];
    const [game] = await a.sql('SELECT g.id, state::text FROM games g WHERE round_id = $1', [rounds[0].id]);
    const setState = (state) => a.sql('UPDATE games SET state = $2 WHERE id = $1', [game.id, state]);
    await setState(JSON.stringify({ ...JSON.parse(game.state), seats: 1 }));

    await expect(recover()).rejects.toThrow(new RegExp(`damaged.*\\n${game.id}`));
    await untilReady(a);
    expect((await sound.view(rounds[1])).status).toBe('void');
    await sound.playRound();

    await setState(game.state);
    await expectHalted(damaged.tryAct(rounds[0], 'stand'));
    expect(await recover()).toMatchObject({ roundsVoided: 1 });
    await untilReady(a);
    await damaged.playRound();
    await expectSound(a);
  });

  it('a transaction that swallows an error is not taken for a commit', async () => {
    const swallowing = a.app.get(Database).transaction((tx) => tx.query('SELECT 1 / 0').catch(() => null));
    await expect(swallowing).rejects.toMatchObject({ code: '25P02' });
    await (await a.sit()).playRound();
  });

  it('a crash that loses nothing halts nothing', async () => {
    const seat = await a.sit();
    const round = await seat.deal('TS 9H KD 9C');
    await postgres.restart();
    await untilReady(a);
    expect((await seat.act(round, 'stand')).balance).toBe(101_000);
  });

  describe('and is recovered under a running instance', () => {
    it('a remembered game is not taken for another that has the same version', async () => {
      const seat = await a.sit();
      const snapshot = await postgres.snapshot();
      const lost = await seat.act(await seat.deal('TS 9H 5D 9C 5S', 50_000), 'hit');
      const versions = (casino) => casino.sql('SELECT version FROM games');
      const remembered = await versions(a);
      let real;
      await rewindUnseen(snapshot, async () => {
        await recover();
        real = await seat.at(b).deal('TS TH 7D KC', 100);
        expect(await versions(b)).toEqual(remembered);
      });

      await refused(
        untilAnswered(() => seat.tryAct(lost, 'stand')),
        404,
        'not_found',
      );
      expect((await seat.act(real, 'stand')).balance).toBe(99_900);
      await expectSound(a);
    });

    it('nor is a remembered table', async () => {
      const table = await a.table();
      const seat = await a.sit(table);
      const snapshot = await postgres.snapshot();
      const { version } = await a.changeTable(table, { maxBet: 20_000 });
      await seat.playRound();
      await rewindUnseen(snapshot, async () => {
        await recover();
        expect((await b.changeTable(table, { status: 'closed' })).version).toBe(version);
      });
      await refused(
        untilAnswered(() => seat.tryBet()),
        409,
        'table_closed',
      );
    });

    it('a token of the lost history plays no more', async () => {
      const seat = await a.sit();
      const snapshot = await postgres.snapshot();
      const lost = await a.renew(seat);
      await lost.playRound();
      await rewindUnseen(snapshot, async () => {
        await recover();
        await b.renew(seat);
      });
      await refused(
        untilAnswered(() => lost.tryBet()),
        401,
        'unauthenticated',
      );
    });

    it('an open stream, and one that resumes from a lost place, go on from a snapshot', async () => {
      const seat = await a.sit();
      const snapshot = await postgres.snapshot();
      const stream = await Stream.open(seat);
      await seat.playRound();
      const { id: lostPlace } = await stream.caughtUpWith(await seat.playRound());
      const told = stream.messages.length;
      let real;
      await rewindUnseen(snapshot, async () => {
        await recover();
        real = await seat.at(b).deal('TS 9H KD 9C');
      });

      const restart = await stream.until(({ type, round }) => type === 'snapshot' && round?.id === real.id);
      expect(stream.messages[told]).toBe(restart);
      const resumed = await Stream.open(seat.at(b), { headers: { 'last-event-id': lostPlace } });
      expect((await resumed.snapshot()).data.round.id).toBe(real.id);
      const settled = await seat.at(b).act(real, 'stand');
      for (const each of [stream, resumed]) {
        await each.caughtUpWith(settled);
        await each.cut();
      }
    });
  });
});
