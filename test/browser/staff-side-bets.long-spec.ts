import { bodyOf, describeInBrowser, useCasino } from '../support';
import { eventually, expectToFit, PHONE, press, shows, useBrowser } from '../support/browser';
import { choose, heading, history, returnsOf, SAVED } from '../support/staff-pages';

const PAIRS = { kind: 'pairs', minBet: 100, maxBet: 5000 };
const THREE_CARD = { ...PAIRS, kind: 'three_card' };
const group = (page, name: string) => page.getByRole('group', { name, exact: true });
const inFun = (amount: number) => (amount / 100).toLocaleString('en', { minimumFractionDigits: 2 });

describeInBrowser("side bets on the staff's pages", () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const openTable = (table, options?) => browser.signIn(`/admin#table=${table.id}`, casino.admin, options);
  const read = (table) => casino.admin.read(`/v1/tables/${table.id}`);

  it('adds one in /admin with its edge and its risk in view, warns of it, and removes it', async () => {
    const table = await casino.table({ rules: { dealing: 'shoe' } });
    const admin = await openTable(table, PHONE);
    const pairs = group(admin, 'Pairs');
    const edgeOf = async (pays) => {
      const odds = await bodyOf(casino.admin.post('/v1/odds', { sideBets: [{ kind: 'pairs', pays }] }), 200);
      return `${odds.sideBets[0].houseEdgePercent.toFixed(3).replace('-', '−')}%`;
    };
    await press(admin, 'Add Pairs');
    await shows(pairs, await edgeOf({}));
    await pairs.getByLabel('Pair of red and black pays').fill('');
    await shows(pairs, 'House edge of Pairs: unknown');
    await pairs.getByLabel('Pair of red and black pays').fill('9');
    await pairs.getByLabel('Maximum').fill('20');
    await shows(pairs, await edgeOf({ mixed: 9 }));
    await shows(pairs, 'This pay table favours the player.');
    const foretold = await admin.locator('.liability b').textContent();
    await expectToFit(admin);

    await press(admin, 'Save changes');
    await shows(history(admin), 'Side bet Pairs: none → 1.00 to 20.00');
    await shows(history(admin), 'Pairs, pair of red and black: none → 9 to 1');
    const saved = await read(table);
    expect(saved.sideBets).toEqual([
      { ...PAIRS, maxBet: 2000, pays: { perfect: 25, coloured: 12, mixed: 9 } },
    ]);
    expect(foretold).toBe(`${inFun(saved.maxLiability)} FUN`);
    for (const warning of [
      'a card counter can beat this table',
      'the side bet Pairs only when it favours them. Set dealing to machine, or keep its maximum low.',
      'The side bet Pairs favours the player',
    ])
      await shows(admin.getByRole('main'), warning);

    await press(admin, 'Remove Pairs');
    await press(admin, 'Save changes');
    await shows(history(admin), 'Side bet Pairs: 1.00 to 20.00 → none');
    expect((await read(table)).sideBets).toEqual([]);
    expect(await admin.getByText('card counter').count()).toBe(1);
  });

  it("marks a side bet's refused field, and not the table's own", async () => {
    const admin = await openTable(await casino.table({ sideBets: [PAIRS, THREE_CARD] }));
    const side = group(admin, 'Three card');
    const refusedWith = async (words: string) => {
      await press(admin, 'Save changes');
      await shows(admin.getByRole('alert'), words);
    };
    await side.getByLabel('Maximum').fill('1,000');
    await refusedWith('Three card, maximum: write an amount such as 5.00');
    await side.getByLabel('Maximum').fill('0.5');
    await refusedWith('Three card: Maximum (0.50) must not be below the minimum (1.00).');
    expect(await side.getByLabel('Maximum').getAttribute('aria-invalid')).toBe('true');
    expect(await admin.locator('[aria-invalid=true]').count()).toBe(1);
    await side.getByLabel('Maximum').fill('1000000000');
    await refusedWith('The best line of Three card would win more than 10,000,000,000.00');
  });

  it("puts an edit of one line on top of a colleague's changes to the side bets", async () => {
    const table = await casino.table({ sideBets: [PAIRS, THREE_CARD] });
    const admin = await openTable(table);
    await admin.getByLabel('Pair of one suit pays').fill('24');
    const bust = { ...PAIRS, kind: 'dealer_bust' };
    await casino.changeTable(table, { sideBets: [{ ...PAIRS, pays: { mixed: 5 } }, bust] });
    await press(admin, 'Save changes');
    await shows(admin.getByRole('alert'), 'so your change was not saved');
    await shows(admin.getByRole('alert'), 'Pairs, pair of red and black: 6 to 1 → 5 to 1');
    await press(admin, 'Load the table as it is now');
    await press(admin, 'Save changes');
    await shows(admin.getByRole('main'), SAVED);
    expect((await read(table)).sideBets).toMatchObject([{ pays: { perfect: 24, mixed: 5 } }, bust]);
  });

  it("gives each side bet's return apart from the main game's", async () => {
    const table = await casino.table({ name: 'With pairs', sideBets: [PAIRS] });
    const seat = await casino.sit(table);
    await seat.finish(await seat.deal('8S TH 8S TC', { amount: 1000, sideBets: { pairs: 100 } }));
    const [report] = (await casino.admin.read(`/v1/reports/rtp?tableId=${table.id}`)).data;
    const row = returnsOf(await openTable(table), table);
    await shows(row, 'staked 10.00 and got back 0.00');
    await shows(
      row.getByRole('list', { name: 'Side bets' }),
      `staked 1.00 and got back 26.00. The theoretical return is ${report.sideBets[0].theoreticalRtpPercent.toFixed(2)}%`,
    );
  });

  it('steps through them and the further rules in /replay, and names a forged payout', async () => {
    const rules = { surrender: 'early', charlie: 5 };
    const seat = await casino.sit(await casino.table({ sideBets: [PAIRS, THREE_CARD], rules }));
    let round = await seat.deal('2S TH 2D TC 3S 3D 4S', {
      amount: 1000,
      sideBets: { pairs: 100, three_card: 200 },
    });
    for (const action of ['decline', 'hit', 'hit', 'hit']) round = await seat.act(round, action);
    const receipt = await casino.loggedReceipt(round);
    const page = await browser.open('/replay', PHONE);
    await choose(page, { 'round.json': receipt });
    await shows(heading(page), 'No check failed');
    const steps = page.getByRole('list', { name: 'Steps' });
    for (const step of [
      'With side bets: Pairs 1.00; Three card 2.00.',
      'side bet Pairs: pair of red and black, 7.00 returned.+7.00',
      'side bet Three card: lose, 0.00 returned.',
      'Early surrender is offered to',
      'It is a Charlie, and wins by its 5 cards.',
    ])
      await shows(steps, step);
    const pairs = () =>
      page
        .getByRole('row', { name: /^of it, Pairs/ })
        .getByRole('cell')
        .allTextContents();
    await eventually(pairs, ['of it, Pairs: pair of red and black', '1.00', '7.00', '+6.00']);
    await page.getByRole('slider').fill('1');
    await eventually(pairs, ['of it, Pairs: open', '1.00', '0.00', '−1.00']);
    await page.getByText('Rules and pay tables of this round').click();
    await shows(page.locator('.terms'), 'Cards for a Charlie5');
    await shows(page.getByRole('table', { name: /^Pairs/ }), 'Pair of red and black6 to 1');
    await expectToFit(page);

    receipt.round.record.events.find(({ line }) => line === 'mixed').returned = 2600;
    await choose(page, { 'forged.json': receipt });
    await shows(heading(page), 'Failed');
    await shows(
      page.getByRole('list', { name: /Checks/ }),
      '(side_bet_settled, pairs) has returned 2600, where the rules give 700.',
    );
  });
});
