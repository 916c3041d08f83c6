import { bodyOf, describeInBrowser, refused, useCasino } from '../support';
import { expectToFit, PHONE, press, shows, useBrowser } from '../support/browser';
import { confirm, heading, loseAnswer, panel, sections, submit } from '../support/staff-pages';

const HTML = '<img src=x onerror=alert(1)>';

describeInBrowser("a player's page in /admin", () => {
  const casino = useCasino();
  const browser = useBrowser(casino);
  const open = (id: string, options?) => browser.signIn(`/admin#player=${id}`, casino.admin, options);
  const refusal = (page) => page.getByRole('dialog').getByRole('alert');

  it('is found by an external id, shows text as text, and leads to a replay', async () => {
    const externalId = `a+b&c#${HTML}${'W'.repeat(100)}`;
    const player = await bodyOf(casino.operator.post('/v1/players', { externalId, displayName: HTML }), 201);
    await bodyOf(casino.tryTransfer(player, { amount: 5000 }), 201);
    await bodyOf(casino.tryTransfer(player, { amount: 1234, currency: 'KWD' }), 201);
    const seat = await casino.sit(await casino.table({ name: HTML }), { player });
    await casino.loggedReceipt(await seat.deal('AS 9H KS 9C'));

    const page = await browser.signIn('/admin#players', casino.admin, PHONE);
    await page.getByRole('search').getByLabel('External id').fill('ply_nobody');
    await press(page, 'Find');
    await shows(page.getByRole('alert'), 'No player has the id ply_nobody.');
    await page.getByRole('search').getByLabel('External id').fill(externalId);
    await press(page, 'Find');
    await shows(heading(page), externalId);
    expect(new URL(page.url()).hash).toBe(`#player=${player.id}`);
    await shows(panel(page, 'Balances'), '65.00 FUN play moneyDeposited50.00 FUN');
    await shows(panel(page, 'Balances'), '1.234 KWD');
    await shows(panel(page, 'Rounds'), `${HTML}10.00 FUN +15.00 FUN`);
    await shows(panel(page, 'Ledger'), '+25.00 FUN65.00 FUN');
    expect(await page.locator('img').count()).toBe(0);
    await expectToFit(page);

    await page.getByRole('link', { name: 'Replay' }).last().click();
    await shows(heading(page), 'Verified');
    await page.goBack();
    await shows(heading(page), externalId);
  });

  it('is reached from a flag in the overview, and plots the average bet at each count', async () => {
    const neighbour = await casino.neighbour();
    const player = await neighbour.player();
    const seat = await neighbour.sit(await neighbour.table({ preset: 'las-vegas', rules: { decks: 2 } }), {
      player,
    });
    for (let round = 1; round <= 25; round++) await seat.playRound(100 * round);
    await seat.leave();
    const page = await browser.signIn('/admin#wallet', neighbour.auditor);
    // A real flag takes hundreds of rounds and some luck, so one is added to the real report.
    await page.route(/reports\/players/, async (route) => {
      const json = await (
        await route.fetch({ url: route.request().url().replace('&flagged=true', '') })
      ).json();
      await route.fulfill({
        json: { ...json, data: json.data.map((row) => ({ ...row, flags: ['counter'] })) },
      });
    });
    await sections(page).getByText('Overview').click();
    await panel(page, 'Needs attention').getByRole('link', { name: player.externalId }).click();
    const style = panel(page, 'How they play');
    await shows(style, 'may count cards');
    const { groups } = await neighbour.auditor.read(`/v1/players/${player.id}/bets-by-count`);
    await shows(style, 'From 25 rounds.');
    const heights = await style
      .locator('rect.bar')
      .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
    expect(heights.map((height) => height / heights[0])).toEqual(
      groups.map(({ averageBet }) => expect.closeTo(averageBet / groups[0].averageBet, 1)),
    );
  });

  it('voids a round, blocks and unblocks, each only with a reason', async () => {
    const seat = await casino.sit(await casino.table({ decisionSeconds: 300 }));
    await seat.deal('TS TH 7S TC');
    const page = await open(seat.playerId);
    await press(page, 'Void');
    await confirm(page, 'Void the round', { Reason: HTML });
    await shows(panel(page, 'Rounds'), `Void: ${HTML}`);
    expect(await seat.balance()).toBe(100_000);

    await press(page, 'Block');
    await submit(page, 'Block them', { Reason: ' ' });
    await confirm(page, 'Block them', { Reason: 'Chargeback' });
    await refused(seat.tryBet(), 409, 'player_blocked');
    await press(page, 'Unblock');
    await confirm(page, 'Unblock them', { Reason: 'Settled' });
    await shows(panel(page, 'Blocks and erasure'), 'unblockedSettled');
    await shows(panel(page, 'Blocks and erasure'), 'blockedChargeback');
  });

  it('adjusts a balance once, though the answer is lost or the reference is typed again', async () => {
    const seat = await casino.sit();
    const page = await open(seat.playerId);
    const adjustment = { Direction: 'down', Amount: '12.50', Reference: 'ticket-1', Reason: 'Paid twice' };
    await press(page, 'Adjust');
    await submit(page, 'Adjust the balance', { ...adjustment, Amount: '1,000' });
    await shows(refusal(page), 'Write an amount such as 5.00');
    await submit(page, 'Adjust the balance', { Amount: '1000.01' });
    await shows(refusal(page), 'That is more than the balance.');

    await loseAnswer(page, /adjustments/);
    await submit(page, 'Adjust the balance', adjustment);
    await shows(refusal(page), 'may be done or not');
    await page.keyboard.press('Escape');
    expect(await page.getByLabel('Amount').isDisabled()).toBe(true);
    await confirm(page, 'Send it again');
    await shows(panel(page, 'Adjustments'), 'Paid twiceticket-1 −12.50 FUN');
    expect(await seat.balance()).toBe(98_750);

    await press(page, 'Adjust');
    await submit(page, 'Adjust the balance', adjustment);
    await shows(refusal(page), 'Nothing has moved now.');
    await confirm(page, 'Adjust the balance', { Direction: 'up', Reference: 'ticket-2' });
    await shows(panel(page, 'Balances'), '1,000.00 FUN play money');
  });

  it('sets and lifts a limit, and repeats an exclusion as it was first sent', async () => {
    const seat = await casino.sit();
    await seat.playRound(1000, { stack: 'TS TH 7S TC' });
    const page = await open(seat.playerId);
    await press(page, 'Set a limit');
    await confirm(page, 'Set the limit', { On: 'loss', In: 'month', Currency: 'FUN', Amount: '15' });
    await shows(panel(page, 'Limits'), 'Losses: 15.00 FUN a month');
    await refused(seat.tryBet(1600), 409, 'limit_reached');
    await press(page, 'Lift');
    await confirm(page, 'Lift the limit');
    await shows(panel(page, 'Limits'), 'There is no limit.');

    await loseAnswer(page, /exclusions/);
    await press(page, 'Exclude');
    await submit(page, 'Exclude them', { For: '7', Reason: 'Asked by phone' });
    await confirm(page, 'Send it again');
    await shows(panel(page, 'Exclusions'), 'Asked by phone');
    const [{ until }, ...others] = await casino.admin.readAll(`/v1/players/${seat.playerId}/exclusions`);
    expect([Math.round((Date.parse(until) - casino.now()) / 86_400_000), others]).toEqual([7, []]);
  });

  it('excludes for six whole months, also where they are the longest of the year', async () => {
    const player = await casino.player();
    const page = await open(player.id);
    await press(page, 'Exclude');
    await confirm(page, 'Exclude them', { For: '6 months', Reason: 'Asked by phone' });
    const [{ until }] = await casino.admin.readAll(`/v1/players/${player.id}/exclusions`);
    const daysBetween = (from: number, to: number) => Math.round((to - from) / 86_400_000);
    expect(daysBetween(casino.now(), Date.parse(until))).toBe(
      daysBetween(Date.parse('2030-07-01'), Date.parse('2031-01-01')),
    );
  });

  it('says what stands in the way of an erasure, and then shows no trace of the name', async () => {
    const player = await casino.player({ balance: 0, displayName: 'Forgotten' });
    await casino.sit(undefined, { player });
    const page = await open(player.id);
    await press(page, 'Erase');
    await submit(page, 'Erase them for good', { Reason: 'Ticket 7' });
    await shows(refusal(page), 'cannot be erased yet. End the session');
    await confirm(page, 'Cancel');
    await press(page, 'End the session');
    await confirm(page, 'End it');
    await press(page, 'Erase');
    await confirm(page, 'Erase them for good', { Reason: 'Ticket 7' });
    await shows(heading(page), `erased:${player.id}`);
    await shows(panel(page, 'Blocks and erasure'), 'erasedTicket 7');
    expect(await page.content()).not.toMatch(new RegExp(`Forgotten|${player.externalId}`));
    expect(await page.locator('button[aria-haspopup]').count()).toBe(0);
  });

  it('signs out a key that is revoked while its dialog is open, and changes nothing', async () => {
    const [seat, key] = [await casino.sit(), await casino.key('admin')];
    const page = await browser.signIn(`/admin#player=${seat.playerId}`, key);
    await page.route(/\/v1\/players\/\w+$/, async (route) => {
      if (route.request().method() === 'PATCH') await bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
      await route.fallback();
    });
    await press(page, 'Block');
    await submit(page, 'Block them', { Reason: 'Too late' });
    await shows(page.getByRole('alert'), 'Your key was revoked');
    expect(await page.getByRole('dialog').count()).toBe(0);
    await seat.playRound();
  });
});
