import { describeInBrowser, useCasino } from '../support';
import { betOn, press, prompt, shows, useBrowser } from '../support/browser';

const advice = (page) => page.locator('.advice');

describeInBrowser('hints and the further rules in /play', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const sitAt = async (rules) =>
    casino.sit(await casino.table({ minBet: 1000, decisionSeconds: 300, rules }));

  it('gives a hint for each kind of decision when asked, and says what it goes by', async () => {
    const seat = await sitAt({ surrender: 'early' });
    const page = await browser.play(seat);
    await betOn(page, 'TS AH 6D 9C');
    await shows(
      page.locator('#question'),
      "16 against the dealer's ace. Surrender for 5.00 back, before the dealer checks for a blackjack?",
    );
    await page.locator('.controls').press('?');
    await shows(advice(page), "Best on average: Surrender. It goes by this hand and the dealer's upcard");
    await shows(advice(page), 'in bets: Surrender −0.500; Decline −0.6');
    await shows(page.locator('.advised'), 'Surrender');

    await press(page, 'Decline');
    await shows(page.locator('#question'), 'insure');
    expect(await advice(page).textContent()).toBe('');
    await press(page, 'Hint');
    await shows(advice(page), 'Best on average: Decline.');

    await press(page, 'Decline');
    await shows(prompt(page), 'Hit, Stand');
    await press(page, 'Hint');
    await shows(advice(page), 'Best on average: Surrender.');
    await press(page, 'Surrender');
    await shows(prompt(page), 'You lose 5.00');
  });

  it('advises a bet behind on following', async () => {
    const [front, behind] = await casino.sitMany(
      await casino.sharedTable({ rules: { maxBetsPerBox: 2 } }),
      2,
    );
    await front.deal('6S 6H 5D TC', { box: 1, amount: 100 });
    const round = await behind.bet({ box: 1, amount: 100, behind: true });
    await front.act(await front.view(round), 'double');
    const page = await browser.play(behind);
    await press(page, 'Hint');
    await shows(advice(page), 'Best on average: Follow.');
  });

  it('doubles for less, and for no more than the bet', async () => {
    const page = await browser.play(await sitAt({ doubleForLess: true }));
    await betOn(page, '6S 7H 5D TC 9S');
    const amount = page.getByLabel('Double for');
    expect(await amount.inputValue()).toBe('10.00');
    await amount.fill('10.01');
    await shows(page.getByRole('alert'), 'The amount must be from 0.01 to 10.00.');
    expect(await page.getByRole('button', { name: 'Double' }).isDisabled()).toBe(true);
    await amount.fill('2.5');
    await press(page, 'Double');
    await shows(prompt(page), 'You win 12.50');
  });

  it('says that a hand has won as a Charlie, against a higher total', async () => {
    const seat = await sitAt({ charlie: 5 });
    const page = await browser.play(seat);
    let round = await seat.deal('2S TH 2D TC 3S 3D 4S');
    for (let hits = 0; hits < 3; hits++) round = await seat.act(round, 'hit');
    await shows(prompt(page), 'You win 10.00');
    await shows(page.locator('.outcome'), 'Charlie');
    await press(page, 'Rules');
    await shows(page.getByRole('dialog'), 'reaches 5 cards without going over 21 is a Charlie');
  });
});
