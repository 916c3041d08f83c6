import { bodyOf, describeInBrowser, useCasino } from '../support';
import { balance, betOn, eventually, press, prompt, shows, showsCards, useBrowser } from '../support/browser';

const remarks = (page) => page.getByRole('note');
const history = (page) => page.getByRole('table', { name: 'Your last rounds' });
const deal = (page) => page.getByRole('button', { name: /^(Deal|Bet)( [\d.,]+)?$/ });

describeInBrowser('/play, when things go otherwise than planned', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it('says that the time ran out, and that a hit came too late', async () => {
    const page = await browser.play(await casino.sit(await casino.table({ decisionSeconds: 300 })));
    await betOn(page, '2S TH 3D 9C');
    await shows(prompt(page), 'Your turn');
    await page.route('**/actions', (route) => casino.passTime(301).then(() => route.continue()));
    await press(page, 'Hit');

    await shows(page.getByRole('alert'), 'Your choice to hit came too late.');
    await shows(prompt(page), 'You lose 1.00');
    await shows(remarks(page), 'Your time ran out, so the table stood for you on 5.');
    await page.reload();
    await shows(remarks(page), 'Your time ran out');
    await betOn(page, 'AS 9H KS 9C');
    await shows(prompt(page), 'You win');
    expect(await remarks(page).textContent()).toBe('');
  });

  it('explains a bet behind that came back, and a missed follow', async () => {
    const [front, back] = await casino.sitMany(await casino.sharedTable({ rules: { maxBetsPerBox: 2 } }), 2);
    const page = await browser.play(back);
    const left = await front.bet({ box: 2, amount: 100 }, { ready: false });
    await press(page, 'Bet behind box 2');
    await press(page, 'Bet 1.00');
    await shows(prompt(page), 'Your bet is in');
    await bodyOf(front.delete(`/v1/rounds/${left.id}/bets`), 200);
    await shows(remarks(page), 'The front bet left box 2, so your 1.00 behind it was returned.');
    await shows(balance(page), '1,000.00');

    const round = await front.deal('6S 6H 5D TC TS 9H', { box: 3, amount: 100 });
    await press(page, 'Bet behind box 3');
    await press(page, 'Bet 1.00');
    await shows(prompt(page), 'Waiting for box 3');
    await front.act(await front.view(round), 'double');
    await shows(prompt(page), 'Your turn');
    await casino.passTime(301);
    await shows(remarks(page), 'Your time ran out, so you did not follow the double.');
    await shows(prompt(page), 'You win 1.00');
  });

  it('offers no bet that the balance cannot cover, and shows a deposit by itself', async () => {
    const seat = await casino.sit(undefined, { balance: 50_000 });
    const page = await browser.play(seat);
    await page.getByLabel('Bet in each box').fill('500');
    await betOn(page, '9S KH 9D AC');
    await shows(page.getByRole('alert'), 'The least bet here is 1.00, and you have 0.00. If you deposit');
    expect(await deal(page).count()).toBe(0);

    await bodyOf(casino.tryTransfer({ id: seat.playerId }, { amount: 2000 }), 201);
    await shows(balance(page), '20.00');
    await shows(page.locator('.hint'), 'You have only 20.00.');
    expect(await deal(page).isDisabled()).toBe(true);
    await page.getByLabel('Bet in each box').fill('20');
    await betOn(page, 'AS 9H KS 9C');
    await shows(balance(page), '50.00');
  });

  it('tells when the table closes, opens and changes, and when the session is ended', async () => {
    const table = await casino.table();
    const seat = await casino.sit(table);
    const page = await browser.play(seat);
    await betOn(page, 'TS 9H KS 9C');
    await shows(prompt(page), 'Your turn');
    await casino.changeTable(table, { status: 'closed' });
    await press(page, 'Stand');
    await shows(page.getByRole('alert'), 'This table is closed.');
    await shows(prompt(page), 'You win 1.00');
    expect(await deal(page).count()).toBe(0);
    expect(await page.getByRole('button', { name: 'Leave', exact: true }).isEnabled()).toBe(true);

    await casino.changeTable(table, { status: 'open', maxBet: 2000 });
    await shows(remarks(page), 'The table is open again.');
    await shows(page.getByRole('alert'), 'The limits or rules have changed');
    await press(page, 'Continue');
    await shows(page.getByRole('banner'), 'Bets 1 to 20');
    expect(await deal(page).isEnabled()).toBe(true);
    await casino.operator.delete(`/v1/sessions/${seat.id}`).expect(204);
    await shows(prompt(page), 'This session has ended.');
  });

  it("keeps a player's result, and lists the round, when another bets again at once", async () => {
    const [quick, slow] = await casino.sitMany(await casino.sharedTable(), 2);
    const page = await browser.play(slow, { reducedMotion: 'no-preference' });
    await quick.deal('TS 7H 9S TD KH 2C 9D', { box: 1, amount: 100 });
    const round = await slow.bet({ box: 4, amount: 100 });
    await slow.finish(await quick.finish(round));
    await quick.bet({ box: 4, amount: 100 });

    await shows(history(page), '−1.00');
    await showsCards(page, 'Dealer', []);
    await shows(prompt(page), 'You lose 1.00');
    await press(page, 'Bet 1.00');
    await eventually(async () => (await slow.readAll('/v1/rounds')).length, 2);
  });

  it('says so when a reload finds no service, and goes on when it is back', async () => {
    const page = await browser.play(await casino.sit());
    await betOn(page, 'TS 9H KS 9C');
    await shows(prompt(page), 'Your turn');
    await page.route(/\/(v1|health)\//, (route) => route.abort('connectionrefused'));
    await page.reload();
    await shows(page.getByRole('alert'), 'The connection is lost.');
    await shows(prompt(page), 'Finding your table');
    expect(await page.getByLabel('Session id').count()).toBe(0);

    await page.unrouteAll();
    await press(page, 'Stand');
    await shows(prompt(page), 'You win 1.00');
  });

  it('takes no bet while the connection is lost', async () => {
    const page = await browser.open('/');
    const { session } = await casino.sit();
    await page.route('**/stream', (route) => route.abort('connectionrefused'));
    await page.goto(`${casino.url}/play#session=${session.id}&token=${session.token}`);
    await shows(prompt(page), 'Reconnecting');
    expect(await deal(page).isDisabled()).toBe(true);
    await page.unrouteAll();
    await eventually(() => deal(page).isEnabled(), true);
  });

  it('explains a link that is wrong, and takes a session typed by hand', async () => {
    const { session } = await casino.sit();
    const page = await browser.open(`/play#session=${session.id}&token=cut short…`);
    await shows(page.getByRole('alert'), 'This link is unknown or has expired.');
    await page.getByLabel('Session id').fill(session.id);
    await page.getByLabel('Token').fill(session.token);
    await press(page, 'Sit down');
    await shows(prompt(page), 'Place your bet');
  });

  it('reaches the first round of a retired shoe after leaving, and opens its replay in a new tab', async () => {
    const seat = await casino.sit(await casino.table({ preset: 'las-vegas', rules: { decks: 2 } }));
    const first = await seat.playRound(700);
    while ((await seat.read(`/v1/shoes/${first.shoeId}`)).status !== 'retired') await seat.playRound(100);
    while ((await seat.readAll('/v1/rounds')).length <= 10) await seat.playRound(100);
    const pages = Math.ceil((await seat.readAll('/v1/rounds')).length / 10);
    await seat.leave();

    const page = await browser.play(seat);
    const lastLink = () => history(page).getByRole('link').last().getAttribute('href');
    for (let shown = 1; shown < pages; shown++) {
      const before = await lastLink();
      await press(page, 'Older');
      await eventually(async () => (await lastLink()) !== before, true);
    }
    await shows(history(page).getByRole('row').last(), '7.00');
    const replay = await browser.open(`/${await lastLink()}`);
    await shows(replay.getByRole('main'), 'Verified');
    await shows(replay.getByRole('list', { name: 'Steps' }), 'You bet 7.00');
  });
});
