import { Postgres } from '../../bench/support/postgres';
import { withServices } from '../../src/app';
import { Recovery } from '../../src/games/recovery';
import { loadConfig } from '../../src/platform/config';
import { Database } from '../../src/platform/database/database';
import { Appender } from '../../src/records/appender';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { exportLines } from '../evidence/history';
import { expectSound, untilReady } from '../operations/helpers';
import { App, describeOnServer, refused, TEST_SETTINGS, waitFor } from '../support';
import { NEW_SECRET, rotateApart } from './support';

describeOnServer('when the database is rewound to before a rotation', () => {
  let postgres: Postgres, settings, casino: App;
  beforeAll(async () => void (postgres = await Postgres.start()));
  afterAll(() => postgres?.remove());
  beforeEach(async () => {
    settings = { ...TEST_SETTINGS, DATABASE_URL: await postgres.createDatabase() };
    await (casino = new App()).start(settings);
  });
  afterEach(() => casino.stop());
  const expectRefusal = (text: string) =>
    waitFor(text, async () => (await casino.anonymous.get('/health/ready')).body.detail?.includes(text));

  it('play halts, and goes on under the old key after a recovery', async () => {
    const [seat, keys] = [await casino.sit(), await casino.signingKeys()];
    await exportLines(casino);
    const snapshot = await postgres.snapshot();
    // Its own writes would show the loss too, so it makes none.
    await casino.app.get(Appender).beforeApplicationShutdown();
    await rotateApart(settings);
    await casino.app.get(Database).catchUp();
    await postgres.rewindTo(snapshot);
    await expectRefusal('pitboss recover');

    await withServices(loadConfig(settings), (app) => app.get(Recovery).run());
    await untilReady(casino);
    await seat.playRound();
    expect(await casino.signingKeys()).toEqual(keys);
    await expectSound(casino);
  });

  it('an instance with the new secret does not go back to the leaked key', async () => {
    const seat = await casino.sit();
    const snapshot = await postgres.snapshot();
    await casino.app.get(KeyRotation).afterLeak(NEW_SECRET);
    await postgres.rewindTo(snapshot);
    await expectRefusal('does not unwrap');
    await refused(seat.tryBet(), 503, 'unavailable');
  });
});
