import { GameSignals } from '../src/games/game-signals';
import { App, callsOf, describeOnServer, useCasino, waitFor } from './support';

const LISTENERS = `
  SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND application_name = 'pitboss listener' AND query LIKE 'LISTEN%' AND state = 'idle'`;

describeOnServer('signals of changed games', () => {
  const casino = useCasino();
  const twin = new App();
  beforeAll(async () => {
    const url = new URL(casino.settings.DATABASE_URL);
    url.searchParams.set('application_name', 'casino');
    await twin.start({ ...casino.settings, DATABASE_URL: url.href });
  });
  afterAll(() => twin.stop());
  const untilListeners = (count) =>
    waitFor(`${count} listeners`, async () => (await casino.sql(LISTENERS)).length === count);

  it('are hurried only once another instance listens, and that one misses none meanwhile', async () => {
    const [ours, theirs] = [casino, twin].map(({ app }) => app.get(GameSignals));
    ours.listen(() => {});
    await untilListeners(1);
    ours.announce('gam_alone');
    await ours['send']();
    expect(ours['heard']).toBe(false);

    const told = [];
    theirs.listen((gameId) => told.push(gameId));
    await untilListeners(2);
    ours.announce('gam_watched');
    await waitFor('the signal', () => told.length > 0 && ours['heard']);
    expect(told).toEqual(['gam_watched']);
    const pauseOf = async (signals) =>
      (await callsOf(signals['sending'], 'runWithin', async () => signals.announce('gam_other')))[0][0];
    expect(await pauseOf(ours)).toBeLessThan(await pauseOf(theirs));
  });
});
