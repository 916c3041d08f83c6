import { randomUUID } from 'node:crypto';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { NEW_SECRET } from '../rotation/support';
import { bodyOf, describeInBrowser, useCasino, waitFor } from '../support';
import { eventually, expectToFit, PHONE, press, shows, showsCards, useBrowser } from '../support/browser';
import { choose, heading } from '../support/staff-pages';

const steps = (page) => page.getByRole('list', { name: 'Steps' });
const about = (page) => page.getByRole('region', { name: 'About the round' });
const rows = (page) => page.getByRole('list', { name: 'Rounds' }).getByRole('link');
const players = (page) => page.getByRole('table', { name: 'Players' }).locator('tbody tr');
const IN_TOKYO = { locale: 'en-GB', timezoneId: 'Asia/Tokyo' };
const tokyoTime = (at: string) => new Date(at).toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo' });

async function find(page, text: string) {
  await page.getByLabel('Round, player').fill(text);
  await press(page, 'Find');
}

describeInBrowser('/replay', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const sitAs = async (table, externalId: string, displayName?: string) => {
    const player = await bodyOf(casino.operator.post('/v1/players', { externalId, displayName }), 201);
    await bodyOf(casino.tryTransfer(player, { amount: 100_000 }), 201);
    return casino.sit(table, { player });
  };

  describe('with several files', () => {
    let honest, forged, keys;
    beforeAll(async () => {
      honest = await casino.loggedReceipt(await (await casino.sit()).deal('AS 9H KS 9C'));
      forged = structuredClone(honest);
      forged.round.record.events.find((event) => 'returned' in event).returned += 500;
      keys = await casino.auditor.read('/v1/audit/signing-keys');
    });
    const verdicts = (page) =>
      page.getByRole('list', { name: 'Files' }).getByRole('listitem').allTextContents();

    it('gives each its verdict, and opens the forged one wherever it stands', async () => {
      const page = await browser.open('/replay', PHONE);
      await choose(page, { 'a.json': forged, 'b.json': honest, 'keys.json': keys });
      await eventually(() => verdicts(page), ['a.json Failed', 'b.json Verified']);
      await choose(page, { 'c.json': honest, 'd.json': forged });
      await eventually(() => verdicts(page), ['c.json Verified', 'd.json Failed']);
      await shows(page.getByRole('status'), 'd.json: Failed');

      await press(page, 'c.json');
      await showsCards(page, 'Box 1', ['ace of spades', 'king of spades']);
      expect(await heading(page).textContent()).toBe('1 of 2 files failed');
      await expectToFit(page);
    });

    it('calls them verified only if all are', async () => {
      const page = await browser.open('/replay');
      await choose(page, {
        'a.json': honest,
        'b.json': { ...honest, formatVersion: 99 },
        'c.json': { a: 1 },
      });
      await shows(heading(page), '2 of 3 files could not be checked');
      await shows(page.getByRole('alert'), 'Use a later version');
      await choose(page, { 'a.json': { a: 1 }, 'b.json': forged });
      await shows(heading(page), '1 of 2 files failed, and 1 could not be checked');
      await choose(page, { 'a.json': honest, 'b.json': honest, 'keys.json': keys });
      await shows(heading(page), 'All 2 receipts are verified');
      await press(page, 'Forget them');
      await shows(heading(page), 'No check failed in 2 receipts');
    });
  });

  it('finds a nameless player at a shared table by any external id, and says which hand is theirs', async () => {
    const table = await casino.sharedTable({ name: '<b>Salon</b>' });
    const [other, sought] = [await sitAs(table, 'rnd_5'), await sitAs(table, 'ply_77')];
    await other.bet([{ amount: 5000, box: 1 }], { stack: 'TS AS TH 8D KS TC' });
    const round = await other.finish(await sought.bet([{ amount: 1000, box: 2 }]));

    const page = await browser.signIn('/replay', casino.auditor);
    for (const [text, row] of [
      [table.id, '−35.00 <b>Salon</b> 60.00 FUN staked · 2 players'],
      ['rnd_5', '−50.00 <b>Salon</b> 50.00 FUN staked · box 1'],
      [sought.id, '+15.00 <b>Salon</b> 10.00 FUN staked · box 2'],
      [other.playerId, '−50.00 <b>Salon</b> 50.00 FUN staked · box 1'],
      ['ply_77', '+15.00 <b>Salon</b> 10.00 FUN staked · box 2'],
    ]) {
      await find(page, text);
      await eventually(() => rows(page).allTextContents(), [expect.stringContaining(row)]);
    }
    await rows(page).click();
    await shows(page.getByRole('status'), round.id);
    await shows(page.getByRole('group', { name: 'Box 2' }), 'ply_77');
    const cells = await players(page).and(page.locator('[aria-current]')).getByRole('cell').allTextContents();
    expect(cells).toEqual([expect.stringMatching(/ply_77.*box 2/), '1,000.00', '+15.00', '1,015.00']);

    await find(page, 'ply_78');
    await shows(page.getByRole('alert'), 'No round, player, session or table has the id ply_78.');
    expect(await rows(page).count()).toBe(0);
  });

  it('says what is wrong with a period', async () => {
    const page = await browser.signIn('/replay', casino.auditor);
    await page.getByLabel('From').fill('2027-01-01T00:00');
    await page.getByLabel('Before').fill('2026-01-01T00:00');
    await press(page, 'Find');
    await shows(page.getByRole('alert'), 'The period ends before it begins.');
    await page.getByLabel('Before').fill('20270-01-01T00:00');
    expect(await page.locator('input:invalid').getAttribute('name')).toBe('to');
  });

  it("tells a round's date, table, times and deadlines, a withdrawn bet's owner, and why it is void", async () => {
    const table = await casino.sharedTable({ name: 'Salon', decisionSeconds: 600 });
    const [ada, bob] = [
      await sitAs(table, randomUUID(), 'Adelaide'),
      await sitAs(table, randomUUID(), 'Bertram'),
    ];
    const { id, bettingDeadline, createdAt } = await bob.bet([{ amount: 2000, box: 2 }], { ready: false });
    await ada.bet([{ amount: 1000, box: 1 }], { stack: 'TS 9H 6D 8C' });
    await bodyOf(bob.delete(`/v1/rounds/${id}/bets`), 200);
    await casino.passTime(table.bettingSeconds);
    const { deadline } = await waitFor('the deal', async () => (await ada.view({ id })).decisions[0]);
    await bodyOf(casino.admin.post(`/v1/rounds/${id}/void`, { reason: '<i>Power cut</i>' }), 200);

    const page = await browser.signIn(`/replay#round=${id}`, casino.auditor, { ...PHONE, ...IN_TOKYO });
    await shows(about(page), `Salon ${table.id}`);
    await shows(about(page), `${tokyoTime(createdAt)} GMT+9`);
    await shows(about(page), 'The reason given: <i>Power cut</i>');
    await shows(players(page).first(), 'bet taken back');
    await shows(steps(page), `${tokyoTime(createdAt)} Bertram bet 20.00 in box 2.`);
    await shows(steps(page), 'Bertram got back the bet of 20.00 in box 2.');
    await shows(steps(page).getByText('Betting opens, until'), tokyoTime(bettingDeadline));
    await shows(steps(page).getByText('The turn goes to Adelaide'), tokyoTime(deadline));
    await expectToFit(page);

    await press(page, 'Make a link');
    const shared = await browser.open(
      (await page.getByLabel('Whoever has').inputValue()).replace(casino.url, ''),
    );
    await shows(about(shared), 'The operator ended the round');
    expect(await shared.getByRole('main').textContent()).not.toMatch(/Power cut|Adelaide|Bertram|Balance/);
  });

  it('asks again for a round that was open, pending or out of reach, with no reload', async () => {
    const seat = await casino.sit(await casino.table({ preset: 'las-vegas', currency: 'USD' }));
    let round;
    do round = await seat.bet();
    while (round.status === 'settled');
    const page = await browser.signIn(`/replay#round=${round.id}`, casino.auditor);
    await shows(page.getByRole('alert'), 'still being played');
    await casino.loggedReceipt(await seat.finish(round));
    await press(page, 'Try again');
    await shows(page.getByRole('status'), 'Still pending: shuffle.');

    await seat.leave();
    await waitFor('the shoe to retire', async () => (await casino.loggedReceipt(round)).shoeRetired);
    await press(page, 'Check again');
    await shows(heading(page), 'Verified');

    await page.context().setOffline(true);
    await rows(page).first().click();
    await shows(page.getByRole('alert'), 'The connection is lost');
    await shows(heading(page), 'Checking…');
    await page.context().setOffline(false);
    await shows(heading(page), 'Verified');
  });

  it('opens a link with no key, until it expires', async () => {
    const seat = await casino.sit();
    const round = await seat.deal('AS 9H KS 9C');
    const { url } = await bodyOf(seat.post(`/v1/rounds/${round.id}/links`, { expiresInSeconds: 600 }), 201);
    const page = await browser.open(url.replace(casino.url, ''));
    await showsCards(page, 'Box 1', ['ace of spades', 'king of spades']);
    await shows(steps(page), 'You bet 10.00');
    expect(await players(page).getByRole('cell').allTextContents()).toEqual([
      expect.stringContaining('You'),
      '+15.00',
    ]);

    const own = await browser.play(seat);
    await own.goto(url);
    await shows(players(own), '1,000.00+15.001,015.00');

    await casino.passTime(600);
    await page.reload();
    await shows(page.getByRole('alert'), 'expired');
  });
});

describeInBrowser('/replay after a rotation of the keys', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const keys = () => casino.auditor.read('/v1/audit/signing-keys');

  it('asks to confirm a new key, wants it after a leak, and warns of a leaked one', async () => {
    const round = await (await casino.sit()).deal('AS 9H KS 9C');
    const [saved, oldKeys] = [await casino.loggedReceipt(round), await keys()];
    const page = await browser.open('/replay', PHONE);
    const verdictOf = async (receipt, list, text: string) => {
      await choose(page, { 'receipt.json': receipt, 'keys.json': list });
      await shows(page.getByRole('status'), text);
      await expectToFit(page);
    };

    await casino.app.get(KeyRotation).routine();
    await verdictOf(await casino.loggedReceipt(round), oldKeys, "Confirm the new one's fingerprint");
    await shows(page.getByText('New key, to confirm'), (await keys()).data[0].fingerprint);

    await casino.app.get(KeyRotation).afterLeak(NEW_SECRET);
    const [fresh, newKeys] = [await casino.loggedReceipt(round), await keys()];
    await verdictOf(fresh, oldKeys, 'These checks failed: change of keys');
    await verdictOf(saved, newKeys, 'Signed with a leaked key');
    await verdictOf(fresh, newKeys, 'Every check passed');
    await choose(page, { 'fresh.json': fresh, 'saved.json': saved });
    await shows(heading(page), '1 of 2 receipts rest on a leaked key');
  });
});
