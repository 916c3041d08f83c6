import { describeInBrowser, useCasino } from '../support';
import { betOn, eventually, press, prompt, shows, showsCards, useBrowser } from '../support/browser';

const amount = (page) => page.getByLabel('Bet in each box');

/** The dealer and every box lie on the screen clear of the controls, which are all on it too. */
async function expectAllInView(page) {
  const { width, height } = page.viewportSize();
  const controls = await page.getByRole('region', { name: 'Your move' }).boundingBox();
  const felt = await page.locator('.view').boundingBox();
  const pieces = await page.locator('.dealer, .spot, .place').all();
  expect(pieces.length).toBeGreaterThan(7);
  for (const piece of pieces) {
    const box = await piece.boundingBox();
    expect(box.y).toBeGreaterThanOrEqual(Math.max(0, felt.y));
    expect(box.y + box.height).toBeLessThanOrEqual(Math.min(height, felt.y + felt.height));
  }
  expect(felt.y + felt.height <= controls.y || felt.x + felt.width <= controls.x).toBe(true);
  for (const button of await page.locator('.controls button').all()) {
    const box = await button.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(Math.min(height, controls.y + controls.height));
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

describeInBrowser('/play on a phone', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it.each([
    [390, 720],
    [375, 560],
    [320, 568],
    [568, 320],
    [844, 390],
    [480, 480],
    [800, 600],
  ])('keeps the whole table in view at %i×%i, by keyboard too', async (width, height) => {
    const table = await casino.table({ minBet: 500, decisionSeconds: 300, rules: { surrender: 'late' } });
    const seat = await casino.sit(table);
    const page = await browser.play(seat, { viewport: { width, height } });
    await expectAllInView(page);
    await page.getByLabel('Cards to deal first').evaluate((input: HTMLInputElement) => {
      input.value = '8S 6H 8D TC';
    });
    while (!(await amount(page).evaluate((input) => input === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await shows(prompt(page), 'Your turn');
    await expectAllInView(page);
    await casino.passTime(301);
    await shows(page.getByRole('note'), 'Your time ran out');
    await page.getByRole('button', { name: 'Deal 5.00' }).waitFor();
    await expectAllInView(page);
  });

  it('follows the play on a felt that is too crowded for the screen', async () => {
    const seat = await casino.sit(await casino.table({ rules: { maxBoxesPerPlayer: 7 } }));
    const page = await browser.play(seat, { viewport: { width: 320, height: 568 } });
    const isInView = async (selector: string) => {
      const [piece, felt] = [
        await page.locator(selector).boundingBox(),
        await page.locator('.view').boundingBox(),
      ];
      return piece.y >= felt.y && piece.y + piece.height <= felt.y + felt.height;
    };
    const bets = [1, 2, 3, 4, 5, 6, 7].map((box) => ({ box, amount: 100 }));
    let round = await seat.deal('2S 3S 4S 5S 6S 7S 8S 9H 2D 3D 4D 5D 6D 7D 8D TC', bets);
    for (let box = 1; box < 7; box++) round = await seat.act(round, 'stand');
    await shows(page.locator('#question'), 'Box 7');
    await eventually(() => isInView('.place[aria-current]'), true);
    await press(page, 'Stand');
    await shows(prompt(page), 'You lose 7.00');
    expect(await isInView('.dealer')).toBe(true);
  });

  it('starts each bet with its first chip, and reads cards as people write them', async () => {
    const page = await browser.play(await casino.sit(await casino.table({ minBet: 500 })));
    await press(page, 'Add 25.00');
    await press(page, 'Add 5.00');
    await betOn(page, 'as 9h 10s 9c');
    await shows(prompt(page), 'You win 45.00');
    await showsCards(page, 'Box 4', ['ace of spades', '10 of spades']);
    expect(await amount(page).inputValue()).toBe('30.00');
    await press(page, 'Add 10.00');
    await page.getByRole('button', { name: 'Deal 10.00' }).waitFor();

    await betOn(page, 'AS king');
    await shows(page.getByRole('alert'), '“king” is not a card. Write a rank and a suit');
  });
});
