import { version } from '../../package.json';
import { bodyOf, describeInBrowser, useCasino } from '../support';
import { betOn, eventually, press, prompt, shows, useBrowser } from '../support/browser';

const sheet = (page) => page.getByRole('dialog');
const net = (page) => page.getByTestId('net').textContent();

describeInBrowser('what /play tells of the game', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it.each([
    [
      { rules: { blackjackPays: '6:5' } },
      [
        'pays 6 to 5',
        '312 cards',
        'before every round',
        'no surrender',
        'You have 24 hours',
        'until the round',
      ],
    ],
    [
      { preset: 'london', seating: 'shared', decisionSeconds: 90, minRoundSeconds: 5 },
      ['208 cards', '75% of them', 'a hard 9, 10 or 11', 'up to 3 bets', '90 seconds', 'at least 5 seconds'],
    ],
  ])("makes its help from the table's own terms: %j", async (settings, phrases) => {
    const table = await casino.table(settings);
    const seat = await casino.sit(table);
    const page = await browser.play(seat);
    await press(page, 'Rules');
    const { rtpPercent } = await seat.read(`/v1/tables/${table.id}/odds`);
    for (const phrase of [...phrases, `${rtpPercent.toFixed(2)}%`, `Blackjack ${version}. Table version 1.`])
      await shows(sheet(page), phrase);

    await page.keyboard.press('b');
    await page.keyboard.press('Escape');
    await sheet(page).waitFor({ state: 'detached' });
    expect(await seat.readAll('/v1/rounds')).toEqual([]);
  });

  it("links to the operator's own pages, and drops the hint button once hints are off", async () => {
    const set = (settings) => bodyOf(casino.admin.patch('/v1/operator', settings), 200);
    await set({ links: { safePlay: 'https://casino.example/help', terms: 'https://casino.example/terms' } });
    const seat = await casino.sit();
    await seat.deal('TS 9H 6D 9C');
    const page = await browser.play(seat);
    const hint = page.getByRole('button', { name: 'Hint' });
    await hint.waitFor();
    await set({ hints: false });
    await page.keyboard.press('?');
    await hint.waitFor({ state: 'detached' });

    await press(page, 'Rules');
    const links = sheet(page).getByRole('link');
    await links.first().waitFor();
    expect(await links.evaluateAll((all) => all.map(({ text, href }) => `${text}: ${href}`))).toEqual([
      'Safer gambling: https://casino.example/help',
      'Terms and conditions: https://casino.example/terms',
    ]);
    await set({ hints: true, links: {} });
  });

  it('does not bet for a key that is held down', async () => {
    const seat = await casino.sit();
    const page = await browser.play(seat);
    await page.getByRole('button', { name: /^Deal/ }).waitFor();
    const bets = [];
    page.on(
      'request',
      (request) => request.method() === 'POST' && /rounds$/.test(request.url()) && bets.push(request),
    );
    await press(page, 'Rules');
    await page.keyboard.down('b');
    await page.keyboard.press('Escape');
    await sheet(page).waitFor({ state: 'detached' });
    await page.keyboard.down('b');
    await page.keyboard.up('b');
    await press(page, 'Rules');
    await sheet(page).waitFor();
    await page.keyboard.press('Escape');
    await sheet(page).waitFor({ state: 'detached' });
    expect(bets).toEqual([]);
    await page.keyboard.press('b');
    await eventually(async () => bets.length, 1);
  });

  it("shows each split hand's money and the session's result, and celebrates only a net win", async () => {
    const page = await browser.play(
      await casino.sit(await casino.table({ rules: { doubleAfterSplit: true } })),
    );
    const hands = () => page.locator('.outcome').allTextContents();
    const winIsGold = () =>
      page.locator('.outcome.win').evaluate((badge) => getComputedStyle(badge).backgroundImage !== 'none');
    await betOn(page, 'TS 9H KS 9C');
    await press(page, 'Stand');
    await shows(prompt(page), 'You win 1.00');
    expect([await net(page), await winIsGold()]).toEqual(['+1.00', true]);

    await betOn(page, '8S 7H 8D TC TS 3H 2C');
    await press(page, 'Split');
    await eventually(hands, ['staked 1.00', 'staked 1.00']);
    await page.reload();
    await press(page, 'Stand');
    expect(await net(page)).toBe('+1.00');
    await press(page, 'Double');
    await shows(prompt(page), 'You lose 1.00');
    expect(await hands()).toEqual(['Win +1.00', 'Lose −2.00']);
    expect([await net(page), await winIsGold()]).toEqual(['0.00', false]);
  });

  it("keeps the session's time on screen, by the service's clock", async () => {
    const page = await browser.play(await casino.sit(), { viewport: { width: 320, height: 568 } });
    const time = page.getByTestId('time');
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await page.reload();
    await eventually(() => time.textContent(), expect.stringMatching(/^\d:\d\d$/));
    const first = await time.textContent();
    await eventually(async () => (await time.textContent()) > first, true);
    await page.getByRole('button', { name: 'Leave the table' }).scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect((await time.boundingBox()).y).toBeGreaterThan(0);
  });

  it('takes no bet until the player has heard of new terms, even one that is on its way', async () => {
    const table = await casino.table();
    const seat = await casino.sit(table);
    const page = await browser.play(seat);
    const change = () => casino.changeTable(table, { rules: { blackjackPays: '1:1' } });
    await page.route('**/sessions/*/rounds', (route) => change().then(() => route.continue()), { times: 1 });
    await betOn(page, 'AS 9H KS 9C');
    await shows(page.getByRole('alert'), 'your bet was not placed');
    await press(page, 'See what is new');
    await shows(sheet(page).locator('.notice'), 'NewA blackjack pays 1 to 1. A round');
    await press(page, 'Close');
    expect(await seat.readAll('/v1/rounds')).toEqual([]);

    await press(page, 'Continue');
    await casino.changeTable(table, { name: 'Renamed' });
    await shows(page.getByRole('banner'), 'Renamed');
    await betOn(page, 'AS 9H KS 9C');
    await shows(prompt(page), 'You win 1.00');
  });

  it('joins a shared round that opened before a change, under the terms on the felt', async () => {
    const table = await casino.sharedTable();
    const [first, second] = await casino.sitMany(table, 2);
    await first.deal('2S AS 9H 3S KS 9C', { box: 1, amount: 100 });
    await casino.changeTable(table, { rules: { blackjackPays: '1:1' } });
    const page = await browser.play(second);
    await page.getByRole('img', { name: 'Blackjack pays 3 to 2' }).waitFor();
    await press(page, 'Bet 1.00');
    await shows(page.getByTestId('balance'), '1,001.50');
  });

  it('lets reduced motion hurry no result at a table with a least time for a round', async () => {
    const page = await browser.play(await casino.sit(await casino.table({ minRoundSeconds: 5 })));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await betOn(page, 'AS 9H KS 9C');
    await shows(prompt(page), 'Dealing');
    expect([await page.locator('.slot').count(), await net(page)]).toEqual([1, '0.00']);
    await page.clock.resume();
    await shows(prompt(page), 'You win 1.50');
  });
});
