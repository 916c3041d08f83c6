import type { Page, Route } from 'playwright-core';
import { describeInBrowser, useCasino } from '../support';
import { eventually, press, shows, useBrowser } from '../support/browser';
import { heading, holds, SAVED, tableList } from '../support/staff-pages';

const LIST = /\/v1\/tables\?/;

/** Gives each save to `handle`, with its number. */
function onSave(page: Page, handle: (route: Route, count: number) => Promise<unknown>) {
  let count = 0;
  return page.route(/\/v1\/tables(\/\w+)?$/, (route) =>
    route.request().method() === 'GET' ? route.fallback() : handle(route, ++count),
  );
}

/** A proxy's time-out. Its long `Retry-After` makes the client give up at once. */
const timeOut = (route: Route) => route.fulfill({ status: 504, headers: { 'retry-after': '3600' } });

/** Keeps the page's reads of the list waiting, until the function that this returns is called. */
async function holdList(page: Page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(LIST, (route) => released.then(() => route.fallback()));
  return release;
}

describeInBrowser('/admin, while it saves', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const read = (table) => casino.admin.read(`/v1/tables/${table.id}`);
  const openTable = ({ id }) => browser.signIn(`/admin#table=${id}`, casino.admin);

  describe('a save whose answer is lost', () => {
    it('is told as saved', async () => {
      const table = await casino.table();
      const page = await openTable(table);
      await holdList(page);
      await onSave(page, (route, count) =>
        count > 1 ? route.fallback() : route.fetch().then(() => route.abort()),
      );
      await page.getByLabel('Minimum bet').fill('3');
      await press(page, 'Save changes');
      await shows(page.getByRole('status'), SAVED);
      await holds(page, 'Minimum bet', '3.00');
      expect(await read(table)).toMatchObject({ minBet: 300, version: 2 });
    });

    it('is in doubt only until the list shows it', async () => {
      const page = await openTable(await casino.table());
      const release = await holdList(page);
      await onSave(page, (route) => route.fetch().then(() => timeOut(route)));
      await page.getByLabel('Minimum bet').fill('3');
      await press(page, 'Save changes');
      await shows(page.getByRole('alert'), 'may be saved or not');
      release();
      await shows(page.getByRole('status'), SAVED);
      await eventually(() => page.getByRole('alert').count(), 0);
    });

    it('can be sent again, if it never arrived', async () => {
      const table = await casino.table();
      const page = await openTable(table);
      await onSave(page, (route, count) => (count > 1 ? route.fallback() : timeOut(route)));
      await page.getByLabel('Minimum bet').fill('3');
      await press(page, 'Save changes');
      await press(page, 'Send it again');
      await shows(page.getByRole('status'), SAVED);
      expect(await read(table)).toMatchObject({ minBet: 300, version: 2 });
    });

    it('makes a new table once, and keeps what was typed since', async () => {
      const page = await openTable({ id: 'new' });
      await onSave(page, (route, count) =>
        count > 1 ? route.fallback() : route.fetch().then(() => timeOut(route)),
      );
      await page.getByLabel('Name').fill('Only one');
      await press(page, 'Create the table');
      await shows(page.getByRole('alert'), 'may be saved or not');
      await page.getByLabel('Maximum bet').fill('800');
      await press(page, 'Send it again');
      await shows(heading(page), 'Only one');
      await shows(page.getByRole('group', { name: 'Unsaved edits' }), 'Maximum bet: 500.00 → 800.00');
      const tables = await casino.admin.readAll('/v1/tables');
      expect(tables.filter(({ name }) => name === 'Only one')).toMatchObject([{ maxBet: 50_000 }]);
    });
  });

  describe('edits', () => {
    it('stay on their table through a conflict, though a newer table heads the list', async () => {
      const table = await casino.table({ name: 'Contested' });
      const page = await browser.signIn('/admin#tables', casino.admin);
      await page.getByLabel('Minimum bet').fill('2');
      await page.getByLabel('Hit split aces').check();
      await casino.table({ name: 'Newer' });
      await casino.changeTable(table, { minBet: 400, maxBet: 9000, rules: { decks: 8 } });
      await shows(page.getByRole('alert'), 'Maximum bet: 500.00 → 90.00');
      await press(page, 'Save changes');
      await shows(page.getByRole('alert'), 'so your change was not saved');
      await press(page, 'Load the table as it is now');
      await shows(page.getByRole('group', { name: 'Unsaved edits' }), 'Minimum bet: 4.00 → 2.00');
      await shows(heading(page), 'Contested');
      await press(page, 'Save changes');
      await shows(page.getByRole('status'), SAVED);
      expect(await read(table)).toMatchObject({
        minBet: 200,
        maxBet: 9000,
        rules: { decks: 8, hitSplitAces: true },
      });
    });

    it('wait while another table is open, and are not signed away unasked', async () => {
      const [table] = [await casino.table({ name: 'Left' }), await casino.table({ name: 'Visited' })];
      const page = await openTable(table);
      await page.getByLabel('Minimum bet').fill('9');
      await tableList(page).getByRole('link', { name: 'Visited' }).click();
      await holds(page, 'Minimum bet', '1.00');
      const questions = [];
      page.on('dialog', (dialog) => (questions.push(dialog.message()), dialog.dismiss()));
      await press(page, 'Sign out');
      expect(questions).toEqual(['Sign out, and lose the edits that are not saved?']);
      await tableList(page)
        .getByRole('link', { name: /^Left unsaved/ })
        .click();
      await holds(page, 'Minimum bet', '9');

      await page.close({ runBeforeUnload: true });
      await eventually(async () => questions.length, 2);
      await press(page, 'Discard');
      await holds(page, 'Minimum bet', '1.00');
    });

    it('that are made during a save outlast it', async () => {
      const table = await casino.table();
      const page = await openTable(table);
      await onSave(page, async (route, count) => {
        if (count === 1) await page.getByLabel('Maximum bet').fill('70');
        await route.fallback();
      });
      await page.getByLabel('Minimum bet').fill('3');
      await press(page, 'Save changes');
      await shows(page.getByRole('status'), 'Saved. Your later edits are not saved yet.');
      await holds(page, 'Maximum bet', '70');
      expect(await read(table)).toMatchObject({ minBet: 300, maxBet: 50_000 });
      await press(page, 'Save changes');
      await shows(page.getByRole('status'), SAVED);
      expect(await read(table)).toMatchObject({ minBet: 300, maxBet: 7000 });
    });
  });
});
