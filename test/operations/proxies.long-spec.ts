import { Demo } from '../../src/pages/demo';
import { App, chromiumPath, describeWith, newEmbeddedDatabase, programPath, useCasino } from '../support';
import { betOn, eventually, press, shows, useBrowser } from '../support/browser';
import { useProxy } from '../support/proxies';
import { readPage } from '../support/manual';

const GUIDE = readPage('frontend.md');
const FOLLOW = /```js\n(function follow[^]*?)```/.exec(GUIDE)[1];

const describeBehind = (name: string, tests: () => void) =>
  describeWith(`${name} and Chromium`, programPath(name) && chromiumPath)(`under a prefix of ${name}`, tests);

for (const name of ['nginx', 'caddy'] as const) {
  describeBehind(name, () => {
    const casino = useCasino();
    const proxy = useProxy(name, casino);
    const browser = useBrowser(proxy, /pb[kt]_/);

    async function expectLinksUnderPrefix(page) {
      const links = await page
        .locator('a, link, script, img')
        .evaluateAll((all) => all.map((one) => one.href ?? one.src));
      expect(links.length).toBeGreaterThan(2);
      expect(links.filter((link) => !link.startsWith(`${proxy.url}/`))).toEqual([]);
    }

    it('a player plays a round, and follows the link to its replay', async () => {
      const page = await browser.play(await casino.sit());
      await betOn(page, 'TS 9H KD 9C');
      await press(page, 'Stand');
      await page.locator('a[href*="replay#link="]').waitFor();
      await expectLinksUnderPrefix(page);
      await page.locator('a[href*="replay#link="]').click();
      await shows(page.getByRole('main'), 'Verified');
      await expectLinksUnderPrefix(page);
    });

    it('an admin changes a table, and every link stays under the prefix', async () => {
      const table = await casino.table();
      const page = await browser.signIn(`/admin#table=${table.id}`, casino.admin);
      await page.getByLabel('Minimum bet').fill('25');
      await press(page, 'Save changes');
      await shows(page.getByRole('region', { name: 'History of changes' }), '25.00');
      await shows(page.locator('nav [aria-current=page]').first(), 'Admin');
      await expectLinksUnderPrefix(page);
      await expectLinksUnderPrefix(await browser.open(''));
    });

    it.each(['/docs', '/docs/'])('"Try it out" at %s reaches the service', async (path) => {
      const page = await browser.open(path);
      await page.locator('[data-path="/health/live"]').click();
      await press(page, 'Try it out');
      await press(page, 'Execute');
      await shows(page.locator('.request-url'), `${proxy.url}/health/live`);
      await shows(page.locator('.live-responses-table tbody .response-col_status'), '200');
    });

    it("a table's ETag serves as If-Match, once", async () => {
      const address = `${proxy.url}/v1/tables/${(await casino.table()).id}`;
      const headers = { authorization: `Bearer ${casino.admin.secret}`, 'content-type': 'application/json' };
      const etag = (await fetch(address, { headers })).headers.get('etag');
      expect(etag).toMatch(name === 'caddy' ? /^"1(-gzip|-zstd)?"$/ : /^"1"$/);
      const request = { method: 'PATCH', headers: { ...headers, 'if-match': etag }, body: '{"name":"New"}' };
      expect([(await fetch(address, request)).status, (await fetch(address, request)).status]).toEqual([
        200, 412,
      ]);
    });

    it("the guide's stream outlives a restart that ends a bare EventSource, and stops with its session", async () => {
      const seat = await casino.sit();
      const page = await browser.open('/');
      await page.evaluate(`(() => {
        const [url, session] = ${JSON.stringify([proxy.url, seat.session])};
        window.told = [];
        const note = ({ type }) => told.push(type);
        const handlers = { snapshot: note, bet_placed: note, round_settled: note };
        (${FOLLOW})({ url, session, handlers, onEnd: (status) => told.push(status) });
        window.bare = new EventSource(url + '/v1/sessions/' + session.id + '/stream?streamToken=' + session.streamToken);
      })()`);
      const told = () => page.evaluate('told');
      await eventually(told, ['snapshot']);
      const round = await seat.deal('TS 9H KD 9C');
      await eventually(told, ['snapshot', 'bet_placed']);

      const gaveUp = page.waitForResponse((response) => response.request().method() === 'HEAD');
      await casino.restart(
        async () => {
          expect((await gaveUp).status()).toBe(502);
          await eventually(() => page.evaluate('bare.readyState === EventSource.CLOSED'), true);
        },
        Number(new URL(casino.url).port),
      );
      await seat.act(round, 'stand');
      await eventually(told, ['snapshot', 'bet_placed', 'round_settled']);
      await seat.leave();
      await eventually(told, ['snapshot', 'bet_placed', 'round_settled', 409]);
    });
  });
}

describeBehind('nginx', () => {
  const casino = new App();
  beforeAll(async () => {
    await casino.start(await newEmbeddedDatabase());
    await casino.app.get(Demo).open();
  });
  afterAll(() => casino.stop());
  const proxy = useProxy('nginx', casino);
  const browser = useBrowser(proxy);

  it.each(['Play a hand', 'Join the shared table'])('the link "%s" seats a guest', async (name) => {
    const page = await browser.open('/');
    await page.getByRole('link', { name }).click();
    await page.getByRole('region', { name: 'The table' }).waitFor();
    expect(page.url()).toBe(`${proxy.url}/play`);
  });
});
