import { join } from 'node:path';
import { ADMIN_KEY, Casino, refused, scratchFolder, useInstances } from './support';

const start = useInstances();
const ADMIN_KEYS = /pbk_[\w-]+/g;

// Making the database takes many seconds. The other tests copy one that `pitboss migrate` has made.
describe('the embedded database', () => {
  it('starts with no setting at all, warns, and prints its admin key once', async () => {
    const settings = { PITBOSS_DATA_DIR: join(scratchFolder(), 'new') };
    const first = await start(settings);
    expect(first.logs()).toMatch(/real money/);
    const [adminKey] = first.logs().match(ADMIN_KEYS);
    await first.stop();

    const second = await start({ ...settings, PITBOSS_ADMIN_KEY: ADMIN_KEY });
    expect(second.logs()).not.toMatch(ADMIN_KEYS);
    const casino = await new Casino().connect(second.url, adminKey);
    await (await casino.sit()).playRound();
    await refused(casino.as(ADMIN_KEY).get('/v1/tables'), 401, 'unauthenticated');
  });
});
