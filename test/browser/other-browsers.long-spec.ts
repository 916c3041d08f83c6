import { describeInBrowser, useCasino } from '../support';
import { eventually, useBrowser } from '../support/browser';
import { describeInFirefox, useFirefox, type Tab } from '../support/firefox';

const TIMEOUT_MS = 600_000;

const casino = useCasino();

const button = (name: string) => `//button[starts-with(normalize-space(), '${name}') and not(@disabled)]`;
const field = (label: string) => `//input[@id = //label[contains(., '${label}')]/@for and not(@disabled)]`;

async function visitEveryPage(tab: Tab) {
  const sees = (text: string) => eventually(() => tab.text(), expect.stringContaining(text));
  const table = await casino.table();
  const seat = await casino.sit(table);
  await seat.deal('TS 9H KD 9C');

  await tab.open(casino.url);
  await sees('Blackjack as a service');

  await tab.open(`${casino.url}/play#session=${seat.id}&token=${seat.session.token}`);
  await tab.click(button('Stand'));
  await sees('You win');

  await tab.open(`${casino.url}/replay`);
  await tab.fill(field('admin key'), casino.admin.secret);
  await tab.click(button('Sign in'));
  await tab.click("//ul[@aria-label = 'Rounds']//a");
  await sees('Signatures: passed');
  await sees('chose to stand');

  await tab.open(`${casino.url}/admin#table=${table.id}`);
  await tab.fill(field('Minimum bet'), '25');
  await tab.click(button('Save changes'));
  await sees('1.00 → 25.00');

  await tab.open(`${casino.url}/docs`);
  await tab.click("//*[@id = 'operations-Health-getLiveness']//button");
  await tab.click(button('Try it out'));
  await tab.click(button('Execute'));
  await sees('x-request-id: req_');
}

describeInFirefox('Firefox', () => {
  const tab = useFirefox();

  it('runs every page', () => visitEveryPage(tab), TIMEOUT_MS);
});

/** What came to Safari after 16.4, or to Chrome after 111, and is tempting to use. */
function removeNewerFeatures() {
  const newer: [object, ...(string | symbol)[]][] = [
    [Array, 'fromAsync'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers', 'try'],
    [URL, 'canParse', 'parse'],
    [AbortSignal, 'any'],
    [Set.prototype, 'union', 'intersection', 'difference', 'isSubsetOf'],
    [Uint8Array, 'fromHex', 'fromBase64'],
    [Uint8Array.prototype, 'toHex', 'toBase64'],
    [ReadableStream.prototype, 'values', Symbol.asyncIterator],
  ];
  for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
}

describeInBrowser("Chromium with only an older phone's features", () => {
  const browser = useBrowser(casino);

  it(
    'runs every page',
    async () => {
      const page = await browser.open('/');
      await page.addInitScript(removeNewerFeatures);
      await visitEveryPage({
        open: (url) => page.goto(url),
        click: (xpath) => page.locator(xpath).first().click(),
        fill: (xpath, text) => page.locator(xpath).fill(text),
        text: () => page.locator('body').textContent(),
      });
    },
    TIMEOUT_MS,
  );
});
