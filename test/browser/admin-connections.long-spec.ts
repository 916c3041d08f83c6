import { waitFor } from '../../bench/support/processes';
import { bodyOf, describeInBrowser, refused, useCasino } from '../support';
import { press, shows, useBrowser } from '../support/browser';
import { useOwnWallet } from '../support/own-wallet';
import { useReceivers, verified } from '../support/receiver';
import { confirm, loseAnswer, panel, sections, submit, takeSecret } from '../support/staff-pages';

describeInBrowser('keys, the wallet and webhooks in /admin', () => {
  const server = useCasino();
  const wallet = useOwnWallet(server);
  const receive = useReceivers();
  const browser = useBrowser(server);
  const row = (page, text: string) => page.getByRole('row').filter({ hasText: text });
  const refusal = (page) => page.getByRole('dialog').getByRole('alert');

  it('makes a key once and shows its secret once, retires it gently, and revokes it', async () => {
    const casino = await server.neighbour();
    const page = await browser.signIn('/admin#keys', casino.admin);
    await row(page, 'yours').getByRole('button', { name: 'Revoke' }).click();
    await shows(page.getByRole('dialog'), 'the key that you are signed in with');
    await submit(page, 'Revoke it');
    await shows(refusal(page), 'the only admin key');
    await confirm(page, 'Cancel');

    await press(page, 'Make a key');
    await submit(page, 'Make it', { Name: 'Lobby', Role: 'operator', Expiry: '2001-01-01T00:00' });
    await shows(refusal(page), 'Expiry must be in the future.');
    await loseAnswer(page, /\/v1\/keys$/);
    await submit(page, 'Make it', { Expiry: '2999-01-01T00:00' });
    await submit(page, 'Send it again');
    await page.getByLabel('Secret').press('Escape');
    const secret = await takeSecret(page);
    await shows(row(page, 'Lobby'), 'expires in');
    expect(await row(page, 'Lobby').count()).toBe(1);
    expect(await page.evaluate(() => document.body.innerHTML + JSON.stringify(sessionStorage))).not.toContain(
      secret,
    );

    casino.operator = casino.as(secret);
    const seat = await casino.sit();
    await row(page, 'Lobby').getByRole('button', { name: 'Retire' }).click();
    await confirm(page, 'Retire it', { 'It stops': '0' });
    await refused(casino.operator.get('/v1/tables'), 401, 'unauthenticated');
    await seat.playRound();
    await page.getByLabel('Status').selectOption('retired');
    await shows(row(page, 'Lobby'), 'retired');
    await row(page, 'Lobby').getByRole('button', { name: 'Revoke' }).click();
    await confirm(page, 'Revoke it');
    await refused(seat.tryBet(), 401, 'unauthenticated');
  });

  it('connects a wallet, and rotates its secret without undoing a later change', async () => {
    const casino = await server.neighbour();
    const page = await browser.signIn('/admin#wallet', casino.admin);
    await press(page, 'Connect a wallet');
    await submit(page, 'Save', { Address: wallet.url, 'Time limit (ms)': '99999' });
    await shows(refusal(page), 'Time limit (ms) must be');
    await submit(page, 'Save', { 'Time limit (ms)': '2000' });
    const first = await takeSecret(page);
    await shows(panel(page, 'Connection'), `${wallet.url}Time limit2,000 ms`);

    await press(page, 'Rotate the secret');
    await bodyOf(casino.admin.put('/v1/operator/wallet', { url: wallet.url, timeoutMs: 4000 }), 200);
    await submit(page, 'Rotate');
    expect(new Set([first, await takeSecret(page)]).size).toBe(2);
    expect(await casino.admin.read('/v1/operator/wallet')).toMatchObject({ timeoutMs: 4000 });
  });

  it('leads from the overview to stuck calls, and closes one and sends another', async () => {
    const [closed, sent] = [await wallet.sit(), await wallet.sit()];
    wallet.fail('credit', { fail: 500 }, Infinity);
    await closed.deal('AS 9H KS 9C', 1000);
    await sent.deal('AS 9H KS 9C', 2000);
    // One as if it had failed for an hour, and one as a restore leaves it.
    const age = `UPDATE wallet_transactions SET created_at = created_at - interval '1 hour'`;
    await server.write(`${age} WHERE type = 'credit' AND player_id = $1`, [closed.playerId]);
    const hold = `UPDATE wallet_transactions SET status = 'held'`;
    await server.write(`${hold} WHERE type = 'credit' AND player_id = $1`, [sent.playerId]);

    const page = await browser.signIn('/admin', server.admin);
    const finding = (text) => panel(page, 'Needs attention').locator('li li').filter({ hasText: text });
    await finding('1 call pending for over a minute').getByRole('link').click();
    await row(page, '25.00 FUN').getByRole('button', { name: 'Close' }).click();
    await confirm(page, 'Close the call', { Reason: 'Paid by hand' });
    await page.getByLabel('Status').selectOption('closed');
    await shows(row(page, '25.00 FUN'), 'Paid by hand');

    wallet.intercept = undefined;
    await page.goBack();
    await finding('1 call held').getByRole('link').click();
    await row(page, '50.00 FUN').getByRole('button', { name: 'Send now' }).click();
    await confirm(page, 'Send it');
    await wallet.paidUp();
    expect([wallet.moneyOf(closed), wallet.moneyOf(sent)]).toEqual([99_000, 103_000]);
  });

  it('adds, tests, pauses, replays and deletes a webhook, and tells when it is behind', async () => {
    const [casino, receiver] = [await server.neighbour(), await receive()];
    await casino.table();
    const page = await browser.signIn('/admin#webhooks', casino.admin);
    await press(page, 'Add a webhook');
    await page.getByLabel('A round has finished').uncheck();
    await submit(page, 'Add it', { Address: receiver.url });
    const secret = await takeSecret(page);
    await press(page, 'Send a test');
    await shows(page.getByRole('status'), 'The test was delivered.');
    expect(verified(receiver.calls[0], secret).type).toBe('webhook.test');
    const [{ types }] = await casino.admin.readAll('/v1/webhooks');
    expect([types.includes('round.finished'), types.includes('table.changed')]).toEqual([false, true]);

    await press(page, 'Send a period again');
    await confirm(page, 'Send them', { From: '2020-01-01T00:00' });
    await waitFor('the old event', async () =>
      receiver.calls.some(({ body }) => body.includes('table.changed')),
    );

    receiver.answer = (response) => response.writeHead(500).end();
    await press(page, 'Send a test');
    await shows(page.getByRole('alert'), 'The test was not delivered.');
    await press(page, 'Pause');
    await confirm(page, 'Pause it');
    await casino.player();
    await server.passTime(130);
    await sections(page).getByText('Overview').click();
    await shows(panel(page, 'Needs attention'), 'is paused, and 2 minutes behind.');
    await page.goBack();
    await press(page, 'Delete');
    await confirm(page, 'Delete it');
    await shows(page.getByRole('main'), 'There is no webhook yet.');
  });
});
