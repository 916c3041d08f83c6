import { describeInBrowser, useCasino, useOwnWallet } from '../support';
import { betOn, press, prompt, shows, useBrowser } from '../support/browser';

const alert = (page) => page.getByRole('alert');

describeInBrowser("/play on the operator's wallet", () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);
  const browser = useBrowser(casino);

  it('makes a bet that the wallet failed only when the player asks again', async () => {
    const seat = await wallet.sit();
    const page = await browser.play(seat);
    wallet.fail('debit', { fail: 500 });
    await betOn(page, 'AS 9H KS 9C');
    await shows(alert(page), 'cannot be reached, so nothing new was staked');
    await wallet.paidUp(seat);
    expect(wallet.story(seat)).toEqual(['debit 100 bet', 'rollback 100']);
    expect(await alert(page).count()).toBe(1);

    await press(page, 'Deal 1.00');
    await shows(prompt(page), 'You win 1.50');
    await shows(page.getByTestId('balance'), '1,001.50');
  });

  it('explains each refusal, and keeps the decision open', async () => {
    const page = await browser.play(await wallet.sit());
    await betOn(page, '5S 9H 6D 9C');
    await shows(prompt(page), 'Your turn');
    for (const [refuse, sentence] of [
      ['insufficient_funds', 'Your balance does not cover that.'],
      ['limit_reached', 'a limit on your account at the casino'],
      ['token_expired', 'Open the game again from the lobby.'],
      ['constructor', 'The casino did not allow that'],
    ]) {
      wallet.fail('debit', { refuse });
      await press(page, 'Double');
      await shows(alert(page), sentence);
    }
    await press(page, 'Stand');
    await shows(prompt(page), 'You lose 1.00');
  });

  it('lets a player who has too little ask for their balance', async () => {
    const seat = await wallet.sit(undefined, 50);
    const page = await browser.play(seat);
    await shows(alert(page), 'you have 0.50');
    wallet.setBalance((await casino.operator.read(`/v1/players/${seat.playerId}`)).externalId, 700);
    await press(page, 'Check my balance');
    await shows(page.getByTestId('balance'), '7.00');
    await shows(prompt(page), 'Place your bet');
  });
});
