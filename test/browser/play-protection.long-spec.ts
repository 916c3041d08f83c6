import { bodyOf, describeInBrowser, useCasino } from '../support';
import { betOn, eventually, press, prompt, shows, useBrowser } from '../support/browser';

const alert = (page) => page.getByRole('alert');
const limits = (page) => page.getByRole('list', { name: 'Your limits' });
const deal = (page) => page.getByRole('button', { name: /^Deal/ });

describeInBrowser('protection on /play', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  /** Jumps of time move no `Date` header, so this gives the page one that has followed them. */
  const followClock = (page) =>
    page.route(/\/v1\/(?!.*stream)/, async (route) => {
      const response = await route.fetch();
      const date = new Date(casino.now()).toUTCString();
      await route.fulfill({ response, headers: { ...response.headers(), date } });
    });

  async function setLimit(page, amount: string) {
    await page.getByLabel('Limit on').selectOption('Stakes');
    await page.getByLabel('For each').selectOption('Month');
    await page.getByLabel('Most, in FUN').fill(amount);
    await press(page, 'Set the limit');
  }

  it('sets a limit, explains it when it is met, and raises it only after a day and a confirmation', async () => {
    const seat = await casino.sit();
    const ofCasino = { kind: 'loss', period: 'week', currency: 'FUN', amount: 90_000 };
    await bodyOf(casino.operator.post(`/v1/players/${seat.playerId}/limits`, ofCasino), 201);
    const page = await browser.play(seat);
    await press(page, 'Limits and breaks');
    await shows(limits(page), 'Weekly loss limit: 900.00 set by the casino900.00 left until');
    await setLimit(page, 'lots');
    await shows(alert(page), 'Write an amount such as');
    await setLimit(page, '1,5');
    await shows(limits(page), 'Monthly stake limit: 1.50');
    await press(page, 'Close');

    await betOn(page, '5S 9H 6D 9C');
    await press(page, 'Double');
    await shows(alert(page), 'That would pass your monthly stake limit. You have 0.50 left until');
    await press(page, 'See my limits');
    await setLimit(page, '20');
    await shows(limits(page), 'You asked to raise it to 20.00.');
    expect(await page.getByRole('button', { name: 'Confirm' }).count()).toBe(0);
    await press(page, 'Keep the limit');
    await press(page, 'Remove');
    await shows(limits(page), 'You asked to remove it.');

    await casino.passTime(86_405);
    await followClock(page);
    const { session } = await casino.renew(seat);
    await page.goto(`${casino.url}/play#session=${session.id}&token=${session.token}`);
    await shows(prompt(page), 'You lose');
    await press(page, 'Limits and breaks');
    await press(page, 'Confirm');
    await eventually(() => limits(page).getByRole('listitem').count(), 1);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  it.each([
    ['A break of', '7 days', 'Take a break', 7],
    ['An exclusion of', 'No end', 'Exclude myself', null],
  ])('stops play for %s %s, once that is confirmed', async (field, length, button, days) => {
    const seat = await casino.sit();
    const page = await browser.play(seat);
    const player = () => casino.operator.read(`/v1/players/${seat.playerId}`);
    await betOn(page, 'TS 9H KS 9C');
    await shows(prompt(page), 'Your turn');
    await press(page, 'Limits and breaks');
    await page.getByLabel(field).selectOption(length);
    await press(page, button);
    await shows(page.getByRole('dialog', { name: 'Are you sure?' }), 'Nobody can undo');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    expect((await player()).excluded).toBe(false);
    await press(page, button);
    await press(page, 'Yes, stop my play');
    await press(page, 'Stand');

    const { excluded, excludedUntil } = await player();
    const daysAhead = excludedUntil && Math.round((Date.parse(excludedUntil) - Date.now()) / 86_400_000);
    expect([excluded, daysAhead]).toEqual([true, days]);
    await shows(alert(page), 'You are excluded from play');
    await page.reload();
    await shows(alert(page), days ? 'You are excluded from play until' : 'for good');
    expect(await deal(page).count()).toBe(0);
  });

  it("explains the casino's exclusion at the next bet", async () => {
    const seat = await casino.sit();
    const page = await browser.play(seat, { timezoneId: 'Europe/Malta' });
    const exclusion = { until: '2099-01-31T18:00:00Z' };
    await bodyOf(casino.operator.post(`/v1/players/${seat.playerId}/exclusions`, exclusion), 201);
    await deal(page).click();
    await shows(alert(page), 'You are excluded from play until Jan 31, 2099, 7:00');
    await press(page, 'Leave');
    await shows(prompt(page), 'You have left');
  });

  it('asks for a reality check at the interval that the player chose, and goes on once it is answered', async () => {
    const page = await browser.play(await casino.sit());
    await press(page, 'Limits and breaks');
    await page.getByLabel('Remind me after').selectOption('10 minutes');
    await press(page, 'Set the reminder');
    await shows(page.getByRole('dialog'), 'after each 10 minutes');
    await press(page, 'Close');
    await betOn(page, 'TS 9H KS 9C');
    await shows(prompt(page), 'Your turn');
    await casino.passTime(600);
    await followClock(page);
    await press(page, 'Stand');
    await eventually(
      () => alert(page).allTextContents(),
      [expect.stringMatching(/lasted 1\d minutes, and your net result is \+1\.00 FUN/)],
    );
    expect(await deal(page).count()).toBe(0);
    await press(page, 'Continue');
    await deal(page).waitFor();

    // The page's clock has not seen this jump, so it learns of the check from the refusal.
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await casino.passTime(600);
    await betOn(page, 'AS 9H KS 9C');
    await press(page, 'Continue');
    await betOn(page, 'AS 9H KS 9C');
    await shows(prompt(page), 'You win 1.50');
  });
});

describeInBrowser("/play, by the service's real time", () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it('brings a reality check by itself', async () => {
    const seat = await casino.sit();
    await bodyOf(casino.operator.patch(`/v1/players/${seat.playerId}`, { realityCheckSeconds: 8 }), 200);
    const page = await browser.play(seat);
    await shows(page.getByRole('region', { name: 'Your move' }), 'Reality check');
  });

  it("counts down a table's least time between rounds, and explains a bet that is too soon", async () => {
    const seat = await casino.sit(await casino.table({ minRoundSeconds: 300 }));
    const page = await browser.play(seat);
    await betOn(page, 'AS 9H KS 9C');
    const waiting = page.getByRole('button', { name: /^Wait [23]\d\d s$/ });
    expect(await waiting.isDisabled()).toBe(true);
    await shows(page.getByRole('table', { name: 'Your last rounds' }), '+1.50');

    await page.locator('#betting').evaluate((form: HTMLFormElement) => form.requestSubmit());
    await shows(alert(page), 'It is too soon for another round.');
    expect(await seat.readAll('/v1/rounds')).toHaveLength(1);
  });
});
