import { describeInBrowser, useCasino } from '../support';
import { press, shows, useBrowser } from '../support/browser';
import { useOwnWallet } from '../support/own-wallet';
import { heading, history, SAVED, tableList } from '../support/staff-pages';

describeInBrowser("the staff's pages, with the operator's own wallet", () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);
  const browser = useBrowser(casino);

  it('makes a table that it funds, with a least time for a round', async () => {
    const page = await browser.signIn('/admin#table=new', casino.admin);
    await page.getByLabel('Name').fill('Funded');
    await page.getByLabel('Stakes come from').selectOption('operator');
    await page.getByLabel('Least seconds a round').fill('3');
    await press(page, 'Create the table');
    await shows(page.getByRole('status'), SAVED);
    const [table] = await casino.admin.readAll('/v1/tables');
    expect(table).toMatchObject({ name: 'Funded', funding: 'operator', minRoundSeconds: 3 });
    await shows(tableList(page).locator('[aria-current]'), "operator's walletat least 3 s a round");

    await page.getByLabel('Least seconds a round').fill('0');
    await press(page, 'Save changes');
    await shows(history(page), 'Least seconds a round: 3 → 0');
  });

  it('replays a round that it funded, with the balances that it told', async () => {
    const round = await (await wallet.sit()).deal('AS 9H KS 9C');
    await casino.loggedReceipt(round);
    await wallet.paidUp();
    const page = await browser.signIn(`/replay#round=${round.id}`, casino.auditor);
    await shows(heading(page), 'Verified');
    await shows(page.getByRole('region', { name: 'About the round' }), "from the operator's own wallet");
    const players = page.getByRole('table', { name: 'Players' });
    expect(await players.locator('td.number').allTextContents()).toEqual(['1,000.00', '+15.00', '1,015.00']);
  });
});
