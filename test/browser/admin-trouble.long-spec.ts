import { bodyOf, describeInBrowser, useCasino } from '../support';
import { eventually, expectToFit, PHONE, press, shows, useBrowser } from '../support/browser';
import { history, holds, returnsOf, SAVED, tableList } from '../support/staff-pages';

describeInBrowser('/admin, when things go wrong', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const read = (table) => casino.admin.read(`/v1/tables/${table.id}`);
  const tablesNamed = async (name) =>
    (await casino.admin.readAll('/v1/tables')).filter((one) => one.name === name);
  const revoke = (key) => bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
  async function openTable({ id }, key: { secret?: string } = casino.admin, options = {}) {
    const page = await browser.signIn(`/admin#table=${id}`, key, options);
    await page.getByLabel('Minimum bet').waitFor();
    return page;
  }

  describe('keys', () => {
    it('signs a revoked key out unasked, and forgets it', async () => {
      const key = await casino.key('admin');
      const page = await openTable(await casino.table(), key);
      await revoke(key);
      await shows(page.getByRole('alert'), 'Your key was revoked');
      expect(await tableList(page).count()).toBe(0);
      await page.reload();
      await page.getByLabel('Admin key').waitFor();
      expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    });

    it('keeps the edits of a revoked key for the next one', async () => {
      const [table, key] = [await casino.table(), await casino.key('admin')];
      const page = await openTable(table, key);
      await page.getByLabel('Minimum bet').fill('7');
      await revoke(key);
      await shows(page.getByRole('main'), 'Your unsaved edits are kept');
      await page.getByLabel('Admin key').fill(casino.admin.secret);
      await press(page, 'Sign in');
      await press(page, 'Save changes');
      await shows(page.getByRole('status'), SAVED);
      expect(await read(table)).toMatchObject({ minBet: 700 });
    });

    it.each(['admin', 'auditor'])(
      'names the key of each change to an %s, also a revoked one',
      async (role) => {
        const table = await casino.table();
        const key = await bodyOf(casino.admin.post('/v1/keys', { role: 'admin', name: 'Night shift' }), 201);
        await bodyOf(casino.as(key.secret).patch(`/v1/tables/${table.id}`, { maxBet: 100_000 }), 200);
        await revoke(key);
        const page = await openTable(table, casino[role]);
        await shows(history(page), 'by Night shift revoked sinceMaximum bet: 500.00 → 1,000.00');
        expect(await history(page).textContent()).not.toContain(key.id);
      },
    );

    it.each(['auditor', 'operator'])('offers an %s nothing to change', async (role) => {
      const page = await openTable(await casino.table(), casino[role]);
      await shows(page.getByRole('main'), `is an ${role} key. It may look, but not change.`);
      await shows(history(page), 'Created');
      await page.getByRole('table', { name: /^Hard/ }).waitFor();
      expect(await page.locator('form :is(input, select, button):enabled').count()).toBe(0);
      expect(await page.getByRole('link', { name: 'New table' }).count()).toBe(0);
      expect(await page.getByRole('alert').count()).toBe(0);
    });
  });

  describe('stale data', () => {
    it("follows a colleague's change, and then no longer says Saved", async () => {
      const table = await casino.table({ name: 'Followed' });
      const page = await openTable(table);
      await page.getByLabel('Minimum bet').fill('2');
      await press(page, 'Save changes');
      await shows(page.getByRole('status'), SAVED);
      await casino.changeTable(table, { status: 'closed' });
      await holds(page, 'Status', 'closed');
      expect(await page.getByRole('status').textContent()).toBe('');
      await shows(tableList(page), 'Followed closed');
      await shows(history(page), 'Status: open → closed');
    });

    it('says so while all play is stopped', async () => {
      const page = await openTable(await casino.table());
      await bodyOf(casino.admin.patch('/v1/operator', { play: 'stopped' }), 200);
      await shows(page.getByRole('main'), 'All play is stopped.');
      await bodyOf(casino.admin.patch('/v1/operator', { play: 'open' }), 200);
      await page.getByText('All play is stopped.').waitFor({ state: 'detached' });
    });

    it('dates the figures, and reads them again when asked', async () => {
      const table = await casino.table({ name: 'Counted' });
      const page = await openTable(table);
      await shows(returnsOf(page, table), '0 rounds');
      await shows(page.getByRole('main'), 'Figures as of');
      await (await casino.sit(table)).deal('AS 9H KS 9C');
      await press(page, 'Refresh');
      await shows(returnsOf(page, table), '1 round ');
      await shows(tableList(page).getByRole('link', { name: 'Counted' }), '1 seated');
    });

    it('says how old the tables are while they cannot be read, and catches up', async () => {
      const table = await casino.table();
      const page = await openTable(table);
      await page.route(/\/(v1|health)\//, (route) => route.abort());
      await shows(page.getByRole('alert'), 'The connection is lost. Reconnecting… What you see is from');
      await casino.changeTable(table, { status: 'closed' });
      await page.unrouteAll();
      await holds(page, 'Status', 'closed');
      await eventually(() => page.getByRole('alert').count(), 0);
    });
  });

  describe('words and figures', () => {
    it("tells a refusal with the form's labels and units, and marks the field", async () => {
      const page = await openTable(await casino.table({ currency: 'EUR', rules: { dealing: 'shoe' } }));
      const refuses = async (label: string, words: string) => {
        await press(page, 'Save changes');
        await shows(page.locator('form').getByRole('alert'), words);
        expect(await page.getByLabel(label).getAttribute('aria-invalid')).toBe('true');
        await press(page, 'Discard');
      };
      await shows(page.getByRole('main'), 'keep the maximum bet close to the minimum bet');
      await page.getByLabel('Blackjack pays').selectOption('6:5');
      await refuses('Bet step', 'Bet step must be a multiple of 0.10 where a blackjack pays 6:5');
      await page.getByLabel('Minimum bet').fill('600');
      await refuses('Maximum bet', 'Maximum bet (500.00) must not be below the minimum bet (600.00).');
      await page.getByLabel('Minimum bet').fill('0');
      await refuses('Minimum bet', 'Minimum bet must be from 0.01 to 10,000,000,000.00.');
      await page.getByLabel('Minimum bet').fill('1,000');
      await refuses('Minimum bet', 'Minimum bet: write an amount such as 5.00');
      await page.getByLabel('Dealing').selectOption('handheld');
      await refuses('Decks', 'Decks must be 1 or 2 with handheld dealing');
    });

    it('uses the decimals of a currency that is declared while the form is open', async () => {
      const page = await openTable({ id: 'new' });
      await page.getByLabel('Name').fill('Gems');
      await page.getByLabel('Currency').fill('gem');
      await press(page, 'Create the table');
      await shows(page.getByRole('alert'), 'Currency: GEM is unknown.');
      await bodyOf(casino.admin.put('/v1/currencies/GEM', { decimals: 2 }), 201);
      await press(page, 'Create the table');
      await shows(page.getByRole('status'), SAVED);
      expect(await tablesNamed('Gems')).toMatchObject([{ currency: 'GEM', minBet: 500, maxBet: 50_000 }]);
    });

    it.each([
      ['a phone', PHONE],
      ['a laptop', { viewport: { width: 1100, height: 650 } }],
    ])('keeps the edge in view while a rule is toggled on %s', async (_, device) => {
      const page = await openTable(await casino.table(), casino.admin, device);
      const odds = await bodyOf(casino.admin.post('/v1/odds', { rules: { dealerHitsSoft17: true } }), 200);
      await page.getByLabel('Dealer hits soft 17').check();
      const edge = page.locator('form').getByText('House edge');
      await shows(edge, `${odds.houseEdgePercent.toFixed(3)}% 0.2`);
      const { y, height } = await edge.boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y + height).toBeLessThan(device.viewport.height);
      if (device === PHONE) await expectToFit(page);
    });

    it('gives sums, and no plot, for too few rounds', async () => {
      const table = await casino.table({ name: 'Quiet' });
      const seat = await casino.sit(table);
      await seat.deal('AS 9H KS 9C', 1000);
      const row = returnsOf(await openTable(table), table);
      await shows(row, 'Too little play to compare yet. Players staked 10.00 and got back 25.00.');
      expect(await row.getByRole('img').count()).toBe(0);

      for (let count = 0; count < 5; count++) await seat.deal('AS 9H KS 9C', 1000);
      await press(row.page(), 'Refresh');
      await shows(row, 'outside');
      await shows(row, 'Too little play to be sure.');
    });
  });
});
