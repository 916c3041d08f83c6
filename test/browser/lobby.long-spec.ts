import { randomUUID } from 'node:crypto';
import { bodyOf, describeInBrowser, useCasino } from '../support';
import { betOn, eventually, press, shows, showsCards, useBrowser } from '../support/browser';
import { useSite } from '../support/site';
import { readPage } from '../support/manual';

describeInBrowser('a lobby', () => {
  const casino = useCasino();
  const site = useSite();
  const browser = useBrowser(site);
  const allow = (frameOrigins) => bodyOf(casino.admin.patch('/v1/operator', { frameOrigins }), 200);
  const seated = (page) => shows(page.getByRole('status'), 'Place your bet');
  beforeEach(async () => {
    site.html = '';
    await allow([site.url]);
  });

  async function launch() {
    const { id: tableId } = await casino.table();
    const request = { externalId: randomUUID(), tableId, lobbyUrl: `${site.url}/lobby` };
    const { url, playerId } = await bodyOf(casino.operator.post('/v1/launches', request), 201);
    await bodyOf(casino.tryTransfer({ id: playerId }, { amount: 100_000 }), 201);
    return url;
  }

  /** `prepare` runs before the frame loads. */
  async function framed(url: string, prepare?) {
    site.html = '';
    const page = await browser.open('/');
    await prepare?.(page);
    site.html = `<iframe src="${url}" width="1100" height="700"></iframe>`;
    await page.reload();
    return { page, frame: () => page.mainFrame().childFrames()[0] };
  }

  async function reload(frame) {
    await Promise.all([
      frame.waitForNavigation(),
      frame.evaluate(() => void setTimeout(() => location.reload())),
    ]);
  }

  it('frames a launch, which outlives a reload of the frame or of the lobby, and opens for nobody else', async () => {
    const url = await launch();
    const { page, frame } = await framed(url);
    await betOn(frame(), 'TS 9H KS 9C');
    await showsCards(frame(), 'Box 4', ['10 of spades', 'king of spades']);
    expect(frame().url()).toBe(url.split('#')[0]);

    const other = (await framed(url)).frame();
    await shows(other.getByRole('alert'), 'This link has been used.');
    expect(await other.getByRole('link', { name: 'Back to the lobby' }).getAttribute('href')).toBe(
      `${site.url}/lobby`,
    );

    await reload(frame());
    await showsCards(frame(), 'Box 4', ['10 of spades', 'king of spades']);
    await page.reload();
    await press(frame(), 'Stand');
    await shows(frame().getByRole('status'), 'You win');
  });

  it('keeps the player, though answers are lost and the browser refuses storage', async () => {
    let lost = 0;
    let losing = true;
    const { frame } = await framed(await launch(), async (page) => {
      await page.addInitScript(() =>
        Object.defineProperty(window, 'sessionStorage', {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        }),
      );
      await page.route('**/v1/launched-session', async (route) => {
        if (!losing) return route.continue();
        if ((await route.fetch()).status() === 201) lost++;
        await route.abort().catch(() => undefined);
      });
    });
    await eventually(async () => lost > 0, true);
    await reload(frame());
    losing = false;
    await seated(frame());
    await reload(frame());
    await seated(frame());
  });

  it('frames a shared replay, with no place for a key', async () => {
    const seat = await casino.sit();
    const { url } = await bodyOf(seat.post(`/v1/rounds/${(await seat.playRound()).id}/links`, {}), 201);
    const { frame } = await framed(url);
    await shows(frame().getByRole('main'), 'Verified');
    expect(
      await frame()
        .getByLabel(/admin key/i)
        .count(),
    ).toBe(0);
  });

  it('cannot frame a launch unless it is listed, and does not use it up by trying', async () => {
    await allow(['https://casino.example']);
    const url = await launch();
    // The browser reports this refusal as a breach of the policy, which would fail the test.
    const page = await (await browser.open('/')).context().newPage();
    site.html = `<iframe src="${url}"></iframe>`;
    const refusal = page.waitForEvent('console', (line) => line.text().includes('frame-ancestors'));
    await page.goto(site.url);
    await refusal;
    await page.goto(url);
    await seated(page);
  });

  it("seats a guest with the manual's page, and brings the same one back", async () => {
    const table = await casino.guestTable();
    const [, html] = /```html\n(.*?)\n```/s.exec(readPage('lobby.md'));
    expect(html.split('\n')).toHaveLength(10);
    site.html = html
      .replace('https://blackjack.example', casino.url)
      .replace('pbp_…', (await casino.key('publishable')).secret);
    const page = await browser.open('/');
    await seated(page);
    await shows(page.getByTestId('balance'), '50.00');
    await page.goto(site.url, { waitUntil: 'commit' });
    await seated(page);
    expect(await casino.admin.readAll(`/v1/sessions?tableId=${table.id}`)).toHaveLength(1);
  });

  it('frames a link for guests', async () => {
    const [table, { secret }] = [await casino.guestTable(), await casino.key('publishable')];
    const { id } = await casino.admin.read('/v1/operator');
    const { page, frame } = await framed(`${casino.url}/play?operator=${id}#key=${secret}&table=${table.id}`);
    await seated(frame());
    await page.reload();
    await seated(frame());
    expect(await casino.admin.readAll(`/v1/sessions?tableId=${table.id}`)).toHaveLength(1);
  });
});
