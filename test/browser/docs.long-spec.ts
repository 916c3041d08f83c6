import { describeInBrowser, useCasino } from '../support';
import { eventually, expectToFit, PHONE, useBrowser } from '../support/browser';
import { authorize, execute, tryOut } from '../support/docs-page';

async function created(page, operationId: string) {
  const { status, text } = await execute(page, operationId);
  expect([status, text]).toEqual([201, expect.any(String)]);
  return JSON.parse(text);
}

describeInBrowser('/docs', () => {
  const casino = useCasino();
  const browser = useBrowser(casino);

  it('plays rounds from top to bottom, with the values that are filled in', async () => {
    const page = await browser.open('/docs');
    await authorize(page, casino.admin);
    const tour = page.locator('.opblock-tag-section').first().locator('.opblock-summary-path');
    await eventually(
      () => tour.evaluateAll((all) => all.map((path) => path.dataset.path)),
      [
        ...['/v1/tables', '/v1/players', '/v1/players/{id}/transfers', '/v1/sessions'],
        ...['/v1/sessions/{id}/rounds', '/v1/rounds/{id}/actions'],
        ...['/v1/sessions/{id}/stream', '/v1/rounds/{id}/replay'],
      ],
    );
    for (const call of ['createTable', 'createPlayer', 'createTransfer']) await created(page, call);
    const session = await created(page, 'openSession');

    // The cards are random, and a blackjack asks nothing. So this goes on until a hand has been stood.
    const played = [];
    for (let stood = false; !stood || played.length < 2;) {
      let round = await created(page, 'placeBets');
      while (round.status !== 'settled') {
        const type = round.decisions[0].kind === 'insurance' ? 'decline' : 'stand';
        const body = (await tryOut(page, 'takeAction')).locator('textarea');
        const text = await body.inputValue();
        if (!text.includes(type)) await body.fill(text.replace(/stand|decline/, type));
        round = await created(page, 'takeAction');
        stood ||= type === 'stand';
      }
      played.unshift(round.id);
    }
    const rounds = await casino.auditor.readAll(`/v1/rounds?sessionId=${session.id}`);
    expect(rounds.map(({ id, status }) => [id, status])).toEqual(played.map((id) => [id, 'settled']));

    const stream = await execute(page, 'streamSession');
    expect(stream.text).toMatch(/event: snapshot.*This page stops listening/s);
    const replay = await execute(page, 'replayRound');
    expect(JSON.parse(replay.text)).toMatchObject({ roundId: played[0], verified: true });
  }, 600_000);

  it('says what to do first when a call is sent too early, also at /docs/ on a phone', async () => {
    const page = await browser.open('/docs/', PHONE);
    await authorize(page, casino.admin);
    await expectToFit(page);
    expect((await execute(page, 'placeBets')).text).toContain('Open a session first');
  });
});
