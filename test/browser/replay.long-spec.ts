import { bodyOf, describeInBrowser, useCasino } from '../support';
import { shows, showsCards, useBrowser } from '../support/browser';

describeInBrowser('/replay', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it('opens a link with no key, until it expires', async () => {
    const seat = await casino.sit();
    const round = await seat.deal('AS 9H KS 9C');
    const { url } = await bodyOf(seat.post(`/v1/rounds/${round.id}/links`, { expiresInSeconds: 600 }), 201);
    const page = await browser.open(url.replace(casino.url, ''));
    await showsCards(page, 'Box 1', ['ace of spades', 'king of spades']);
    await shows(page.getByRole('list', { name: 'Steps' }), 'You bet 10.00');

    await casino.passTime(600);
    await page.reload();
    await shows(page.getByRole('alert'), 'expired');
  });
});
