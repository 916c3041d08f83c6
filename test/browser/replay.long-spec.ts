import { readFileSync } from 'node:fs';
import { describeInBrowser, useCasino } from '../support';
import {
  betOn,
  eventually,
  expectToFit,
  PHONE,
  press,
  shows,
  showsCards,
  useBrowser,
} from '../support/browser';
import { choose, heading } from '../support/staff-pages';

const checks = (page) => page.getByRole('list', { name: /Checks/ });

const drop = (page, content, encoding?) => choose(page, { 'file.json': content }, encoding);

describeInBrowser('/replay', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  let receipt;
  beforeAll(async () => {
    const seat = await casino.sit(await casino.table({ currency: 'USD' }));
    receipt = await casino.loggedReceipt(await seat.playRound(1000, { clientSeed: 'mine' }));
  });

  it("finds a player's round, and steps through it with the money", async () => {
    const seat = await casino.sit();
    await casino.loggedReceipt(await seat.act(await seat.deal('6S 7H 5D TC 9S'), 'double'));
    const { externalId } = await casino.auditor.read(`/v1/players/${seat.playerId}`);
    const page = await browser.signIn('/replay', casino.auditor, PHONE);
    const rounds = page.getByRole('list', { name: 'Rounds' }).getByRole('link');
    await page.getByLabel('From').fill('2999-01-01T00:00');
    await press(page, 'Find');
    await shows(page.getByRole('main'), 'No round fits.');
    await page.getByLabel('From').fill('');
    await page.getByLabel('Round, player').fill(externalId);
    await press(page, 'Find');
    await eventually(() => rounds.count(), 1);
    await rounds.click();

    const money = () =>
      page.getByRole('table', { name: 'Money so far' }).locator('td.number').allTextContents();
    await shows(heading(page), 'Verified');
    await eventually(money, ['20.00', '40.00', '+20.00']);
    await page.getByRole('slider').fill('0');
    for (let step = 0; step < 5; step++) await press(page, 'Next');
    await showsCards(page, 'Box 1', ['6 of spades', '5 of diamonds']);
    await showsCards(page, 'Dealer', ['7 of hearts', 'a face-down card']);
    await eventually(money, ['10.00', '0.00', '−10.00']);
    await expectToFit(page);
  });

  it("shows amounts in the server's decimals, and without a key in those that are built in", async () => {
    await casino.admin.put('/v1/currencies/GOLD', { decimals: 3 }).expect(201);
    const playedIn = async (currency) => {
      const seat = await casino.sit(await casino.table({ currency }));
      return { seat, receipt: await casino.loggedReceipt(await seat.playRound(1000)) };
    };
    const [gold, guilder] = [await playedIn('GOLD'), await playedIn('XCG')];
    const page = await browser.open('/replay');
    const stake = async () => {
      await page.getByRole('slider').fill('1');
      return page.getByRole('table', { name: 'Money so far' }).locator('td.number').first().textContent();
    };
    await drop(page, guilder.receipt);
    await eventually(stake, '10.00');
    await drop(page, gold.receipt);
    await eventually(stake, '1,000');
    await shows(page.getByRole('main'), 'smallest units of GOLD');

    // The player has moved on to a table in another currency.
    await gold.seat.leave();
    const { session } = await casino.sit(undefined, { player: { id: gold.seat.playerId } });
    await page.goto(`${casino.url}/play#session=${session.id}&token=${session.token}`);
    await page.waitForURL(`${casino.url}/play`);
    await page.goto(`${casino.url}/replay#round=${gold.receipt.round.record.roundId}`);
    await eventually(stake, '1.000');
  });

  it('checks a receipt with no key and no network, and trusts it once the signing keys are given', async () => {
    const page = await browser.open('/replay');
    await page.context().setOffline(true);
    await drop(page, `\ufeff${JSON.stringify(receipt, null, 2)}`, 'utf16le');
    await shows(heading(page), 'No check failed');
    for (const name of ['Signatures', 'Play and payouts', 'Shuffle'])
      await shows(checks(page), `${name}: passed`);

    const keys = await casino.auditor.read('/v1/audit/signing-keys');
    await drop(page, keys);
    await shows(heading(page), 'Verified');
    await drop(page, { data: keys.data.map((key) => ({ ...key, publicKey: 'ab'.repeat(32) })) });
    await shows(checks(page), 'Signatures: failed');
  });

  it.each([
    [
      'payout',
      'Play and payouts',
      (copy) => (copy.round.record.events.find((event) => 'returned' in event).returned += 500),
    ],
    ['client seed', 'Shuffle', (copy) => (copy.shoeRetired.record.clientSeeds = ['other'])],
    ['log of events', 'Play and payouts', (copy) => (copy.round.record.events = [null, 7])],
  ])('shows a receipt with a changed %s as failed', async (_, check, tamper) => {
    const copy = structuredClone(receipt);
    tamper(copy);
    const page = await browser.open('/replay');
    await drop(page, copy);
    await shows(heading(page), 'Failed');
    for (const name of ['Signatures', check]) await shows(checks(page), `${name}: failed`);
  });

  it('passes a receipt whose times a tool has spelled another way, and says so', async () => {
    const page = await browser.open('/replay');
    await drop(
      page,
      JSON.stringify(receipt).replaceAll(/(\.\d{3})Z/g, (_, fraction) => `${fraction}0000+00:00`),
    );
    await shows(heading(page), 'No check failed');
    await shows(checks(page), 'A tool had spelled');
  });

  it('names a file that is no receipt, and takes the last verdict away', async () => {
    const page = await browser.open('/replay');
    await drop(page, receipt);
    await checks(page).waitFor();
    await drop(page, JSON.stringify(receipt).slice(0, 200));
    await shows(page.getByRole('alert'), 'file.json is not one whole JSON document');
    expect(await checks(page).count()).toBe(0);
  });

  it('lets a player check a round from the table, and save its receipt', async () => {
    const seat = await casino.sit();
    const page = await browser.play(seat);
    await betOn(page, 'AS 9H KS 9C');
    await page.getByRole('table', { name: 'Your last rounds' }).getByRole('link').click();
    await shows(checks(page), 'Play and payouts: passed');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the receipt')]);
    const [round] = await seat.readAll('/v1/rounds');
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).round.record.roundId).toBe(round.id);
  });
});
