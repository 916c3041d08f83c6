import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Frame,
  type Locator,
  type Page,
} from 'playwright-core';
import { waitFor } from '../../bench/support/processes';
import { chromiumPath } from './needs';

const PATIENCE_MS = 60_000;
const DISABLED_FEATURES = [
  // Each window would start more processes for these than for its page.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  // This list replaces Playwright's. These, from that one, would delay input or call other hosts.
  ...['PaintHolding', 'HttpsUpgrades', 'MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
  ...['AimEnabled', 'PreconnectToSearch', 'Translate'],
];

/**
 * Chromium for the tests of one `describe`. Each page is another person. A test fails if one of its pages
 * throws, breaks the content security policy, asks another host, or puts a secret into a URL.
 */
export function useBrowser(server: { url: string }, secrets = /pb[ktsrlg]_/) {
  let browser: Browser;
  const faults: string[] = [];
  const args = [`--disable-features=${DISABLED_FEATURES.join()}`];
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: chromiumPath, args })));
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });

  async function open(path: string, options: BrowserContextOptions = {}) {
    const page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on(
      'console',
      (line) => /Content.Security.Policy|Trusted/i.test(line.text()) && faults.push(line.text()),
    );
    page.on('request', (request) => {
      const url = new URL(request.url());
      if (url.hostname !== '127.0.0.1' || secrets.test(url.pathname + url.search)) faults.push(url.href);
    });
    await page.goto(server.url + path);
    return page;
  }

  return {
    open,
    /** The table, as a lobby links to it. */
    async play({ session }, options?: BrowserContextOptions) {
      const page = await open(`/play#session=${session.id}&token=${session.token}`, options);
      await page.locator('.felt').waitFor();
      return page;
    },
    async signIn(path: string, { secret }: { secret?: string }, options?: BrowserContextOptions) {
      const page = await open(path, options);
      await page.getByLabel(/admin key/i).fill(secret);
      await press(page, 'Sign in');
      await page.getByRole('button', { name: 'Sign out' }).waitFor();
      return page;
    },
  };
}

export function press(page: Page | Frame, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Waits for `read` to give `expected`. A failure shows what it gave last. */
export async function eventually(read: () => Promise<unknown>, expected: unknown) {
  const check = async () => expect(await read()).toEqual(expected);
  await waitFor(
    'the page',
    () =>
      check().then(
        () => true,
        () => false,
      ),
    PATIENCE_MS,
  ).catch(check);
}

export function shows(where: Locator, text: string) {
  return eventually(async () => (await where.allTextContents()).join('\n'), expect.stringContaining(text));
}

/** The cards of the dealer or of a box, as a screen reader names them. */
export function showsCards(page: Page, holder: string, names: string[]) {
  const cards = page.getByRole('group', { name: holder, exact: true }).getByRole('img');
  return eventually(() => cards.evaluateAll((all) => all.map((card) => card.ariaLabel)), names);
}

/** Bets what the form holds, on a round whose first cards are `stack`. */
export async function betOn(page: Page | Frame, stack: string) {
  if (!(await page.getByLabel('Cards to deal first').isVisible()))
    await page.getByText('Stack the cards').click();
  await page.getByLabel('Cards to deal first').fill(stack);
  await press(page, /^(Deal|Bet) [\d.,]+$/);
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function expectToFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
}

/** What the game's page, or its frame, asks of the player. */
export const prompt = (page) => page.getByRole('status');
export const balance = (page) => page.getByTestId('balance');
