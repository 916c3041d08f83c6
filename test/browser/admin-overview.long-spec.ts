import { readFileSync } from 'node:fs';
import { bodyOf, describeInBrowser, refused, useCasino } from '../support';
import { eventually, expectToFit, PHONE, press, shows, useBrowser } from '../support/browser';
import { confirm, heading, holds, panel, sections } from '../support/staff-pages';

const [NATURAL, LOSS] = ['AS 9H KS 9C', 'TS TH 7S TC'];

describeInBrowser("/admin's overview", () => {
  const server = useCasino();
  const browser = useBrowser(server);
  const check = (page, name) => panel(page, 'Needs attention').getByRole('listitem', { name, exact: true });

  it('keeps each currency apart, in its figures, its plots and its download', async () => {
    const casino = await server.neighbour();
    // A zone that is far from its midnight.
    const timeZone = Math.abs(new Date().getUTCHours() - 12) < 9 ? 'UTC' : 'Pacific/Auckland';
    await bodyOf(casino.admin.patch('/v1/operator', { timeZone }), 200);
    await bodyOf(casino.admin.put('/v1/currencies/GEM', { decimals: 0, playMoney: true }), 201);
    const fun = await casino.sit(await casino.table({ name: 'Fun' }));
    await fun.playRound(1000, { stack: LOSS });
    await fun.playRound(2500, { stack: LOSS });
    const { staked, returned } = (
      await (await casino.sit(await casino.table({ currency: 'GEM' }))).playRound(700)
    ).bets[0];

    const page = await browser.signIn('/admin', casino.operator);
    const revenue = panel(page, 'Revenue');
    await shows(revenue, 'Today so far+35.00 FUNIn 30 days+35.00 FUNOf the stakes100.00%Rounds2');
    await shows(revenue.getByRole('table', { name: 'Revenue by table' }), 'Fun235.00 FUN+35.00 FUN');
    const plot = revenue.getByRole('figure', { name: 'Revenue a day, in FUN' });
    await plot.getByRole('img', { name: '35.00 FUN in 30 days' }).press('End');
    await shows(plot, 'Today so far: 35.00 FUN');
    await page.keyboard.press('ArrowLeft');
    await shows(plot, ': 0.00 FUN');

    await page.getByLabel('Currency').selectOption('GEM');
    await page.getByLabel('Period').selectOption('7');
    await page.reload();
    await revenue.getByRole('img', { name: '1 round in 7 days' }).waitFor();
    await shows(revenue, `${Math.abs(staked - returned).toLocaleString('en')} GEMOf the stakes`);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as CSV')]);
    expect(
      readFileSync(await download.path(), 'utf8')
        .trim()
        .split('\n'),
    ).toHaveLength(3);
  });

  it('shows who is playing, and stops and opens all play', async () => {
    const casino = await server.neighbour();
    const player = await casino.player();
    const seat = await casino.sit(await casino.table({ name: 'Salon' }), { player });
    await seat.deal(NATURAL);
    const page = await browser.signIn('/admin', casino.admin);
    await shows(panel(page, 'Playing now'), player.externalId);
    await shows(panel(page, 'Playing now'), 'Salon+15.00 FUN');

    await press(page, 'Stop all play');
    await confirm(page, 'Cancel');
    await seat.deal(NATURAL);
    await press(page, 'Stop all play');
    await confirm(page, 'Stop it now');
    await refused(seat.tryBet(), 409, 'table_closed');
    await shows(page.getByRole('main'), 'All play is stopped.');
    await press(page, 'Open play again');
    await confirm(page, 'Open it now');
    await seat.deal(NATURAL);
  });

  it('names a table outside its band and a key that expires, and calls no failed check fine', async () => {
    const casino = await server.neighbour();
    const seat = await casino.sit(await casino.table({ name: 'Generous' }));
    for (let count = 0; count < 12; count++) await seat.deal(NATURAL);
    const expiresAt = new Date(server.now() + 3.5 * 86_400_000).toISOString();
    await bodyOf(casino.admin.post('/v1/keys', { role: 'operator', name: 'Lobby', expiresAt }), 201);
    const page = await browser.signIn('/admin', casino.admin);
    await shows(check(page, 'Returns'), 'Generous returned 250.00% in 30 days, above its band');
    await shows(check(page, 'Keys'), 'Lobby expires in 3 days.');
    await shows(check(page, 'Webhooks'), 'none is behind');

    const json = { code: 'internal_error', detail: '' };
    await page.route(/\/v1\/webhooks/, (route) => route.fulfill({ status: 500, json }));
    await page.reload();
    await shows(check(page, 'Webhooks'), 'unknownThe service failed.');
    await check(page, 'Returns').getByRole('link', { name: 'Generous' }).click();
    await shows(heading(page), 'Generous');
  });

  it('gives each section an address, fits a phone, and keeps table edits meanwhile', async () => {
    const casino = await server.neighbour();
    const [table] = [await casino.table({ name: 'Edited' }), await casino.table({ name: 'W'.repeat(200) })];
    const page = await browser.signIn('/admin#keys', casino.admin, PHONE);
    await page.reload();
    await shows(heading(page), 'Keys');
    await page.goto(`${server.url}/admin#table=${table.id}`);
    await page.getByLabel('Minimum bet').fill('9');
    for (const name of ['Overview', 'Players', 'Keys', 'Wallet', 'Webhooks']) {
      await sections(page).getByText(name).click();
      await shows(heading(page), name);
      await eventually(() => page.locator('[aria-busy=true]').count(), 0);
      await expectToFit(page);
    }
    await page.goBack();
    await shows(heading(page), 'Wallet');
    await eventually(() => page.title(), 'Wallet · Admin · Pitboss');
    await sections(page).getByText('Tables unsaved').click();
    await holds(page, 'Minimum bet', '9');
    await page.goBack();
    await shows(heading(page), 'Wallet');
  });

  it.each([
    ['auditor', ['Overview', 'Tables', 'Players', 'Keys', 'Wallet'], []],
    [
      'operator',
      ['Overview', 'Tables', 'Players', 'Wallet'],
      ['Block', 'End the session', 'Set a limit', 'Exclude'],
    ],
  ])('offers an %s only what the role allows', async (role, names, changes) => {
    const seat = await server.sit(await server.sharedTable());
    await seat.deal(LOSS, { box: 1, amount: 100 });
    const page = await browser.signIn('/admin#webhooks', server[role]);
    const refusals = [];
    page.on('response', (response) => response.status() === 403 && refusals.push(response.url()));
    await shows(page.getByRole('main'), `An ${role} key may not see webhooks.`);
    expect(await sections(page).allTextContents()).toEqual(names);

    const offered = [];
    for (const [address, text] of [
      ['overview', 'none is stuck'],
      ['keys', role === 'auditor' ? 'Test operator' : 'may not see keys'],
      ['wallet', 'No wallet is connected'],
      [`player=${seat.playerId}`, 'Sat down'],
    ]) {
      await page.goto(`${server.url}/admin#${address}`);
      await shows(page.getByRole('main'), text);
      await eventually(() => page.locator('[aria-busy=true]').count(), 0);
      offered.push(...(await page.locator('button[aria-haspopup]').allTextContents()));
    }
    expect({ offered, refusals }).toEqual({ offered: changes, refusals: [] });
  });
});
