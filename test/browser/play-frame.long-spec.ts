import { randomUUID } from 'node:crypto';
import { bodyOf, describeInBrowser, useCasino, useOwnWallet } from '../support';
import { balance, betOn, eventually, press, prompt, shows, useBrowser } from '../support/browser';
import { useSite } from '../support/site';

const SANDBOX =
  'allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-top-navigation-by-user-activation';

const follow = (frame, name) => frame.getByRole('link', { name, exact: true }).click();

describeInBrowser("/play in a casino's frame", () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);
  const [site, stranger] = [useSite(), useSite()];
  const browser = useBrowser(site);
  const allow = (frameOrigins) => bodyOf(casino.admin.patch('/v1/operator', { frameOrigins }), 200);
  beforeEach(() => allow(['https://casino.example', site.url]));

  async function launch(more = {}) {
    const externalId = randomUUID();
    wallet.setBalance(externalId, 10_000);
    const links = { lobbyUrl: `${site.url}/lobby`, cashierUrl: `${stranger.url}/cashier` };
    const request = { externalId, tableId: (await wallet.table()).id, walletToken: 'w', ...links, ...more };
    return { externalId, ...(await bodyOf(casino.operator.post('/v1/launches', request), 201)) };
  }

  /** A lobby with the game in its first frame, and a page of its own origin in the second. */
  async function frameOf(url: string, options = {}) {
    site.html = '';
    const page = await browser.open('/', options);
    const messages = [];
    await page.exposeFunction('hear', (message) => messages.push(message));
    await page.evaluate((html) => {
      addEventListener('message', ({ data }) => window['hear'](data));
      document.body.innerHTML = html;
    }, `<iframe src="${url}" sandbox="${SANDBOX}" width="1100" height="700"></iframe><iframe></iframe>`);
    const frame = await (await page.$('iframe')).contentFrame();
    await frame.locator('.felt').waitFor();
    return {
      page,
      frame,
      messages,
      heard: (types: string[]) => eventually(async () => messages.map(({ type }) => type), types),
      send: (type: string) => page.evaluate((type) => frames[0].postMessage({ type }, '*'), type),
    };
  }

  it("plays a side bet from the operator's wallet in a small frame, and counts it in the round's sums", async () => {
    const table = await wallet.table({ sideBets: [{ kind: 'pairs', minBet: 100, maxBet: 500 }] });
    const { page, frame, messages } = await frameOf((await launch({ tableId: table.id })).url);
    await page.$eval('iframe', (element) => Object.assign(element, { width: 320, height: 568 }) && null);
    await press(frame, 'Pairs no bet');
    await press(frame, 'Add 1.00');
    await betOn(frame, '8S TH 8D TC');
    await press(frame, 'Hint');
    await shows(frame.locator('.advice'), 'Best on average: Split.');
    await press(frame, 'Stand');
    await eventually(
      async () => messages.find(({ type }) => type === 'round_ended'),
      expect.objectContaining({ staked: 200, returned: 700, net: 500 }),
    );
    await shows(balance(frame), '105.00');
    expect((await frame.locator('.stage').boundingBox()).height).toBeLessThan(568 - 75);
  });

  it('tells its parent of a round, pauses after it, and leads back to the lobby', async () => {
    const { url, sessionId } = await launch();
    const { page, frame, messages, heard, send } = await frameOf(url);
    await betOn(frame, 'TS 9H KS 9C');
    await shows(prompt(frame), 'Your turn');
    await send('pause');
    await follow(frame, 'Lobby');
    await shows(frame.getByRole('alert'), 'Finish it first.');
    await heard(['ready', 'balance_changed', 'round_started']);
    await press(frame, 'Stand');
    await shows(frame.getByRole('alert'), 'The casino has paused the game.');
    expect(await frame.locator('#betting').count()).toBe(0);
    await send('resume');
    await frame.locator('#betting').waitFor();

    await follow(frame, 'Lobby');
    await page.waitForURL(`${site.url}/lobby`);
    expect((await casino.operator.read(`/v1/sessions/${sessionId}`)).status).toBe('ended');
    const [{ id: roundId, tableId }] = await casino.operator.readAll(`/v1/rounds?sessionId=${sessionId}`);
    const always = { source: 'pitboss', sessionId, currency: 'FUN', currencyDecimals: 2 };
    expect(messages.slice(0, 7)).toEqual(
      [
        { type: 'ready', tableId, balance: 10_000, roundId: null },
        { type: 'balance_changed', balance: 9900 },
        { type: 'round_started', roundId },
        { type: 'balance_changed', balance: 10_100 },
        { type: 'round_ended', roundId, staked: 100, returned: 200, net: 100 },
        { type: 'paused' },
        { type: 'resumed' },
      ].map((message) => ({ ...always, ...message })),
    );
  });

  it('shows a deposit when the player is back from the cashier, or the parent asks', async () => {
    const { url, externalId } = await launch({ lobbyUrl: undefined });
    const { page, frame, messages, heard, send } = await frameOf(url);
    const [cashier] = await Promise.all([page.context().waitForEvent('page'), follow(frame, 'Cashier')]);
    await cashier.waitForURL(`${stranger.url}/cashier`);
    wallet.setBalance(externalId, 12_000);
    // Under Playwright, every tab stays in view.
    await frame.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await shows(balance(frame), '120.00');

    wallet.setBalance(externalId, 15_000);
    await send('refresh_balance');
    await shows(balance(frame), '150.00');
    await press(frame, 'Leave the table');
    await heard(['ready', 'cashier_opened', 'balance_changed', 'balance_changed', 'player_left']);
    expect(messages.at(-1).reason).toBe('left');
    expect(await frame.getByRole('link').allTextContents()).toEqual([expect.stringContaining('Cashier')]);
  });

  it('obeys no window but its parent', async () => {
    const { page, frame, heard, send } = await frameOf((await launch()).url);
    await heard(['ready']);
    await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ type: 'pause' }, '*'));
    await frame.evaluate(() => postMessage({ type: 'pause' }, '*'));
    await page.evaluate(() =>
      [null, 'pause', { type: {} }].forEach((junk) => frames[0].postMessage(junk, '*')),
    );
    await send('resume');
    await heard(['ready', 'resumed']);
  });

  it('neither tells nor obeys a parent that was taken off the list', async () => {
    const { url } = await launch();
    const unlist = (route) => allow(['https://casino.example']).then(() => route.continue());
    site.html = '';
    const page = await browser.open('/');
    await page.route('**/v1/launched-session', unlist);
    await page.evaluate((url) => {
      addEventListener('message', () => (document.title = 'told'));
      document.body.innerHTML = `<iframe src="${url}" width="1100" height="700"></iframe>`;
    }, url);
    const frame = await (await page.$('iframe')).contentFrame();
    await shows(prompt(frame), 'Place your bet');
    await page.evaluate(() => frames[0].postMessage({ type: 'pause' }, '*'));
    await betOn(frame, 'AS 9H KS 9C');
    await shows(prompt(frame), 'You win');
    expect(await page.title()).toBe('');
  });

  it("speaks the launch's language before the browser's, also after a reload", async () => {
    const { frame } = await frameOf((await launch({ language: 'es-MX' })).url, { locale: 'de' });
    await frame.getByRole('button', { name: 'Repartir 1.00' }).waitFor();
    await frame.goto(frame.url());
    await shows(prompt(frame), 'Haz tu apuesta');
  });

  it('turns an unfit browser away, without using up the link', async () => {
    const { url } = await launch();
    const old = await browser.open('/');
    await old.addInitScript(() => delete window.HTMLDialogElement);
    await old.goto(url);
    await shows(old.getByRole('alert'), 'This browser is too old');
    await shows(prompt((await frameOf(url)).frame), 'Place your bet');
  });
});
