import { bodyOf, refused, useCasino } from './support';

const casino = useCasino();

const sit = async (rules = {}) => casino.sit(await casino.table({ rules }));
const tryHint = (seat, round, query = '') => seat.get(`/v1/rounds/${round.id}/hint${query}`);
const hint = (seat, round, query = '') => bodyOf(tryHint(seat, round, query), 200);
const valuesOf = async (question) =>
  (await bodyOf(casino.admin.post('/v1/odds/hand', question), 200)).expectedValues;

/** Ada bets in box 1 and Bob behind her, and Ada then takes `action`. */
async function behind(rules, stack, action) {
  const table = await casino.table({ seating: 'shared', rules: { maxBetsPerBox: 2, ...rules } });
  const [ada, bob] = [await casino.sit(table), await casino.sit(table)];
  await ada.deal(stack, { amount: 1000, box: 1 });
  const round = await bob.bet({ amount: 500, box: 1, behind: true });
  await refused(tryHint(bob, round, `?decisionId=${round.decisions[0].id}`), 409, 'decision_closed');
  return hint(bob, await ada.act(round, action));
}

describe('a hint', () => {
  it('values each legal play, and follows the hand through a split', async () => {
    const rules = { maxHands: 2 };
    const seat = await sit(rules);
    const round = await seat.deal('8S 6H 8D TC 8H 3C');
    expect(await hint(seat, round)).toEqual({
      decisionId: round.decisions[0].id,
      action: 'split',
      expectedValues: await valuesOf({ rules, cards: ['8', '8'], upcard: '6' }),
    });
    const split = await seat.act(round, 'split');
    const { action, expectedValues } = await hint(seat, split, `?decisionId=${split.decisions[0].id}`);
    expect([action, Object.keys(expectedValues).sort()]).toEqual(['stand', ['hit', 'stand']]);
    await refused(tryHint(seat, round, `?decisionId=${round.decisions[0].id}`), 409, 'decision_closed');
    await refused(tryHint(seat, await seat.finish(split)), 409, 'decision_closed');
  });

  it("is the same whatever the hole card and the other boxes' cards are", async () => {
    const seat = await sit({ decks: 1, surrender: 'early', playerCards: 'face_down' });
    const hintsWith = async (other, hole) => {
      const hints = [];
      let round = await seat.deal(`4S ${other}S AH 3D ${other}D ${hole}`, [{ amount: 100 }, { amount: 100 }]);
      for (
        ;
        round.decisions.length > 0;
        round = await seat.act(round, round.decisions[0].kind === 'play' ? 'stand' : 'decline')
      ) {
        if (round.decisions[0].box === 1) hints.push({ ...(await hint(seat, round)), decisionId: null });
      }
      return hints;
    };
    const hints = await hintsWith('T', '9C');
    expect(hints.map(({ action }) => action)).toEqual(['surrender', 'decline', 'hit']);
    expect(hints[1].expectedValues).toEqual({
      insure: expect.closeTo((3 * (16 / 49) - 1) / 2, 10),
      decline: 0,
    });
    expect(await hintsWith('5', '2C')).toEqual(hints);
    expect(await hintsWith('6', 'KC')).toEqual(hints.slice(0, 2));
  });

  it('tells a bet behind to follow a good double, and not a split that only loses less', async () => {
    const { double } = await valuesOf({ cards: ['6', '5'], upcard: '6' });
    expect(await behind({}, '6S 6H 5D TC', 'double')).toMatchObject({
      action: 'follow',
      expectedValues: { follow: double, decline: expect.closeTo(double / 2, 10) },
    });
    expect((await behind({}, '8S TH 8D 9C', 'split')).action).toBe('decline');
  });

  it('charges a bet behind once for a natural that takes only original bets', async () => {
    const natural = 24 / 309;
    const { double } = await valuesOf({ cards: ['6', '5'], upcard: 'T' });
    const { expectedValues } = await behind(
      { holeCard: 'none', dealerBlackjackTakes: 'original_bets' },
      '6S TH 5D',
      'double',
    );
    expect(expectedValues.decline).toBeCloseTo((double / 2) * (1 - natural) - natural, 10);
  });

  it('is for the players of the round alone', async () => {
    const round = await (await sit()).deal('TS 9H 6D 9C');
    await refused(tryHint(await sit(), round), 404, 'not_found');
  });
});

describe("a round's hints", () => {
  const given = async (round) => (await casino.auditor.read(`/v1/rounds/${round.id}/hints`)).data;

  it('are kept as they were given, once for each decision', async () => {
    const seat = await sit();
    const round = await seat.deal('2S 9H 3D 9C 4H 5C');
    const [first] = await Promise.all([1, 2, 3].map(() => hint(seat, round)));
    await casino.passTime(60);
    const repeatedAt = casino.now();
    await hint(seat, round);
    const unadvised = await seat.act(round, 'hit');
    await refused(tryHint(seat, round, `?decisionId=${first.decisionId}`), 409, 'decision_closed');
    const last = await seat.act(unadvised, 'hit');
    const second = await hint(seat, last);
    await seat.act(last, 'stand');

    const hints = await given(round);
    const whoAndWhen = { playerId: seat.playerId, at: expect.any(String) };
    expect(hints).toEqual([first, second].map((each) => ({ ...each, ...whoAndWhen })));
    expect(hints.map(({ at }) => Date.parse(at) < repeatedAt - 30_000)).toEqual([true, false]);
    expect(await given(await seat.playRound())).toEqual([]);
  });

  it('are told only once it has ended, and name the player who asked', async () => {
    const seats = await casino.sitMany(await casino.sharedTable({ rules: { playerCards: 'face_down' } }), 2);
    await seats[0].deal('TS 5S AH 6D 5D 9C');
    const round = await seats[1].bet();
    for (const seat of seats) await hint(seat, round);
    await refused(casino.admin.get(`/v1/rounds/${round.id}/hints`), 409, 'round_not_finished');
    await casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'A test' }).expect(200);
    const players = (list) => list.map(({ playerId }) => playerId).sort();
    expect(players(await given(round))).toEqual(players(seats));
  });

  it('hold every hint, since one that cannot be kept is not given', async () => {
    const seat = await sit();
    const round = await seat.deal('TS 9H 6D 9C');
    await casino.sql(`
      CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`);
    await casino.sql('CREATE TRIGGER fail BEFORE INSERT ON hints EXECUTE FUNCTION fail()');
    const answer = await tryHint(seat, round);
    await casino.sql('DROP FUNCTION fail CASCADE');
    await refused(answer, 503, 'unavailable');
    expect(await given(await seat.finish(round))).toEqual([]);
  });
});
