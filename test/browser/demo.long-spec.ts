import request from 'supertest';
import { Demo } from '../../src/pages/demo';
import { App, describeInBrowser, newDatabase } from '../support';
import { balance, betOn, press, prompt, shows, showsCards, useBrowser } from '../support/browser';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

describeInBrowser('the demo in a browser', () => {
  const casino = new App();
  const browser = useBrowser(casino);
  const sessions = () => casino.admin.readAll('/v1/sessions?status=open');
  const tableFor = async (seating) =>
    (await casino.admin.readAll('/v1/tables')).find((table) => table.seating === seating);

  beforeEach(async () => {
    await casino.start(await newDatabase());
    // With its own code taken, the demo is in FUN, as in a folder of the first release. So the cards can be stacked.
    await casino.admin.put('/v1/currencies/DEMO', { decimals: 0 }).expect(201);
    await casino.app.get(Demo).open();
  });
  afterEach(() => casino.stop());

  it('brings a tab back to its open round, by either link, and keeps it one seat', async () => {
    const page = await browser.open('/play/demo');
    await betOn(page, 'TS 9H KS 9C');
    await shows(prompt(page), 'Your turn');
    for (const link of ['Play a hand', 'Join the shared table']) {
      await follow(page, 'Pitboss');
      await follow(page, link);
      await showsCards(page, 'Box 4', ['10 of spades', 'king of spades']);
    }
    await shows(page.getByRole('note'), 'You have a round to finish at this table first.');
    await press(page, 'Stand');
    await shows(prompt(page), 'You win 5.00');

    for (let visit = 0; visit < 2; visit++) {
      await follow(page, 'Pitboss');
      await follow(page, 'Join the shared table');
      await shows(page.getByRole('heading', { level: 1 }), 'Shared demo table');
    }
    await shows(balance(page), '1,005.00');
    expect(await sessions()).toHaveLength(1);
  });

  it("gives nobody a past guest's money or history, and tops up a guest who lost all", async () => {
    const first = await browser.open('/play/demo');
    await betOn(first, 'AS 9H KS 9C');
    await shows(balance(first), '1,007.50');
    await press(first, 'Leave the table');
    await shows(prompt(first), 'You have left');

    const second = await browser.open('/play/demo');
    await shows(balance(second), '1,000.00');
    await shows(second.getByRole('complementary'), 'None yet.');
    await second.getByLabel('Bet in each box').fill('500');
    await betOn(second, 'TS 5H 2D 9C KS');
    await press(second, 'Double');
    await shows(prompt(second), 'You lose 1,000.00');
    await follow(second, 'Get more play money');
    await shows(balance(second), '1,000.00');

    await follow(first, 'Play again');
    await shows(prompt(first), 'Place your bet');
    await shows(balance(first), '1,007.50');
    await shows(first.getByRole('table', { name: 'Your last rounds' }), '+7.50');
    expect(await first.getByRole('row').count()).toBe(2);
  });

  it('explains a closed table, a full one and a shut demo, and offers a way on', async () => {
    await casino.changeTable(await tableFor('private'), { status: 'closed' });
    await casino.changeTable(await tableFor('shared'), {
      rules: { boxes: 1, maxBetsPerBox: 1, maxBoxesPerPlayer: 1 },
    });
    await request(casino.url).get('/play/demo/shared').expect(303);
    const page = await browser.open('/play/demo');
    await shows(page.getByRole('alert'), 'This table is closed.');
    await follow(page, 'Try the shared table');
    await shows(page.getByRole('alert'), 'Every place at this table is taken.');

    const [{ id, keyId }] = await sessions();
    await casino.admin.delete(`/v1/sessions/${id}`).expect(204);
    await press(page, 'Try again');
    await shows(prompt(page), 'Place your bet');

    await casino.admin.delete(`/v1/keys/${keyId}`).expect(204);
    await shows(prompt(page), 'This session has ended.');
    await follow(page, 'Play again');
    await shows(page.getByRole('alert'), 'it has been shut');
  });
});
