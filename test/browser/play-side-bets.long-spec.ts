import { describeInBrowser, useCasino } from '../support';
import { betOn, eventually, press, prompt, shows, useBrowser } from '../support/browser';

const offers = (...kinds: string[]) => kinds.map((kind) => ({ kind, minBet: 100, maxBet: 5000 }));
const spot = (page, title: string) => page.getByRole('button', { name: new RegExp(`^${title} `) });
const results = (page, box = 4) =>
  page
    .getByRole('group', { name: `Box ${box}` })
    .getByRole('list', { name: 'Side bets' })
    .getByRole('listitem');
const showsResults = (page, lines: string[], box?: number) =>
  eventually(() => results(page, box).allTextContents(), lines);

async function stake(page, title: string, amount: string) {
  await spot(page, title).click();
  await page.getByLabel(`${title} in each box`).fill(amount);
}

describeInBrowser('side bets in /play', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const sitAt = async (settings) => casino.sit(await casino.table({ decisionSeconds: 300, ...settings }));

  it('takes them by keyboard, tells each line and its money, and repeats them with the next bet', async () => {
    const seat = await sitAt({ sideBets: offers('pairs', 'three_card', 'dealer_bust') });
    const page = await browser.play(seat);
    await spot(page, 'Main bet').focus();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await shows(page.getByRole('group', { name: 'Where your chips go' }), 'From 1.00 to 50.00.');
    for (const chip of ['Add 1.00', 'Add 1.00'])
      await page.getByRole('button', { name: chip }).press('Enter');
    await stake(page, 'Dealer bust', '3');
    await betOn(page, 'KS 6H KS TC 9D');

    await showsResults(page, ['Pairs: Pair of one suit +50.00', 'Dealer bust staked 3.00']);
    await shows(
      page.getByRole('log'),
      'You bet 1.00 in box 4. With side bets: Pairs 2.00; Dealer bust 3.00.',
    );
    await shows(page.getByRole('log'), 'You, side bet Pairs: pair of one suit, 52.00 returned.');
    expect(await page.locator('.spot > .chip').textContent()).toBe('1');
    await press(page, 'Stand');
    await shows(prompt(page), 'You win 57.00');
    await showsResults(page, ['Pairs: Pair of one suit +50.00', 'Dealer bust: Bust with 3 cards +6.00']);

    expect(await spot(page, 'Main bet').getAttribute('aria-pressed')).toBe('true');
    await betOn(page, 'AS 9H KS 9C');
    await shows(prompt(page), 'You lose 3.50');
    await showsResults(page, ['Pairs −2.00', 'Dealer bust −3.00']);
    await shows(page.getByTestId('balance'), '1,053.50');
    expect(await seat.balance()).toBe(105_350);
  });

  it('celebrates a line only in a round that wins as a whole', async () => {
    const page = await browser.play(await sitAt({ minBet: 1000, sideBets: offers('pairs') }));
    const colours = () =>
      results(page).evaluate((line) =>
        [line, line.lastElementChild].map((part) => getComputedStyle(part).color),
      );
    const plain = await page.evaluate(() => getComputedStyle(document.body).color);
    await stake(page, 'Pairs', '1');
    await betOn(page, '8S TH 8D TC');
    await press(page, 'Stand');
    await shows(prompt(page), 'You lose 4.00');
    await showsResults(page, ['Pairs: Pair of red and black +6.00']);
    expect(await colours()).toEqual([plain, plain]);
    await betOn(page, 'TS 9H TD TC');
    await press(page, 'Stand');
    await shows(prompt(page), 'You win 16.00');
    expect(await colours()).not.toContain(plain);
  });

  it('names the side bet whose amount is wrong, and stakes nothing', async () => {
    const seat = await sitAt({ sideBets: offers('pairs', 'three_card') });
    const page = await browser.play(seat);
    await stake(page, 'Three card', 'five');
    await spot(page, 'Main bet').click();
    await shows(page.locator('.hint'), 'Three card: Write an amount such as 1.00.');
    expect(await page.getByRole('button', { name: 'Deal' }).isDisabled()).toBe(true);
    await stake(page, 'Three card', '51');
    await press(page, 'Deal 52.00');
    await shows(page.getByRole('alert'), 'Three card: The amount must be from 1.00 to 50.00.');
    expect(await seat.balance()).toBe(100_000);
  });

  it('carries them behind another player, and keeps them open at a face-down table', async () => {
    const rules = { maxBetsPerBox: 2, playerCards: 'face_down' };
    const table = await casino.sharedTable({ sideBets: offers('pairs'), rules });
    const [front, behind] = await casino.sitMany(table, 2);
    const page = await browser.play(behind);
    const opened = await front.deal('9S 7H 9C TC', { box: 2, amount: 100 });
    await press(page, 'Bet behind box 2');
    await stake(page, 'Pairs', '2');
    await press(page, 'Bet 3.00');
    await showsResults(page, ['Pairs staked 2.00'], 2);
    await front.finish(await front.view(opened));
    await showsResults(page, ['Pairs: Pair of one colour +24.00'], 2);
    await shows(prompt(page), 'You win 25.00');
  });

  it('shows the pay tables and their edges, and takes no bet on a changed one until the player has been told', async () => {
    const table = await casino.table({ sideBets: offers('pairs', 'three_card') });
    const page = await browser.play(await casino.sit(table));
    const dialog = page.getByRole('dialog');
    await stake(page, 'Three card', '5');
    await press(page, 'Pay table');
    await shows(dialog.getByRole('table').first(), 'Suited three of a kind100 to 1');
    await press(page, 'Close');

    await casino.changeTable(table, { sideBets: [{ ...offers('pairs')[0], pays: { mixed: 5 } }] });
    await press(page, 'See what is new');
    await shows(dialog.locator('.notice'), 'these side bets: Pairs. ');
    await shows(dialog.locator('.notice'), 'Pairs: Pair of red and black, 5 to 1.');
    const [{ houseEdgePercent }] = (await casino.admin.read(`/v1/tables/${table.id}/odds`)).sideBets;
    await shows(dialog.getByRole('table'), `a house edge of ${houseEdgePercent.toFixed(2)}%`);
    await press(page, 'Close');
    await press(page, 'Continue');
    await page.getByRole('button', { name: 'Deal 1.00' }).waitFor();

    await casino.changeTable(table, { sideBets: offers('pairs') });
    await page.getByRole('button', { name: 'See what is new' }).waitFor();
  });

  it.each([
    [320, 568, 'de', 'Nebenwetten', 'Zwei identische Karten +25,00'],
    [390, 720, 'es', 'Apuestas laterales', 'Pareja del mismo palo +25,00'],
  ])('fits all four on a touch screen of %i×%i, in %s', async (width, height, locale, name, line) => {
    const seat = await sitAt({ sideBets: offers('pairs', 'three_card', 'lucky_total', 'dealer_bust') });
    const page = await browser.play(seat, { viewport: { width, height }, hasTouch: true, locale });
    const bottomOf = (selector: string) =>
      page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom);
    for (const side of (await page.locator('.stake-spot').all()).slice(1)) {
      await side.tap();
      await page.locator('.rack button').first().tap();
    }
    expect(await bottomOf('.controls')).toBeLessThanOrEqual(height);
    expect(await bottomOf('.spot[aria-pressed=true]')).toBeLessThanOrEqual(await bottomOf('.view'));
    await page
      .locator('[name=stack]')
      .evaluate((input: HTMLInputElement) => void (input.value = 'KS 9H KS 9C'));
    await page.locator('.betting .primary').tap();
    await page.locator('.action.stand').tap();
    await page.locator('.betting').waitFor();
    await shows(page.getByRole('list', { name }), line);
    expect(await bottomOf('.side-results')).toBeLessThanOrEqual(await bottomOf('.view'));
    expect(await bottomOf('.controls')).toBeLessThanOrEqual(height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
});
