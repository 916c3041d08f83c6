import { bodyOf, describeInBrowser, refused, useCasino } from '../support';
import { eventually, expectToFit, PHONE, press, shows, useBrowser } from '../support/browser';
import { heading, history, returnsOf } from '../support/staff-pages';

describeInBrowser('/admin', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const openTable = (table) => browser.signIn(`/admin#table=${table.id}`, casino.admin);

  it('raises the minimum, and the next bet is refused', async () => {
    const table = await casino.table();
    const seat = await casino.sit(table);
    const admin = await openTable(table);
    await admin.getByLabel('Minimum bet').fill('25');
    await admin.getByLabel('Reason').fill('<b>The weekend</b>');
    await press(admin, 'Save changes');
    await shows(history(admin), 'Minimum bet: 1.00 → 25.00');
    await shows(history(admin), '<b>The weekend</b>');
    await refused(seat.tryBet(100), 422, 'bet_out_of_limits');
  });

  it('turns one page of the history, however often Older is pressed while that page is on its way', async () => {
    const table = await casino.table();
    for (let change = 1; change <= 11; change++) await casino.changeTable(table, { name: `Name ${change}` });
    const admin = await openTable(table);
    const button = (name: string) => history(admin).getByRole('button', { name });
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await admin.route(/changes\?.*cursor/, (route) => held.then(() => route.fallback()));
    await button('Older').click();
    await eventually(() => history(admin).getAttribute('aria-busy'), 'true');
    await button('Older').click();
    release();
    await shows(history(admin), 'Created');
    await button('Newer').click();
    await shows(history(admin), 'Name 11');
    expect(await button('Newer').isDisabled()).toBe(true);
  });

  it('shows the edge and the chart of rules that are not saved yet', async () => {
    const table = await casino.table();
    const admin = await openTable(table);
    const edgeOf = async (rules) =>
      `${(await bodyOf(casino.admin.post('/v1/odds', { rules }), 200)).houseEdgePercent.toFixed(3)}%`;
    const panel = admin.getByRole('region', { name: /House edge/ });
    await shows(panel, await edgeOf({}));
    await admin.getByLabel('Surrender', { exact: true }).selectOption('late');
    await shows(panel, await edgeOf({ surrender: 'late' }));
    expect(await panel.getByRole('cell', { name: 'surrender, else hit (was hit)' }).count()).toBeGreaterThan(
      0,
    );
    expect((await casino.admin.read(`/v1/tables/${table.id}`)).rules.surrender).toBe('none');
  });

  it("creates a table from a preset in the currency's own decimals, and warns of its shoe", async () => {
    const admin = await browser.signIn('/admin#table=new', casino.admin, PHONE);
    await admin.getByLabel('Name').fill('Salon');
    await admin.getByLabel('Currency').fill('kwd');
    await admin.getByLabel('Preset').selectOption('atlantic-city');
    await admin.getByLabel('Minimum bet').fill('2.5001');
    await press(admin, 'Create the table');
    await shows(admin.getByRole('alert'), 'Minimum bet: write an amount such as 5.000');
    await admin.getByLabel('Minimum bet').fill('2.5');
    await press(admin, 'Create the table');

    await shows(admin.getByRole('main'), 'a card counter can beat this table');
    const [table] = await casino.admin.readAll('/v1/tables');
    expect(table).toMatchObject({ name: 'Salon', currency: 'KWD', minBet: 2500, rules: { decks: 8 } });
    await admin.getByRole('table', { name: /^Hard/ }).waitFor();
    await expectToFit(admin);
    const signOut = await admin.getByRole('button', { name: 'Sign out' }).boundingBox();
    expect(signOut.height).toBeLessThan(50);
  });

  it('plots the actual return against the theoretical one, and flags a table that pays too much', async () => {
    const table = await casino.table({ name: 'Generous' });
    const seat = await casino.sit(table);
    for (let count = 0; count < 12; count++) await seat.deal('AS 9H KS 9C');
    const [{ theoreticalRtpPercent }] = (await casino.admin.read(`/v1/reports/rtp?tableId=${table.id}`)).data;
    const admin = await openTable(table);
    const row = returnsOf(admin, table);
    await shows(row, 'outside');
    const plot = row.getByRole('img', {
      name: `Actual 250.00%, theoretical ${theoreticalRtpPercent.toFixed(2)}%`,
    });
    const [dot, band] = [
      await plot.locator('circle').boundingBox(),
      await plot.locator('rect').boundingBox(),
    ];
    expect(dot.x).toBeGreaterThan(band.x + band.width);
  });

  it('refuses a wrong key, and forgets a right one on signing out', async () => {
    const page = await browser.signIn('/admin', casino.auditor);
    await press(page, 'Sign out');
    await page.reload();
    await page.getByLabel('Admin key').fill('wrong');
    await press(page, 'Sign in');
    await shows(page.getByRole('alert'), 'unknown or revoked');
  });

  it('shows a name made of HTML as text, on every page', async () => {
    const name = '<img src=x onerror=alert(1)><b>bold</b>';
    const table = await casino.sharedTable({ name });
    const [named, other] = [await casino.sit(table, { displayName: name }), await casino.sit(table)];
    const player = await browser.play(other);
    await named.deal('AS AD 9H KS KD 9C', { box: 1, amount: 100 });
    const round = await other.bet({ box: 2, amount: 100 });
    const [admin, auditor] = [
      await openTable(table),
      await browser.signIn(`/replay#round=${round.id}`, casino.auditor),
    ];

    await shows(player.getByRole('group', { name: 'Box 1' }), name);
    await shows(heading(player), name);
    await shows(heading(admin), name);
    await shows(auditor.getByRole('table', { name: 'Money so far' }), name);
    for (const page of [player, admin, auditor]) expect(await page.locator('img').count()).toBe(0);
  });
});
