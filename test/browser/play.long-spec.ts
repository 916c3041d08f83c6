import { bodyOf, describeInBrowser, useCasino } from '../support';
import {
  balance,
  betOn,
  eventually,
  expectToFit,
  PHONE,
  press,
  prompt,
  shows,
  showsCards,
  useBrowser,
} from '../support/browser';

const HIDDEN = 'a face-down card';
const actions = (page) => page.locator('.decision button');

describeInBrowser('/play', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it('takes two players through a split with a bet behind', async () => {
    const table = await casino.sharedTable({ minBet: 1000, rules: { maxBetsPerBox: 2 } });
    const seats = [
      await casino.sit(table, { displayName: 'Front' }),
      await casino.sit(table, { displayName: 'Back' }),
    ];
    const front = await browser.play(seats[0], { reducedMotion: 'no-preference' });
    const back = await browser.play(seats[1], PHONE);

    await betOn(front, '8S 6H 8D TC TS 9H 7C');
    await press(back, 'Bet behind box 4');
    await back.getByLabel('Bet in each box').fill('20');
    await press(back, 'Bet 20.00');
    await shows(prompt(back), 'Waiting for Front');
    expect(await actions(back).count()).toBe(0);

    await press(front, 'Split');
    await press(back, 'Follow');
    await showsCards(back, 'Box 4', ['8 of spades', '10 of spades', '8 of diamonds']);
    await press(front, 'Stand');
    await shows(front.locator('#question'), 'hand 2: 17');
    await press(front, 'Stand');

    await shows(prompt(front), 'You win 20.00');
    await shows(prompt(back), 'You win 40.00');
    for (const page of [front, back])
      await showsCards(page, 'Dealer', ['6 of hearts', '10 of clubs', '7 of clubs']);
    await shows(balance(front), '1,020.00');
    await shows(balance(back), '1,040.00');
    expect([await seats[0].balance(), await seats[1].balance()]).toEqual([102_000, 104_000]);
    await expectToFit(back);
  });

  it('goes on after a reload in mid-round, by keyboard alone', async () => {
    const page = await browser.play(await casino.sit());
    expect(page.url()).toBe(`${casino.url}/play`);
    await betOn(page, '5S TH 4D 7C TS');
    await shows(prompt(page), 'Your turn');
    await page.reload();

    await showsCards(page, 'Box 4', ['5 of spades', '4 of diamonds']);
    await showsCards(page, 'Dealer', ['10 of hearts', HIDDEN]);
    await shows(balance(page), '999.00');
    await page.keyboard.press('h');
    await shows(page.getByRole('log'), 'Box 4 gets the 10 of spades: 19.');
    await eventually(
      () => page.locator('.decision button:enabled').allTextContents(),
      ['HitH', 'StandS', 'Hint?'],
    );
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await shows(prompt(page), 'You win 1.00');
    await shows(page.getByRole('table', { name: 'Your last rounds' }), '+1.00');
  });

  it('plays several boxes, insures, and sends a fresh seed with each bet', async () => {
    const seat = await casino.sit();
    const page = await browser.play(seat);
    await press(page, 'Bet in box 2');
    await press(page, 'Clear');
    await press(page, 'Add 10.00');
    await betOn(page, 'TS 9S AH TD 9D KC');
    await page.getByLabel('Insurance', { exact: true }).fill('2');
    await press(page, 'Insure');
    await shows(page.locator('#question'), 'Box 4');
    await press(page, 'Decline');
    await shows(prompt(page), 'You lose 16.00');
    await betOn(page, 'AS AD 9H KS KD 9C');
    await shows(prompt(page), 'You win 30.00');

    const logs = await Promise.all((await seat.readAll('/v1/rounds')).map((round) => casino.events(round)));
    const seeds = logs.flat().flatMap((event) => event.clientSeed ?? []);
    expect([seeds.length, new Set(seeds).size]).toEqual([4, 2]);
  });

  it('hits once on a double click, however quick the service is', async () => {
    const page = await browser.play(await casino.sit());
    await betOn(page, '2S TH 3D 7C 4S 5S');
    await press(page, 'Hit');
    await shows(page.locator('#question'), '9 against');
    await page.getByRole('button', { name: 'Hit' }).dispatchEvent('click', { detail: 2 });
    await press(page, 'Stand');
    await shows(prompt(page), 'You lose');
    await showsCards(page, 'Box 4', ['2 of spades', '3 of diamonds', '4 of spades']);
  });

  it('shows face-down cards to their own player alone', async () => {
    const seats = await casino.sitMany(await casino.sharedTable({ rules: { playerCards: 'face_down' } }), 2);
    const page = await browser.play(seats[1]);
    await seats[0].deal('2S 3S 7H 4S 5S TC', { box: 1, amount: 100 });
    await shows(page.getByRole('group', { name: 'Box 1' }), 'Player');
    await press(page, 'Bet 1.00');
    await showsCards(page, 'Box 4', ['3 of spades', '5 of spades']);
    await showsCards(page, 'Box 1', [HIDDEN, HIDDEN]);
  });

  it("lets a player type on while another's bet comes in, and a latecomer watch", async () => {
    const table = await casino.sharedTable();
    const seats = await casino.sitMany(table, 2);
    const page = await browser.play(seats[1]);
    await betOn(page, 'AS AD 9H KS KD 9C');
    await shows(prompt(page), 'Your bet is in');
    await seats[0].bet({ box: 1, amount: 100 });
    await shows(prompt(page), 'You win');

    await page.getByLabel('Bet in each box').fill('2');
    await seats[0].deal('2S 3S 7H 4S 5S TC', { box: 1, amount: 100 });
    await showsCards(page, 'Dealer', []);
    await page.keyboard.type('5\n');
    await shows(balance(page), '976.50');

    const latecomer = await browser.play(await casino.sit(table));
    await showsCards(latecomer, 'Box 4', ['3 of spades', '5 of spades']);
    await shows(prompt(latecomer), 'Waiting for box 1');
  });

  it('takes a bet back, and counts down by the clock of the service', async () => {
    const [seat] = await casino.sitMany(await casino.sharedTable({ bettingSeconds: 110 }), 2);
    const page = await browser.play(seat);
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await press(page, 'Bet 1.00');
    expect(Number(await page.getByRole('timer').textContent())).toBeGreaterThan(30);
    await shows(balance(page), '999.00');
    await press(page, 'Take back');
    await shows(balance(page), '1,000.00');
    await shows(prompt(page), 'Place your bet');
  });

  it('stakes once when the answer to a bet is lost', async () => {
    const seat = await casino.sit();
    const page = await browser.play(seat);
    const keys = [];
    await page.route('**/sessions/*/rounds', async (route) => {
      if (keys.push(route.request().headers()['idempotency-key']) > 1) return route.continue();
      await route.fetch();
      await route.abort('connectionreset');
    });
    await betOn(page, 'AS 9H KS 9C');
    await eventually(async () => keys.length, 2);
    expect(keys[1]).toBe(keys[0]);
    await shows(prompt(page), 'You win 1.50');
    expect(await seat.readAll('/v1/rounds')).toHaveLength(1);
  });

  it('catches up on what happened while the service was away', async () => {
    const seats = await casino.sitMany(await casino.sharedTable(), 2);
    const page = await browser.play(seats[1]);
    await press(page, 'Bet 1.00');
    await shows(prompt(page), 'Your bet is in');
    await page.context().setOffline(true);
    const port = Number(new URL(casino.url).port);
    await casino.restart(() => shows(prompt(page), 'Reconnecting'), port);
    await seats[0].finish(await seats[0].deal('TS TH 7H 9S TD TC', { box: 1, amount: 100 }));
    await page.context().setOffline(false);

    await showsCards(page, 'Box 4', ['10 of hearts', '10 of diamonds']);
    await press(page, 'Stand');
    await shows(prompt(page), 'You win 1.00');
  });

  it('says so when the seat is opened elsewhere, or the link is wrong', async () => {
    const table = await casino.table();
    const seat = await casino.sit(table);
    const page = await browser.play(seat);
    await bodyOf(casino.trySit(table, { id: seat.playerId }), 200);
    await page.keyboard.press('b');
    await shows(prompt(page), 'opened in another window');
    await shows((await browser.open(`/play#session=${seat.id}&token=wrong`)).getByRole('alert'), 'unknown');
  });

  it('leaves the table', async () => {
    const seat = await casino.sit();
    const page = await browser.play(seat);
    await press(page, 'Leave the table');
    await page.getByRole('link', { name: 'Back to the start' }).waitFor();
    expect((await seat.read(`/v1/sessions/${seat.id}`)).status).toBe('ended');
  });
});
