import { describeInBrowser, useCasino } from '../support';
import { press, prompt, shows, showsCards, useBrowser } from '../support/browser';

/** All that the page shows, or tells a screen reader. */
const everyWord = (page) =>
  page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label]')].map((element) => element.ariaLabel);
    return [document.title, document.body.textContent, ...labels].join(' ');
  });
const ENGLISH = /\b(the|your?|and|of|to|is|bets?|play|time|rules)\b/i;

describeInBrowser("/play in the player's language", () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it("speaks the browser's German, in its amounts and refusals too", async () => {
    const table = await casino.table({ name: 'Salon', minBet: 500, maxBet: 200_000, betStep: 50 });
    const page = await browser.play(await casino.sit(table, { balance: 250_000 }), { locale: 'de-AT' });
    expect(await page.locator('html').getAttribute('lang')).toBe('de-AT');
    const amount = page.getByLabel('Einsatz je Box');
    expect(await amount.inputValue()).toBe('5,00');
    await amount.fill('1.000');
    await shows(page.locator('.hint'), 'Geben Sie einen Betrag wie 5,00 ein.');
    await amount.fill('10,25');
    await press(page, 'Geben 10,25');
    await shows(page.getByRole('alert'), 'in Schritten von 0,50.');

    await amount.fill('10,5');
    await page.getByText('Karten vorgeben').click();
    await page.getByLabel('Karten, die zuerst kommen').fill('KS AH QD 8C');
    await press(page, 'Geben 10,50');
    await press(page, 'Ablehnen');
    await showsCards(page, 'Dealer', ['Herz Ass', 'eine verdeckte Karte']);
    await press(page, 'Halten');
    await shows(prompt(page), 'Sie gewinnen 10,50');
    await shows(page.getByRole('table', { name: 'Ihre letzten Runden' }), '+10,50');
    await press(page, 'Regeln');
    await shows(page.getByRole('dialog'), 'Hausvorteil von 0,');
    await shows(page.getByRole('dialog'), 'Von einem Sprachmodell aus dem Englischen übersetzt.');
    expect(await everyWord(page)).not.toMatch(ENGLISH);
  });

  it('takes ?lang= before the browser, and never shows the English of a refusal', async () => {
    const seat = await casino.sit(await casino.table({ name: 'Sala' }));
    const page = await browser.open(`/play?lang=es#session=${seat.id}&token=${seat.session.token}`, {
      locale: 'de',
    });
    await page.route('**/sessions/*/rounds', (route) =>
      route.continue({ postData: JSON.stringify({ bets: [{ amount: -1 }] }) }),
    );
    await press(page, 'Repartir 1,00');
    await shows(page.getByRole('alert'), 'No ha sido posible (invalid_request).');
    await seat.finish(await seat.deal('TS 9H 5D TC'));
    await shows(prompt(page), 'Pierdes 10,00');
    expect(await everyWord(page)).not.toMatch(ENGLISH);
  });

  it('speaks English to a browser whose language it lacks', async () => {
    const page = await browser.play(await casino.sit(), { locale: 'fr-FR' });
    await shows(page.getByTestId('balance'), '1,000.00');
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
  });
});
