import { bodyOf, refused, useCasino } from './support';

const casino = useCasino();
const seated = async (count, settings = {}) => casino.sitMany(await casino.sharedTable(settings), count);
const withdraw = (seat, round) => seat.delete(`/v1/rounds/${round.id}/bets`);
const front = (box) => ({ amount: 1000, box });
const behind = (box) => ({ amount: 400, box, behind: true });

describe('seats', () => {
  it('hold the front of a box, and show in the lobby', async () => {
    const table = await casino.sharedTable();
    const holder = await casino.sit(table, { box: 1 });
    const other = await casino.sit(table);
    await refused(casino.trySit(table, await casino.player(), 1), 409, 'box_taken');
    await refused(other.tryBet(front(1)), 409, 'box_taken');
    const lobby = await casino.operator.readAll('/v1/tables');
    expect(lobby.find(({ id }) => id === table.id)).toMatchObject({ seated: 2, heldBoxes: [1] });
    expect((await other.bet()).bets).toMatchObject([{ box: 2 }]);
    await holder.leave();
    expect(await other.read(`/v1/tables/${table.id}`)).toMatchObject({ seated: 1, heldBoxes: [] });
  });

  it('number boxes times bets in a box', async () => {
    const table = await casino.sharedTable({ rules: { boxes: 2, maxBetsPerBox: 2 } });
    const seats = await casino.sitMany(table, 4);
    const late = await casino.player();
    await refused(casino.trySit(table, late), 409, 'table_full');
    await (await casino.renew(seats[0])).leave();
    await casino.sit(table, { player: late });
  });

  it('share one shoe, which is retired when the last player leaves, and the table opens again', async () => {
    const table = await casino.sharedTable();
    const [ada, bob] = await casino.sitMany(table, 2);
    const shoe = `/v1/shoes/${ada.session.nextShoeId}`;
    expect(bob.session.nextShoeId).toBe(ada.session.nextShoeId);
    await ada.leave();
    expect((await bob.read(shoe)).status).toBe('next');
    await bob.leave();
    expect((await bob.read(shoe)).retiredReason).toBe('game_ended');
    const next = await casino.sit(table);
    expect((await next.playRound()).shoeId).toBe(next.session.nextShoeId);
    expect(next.session.nextShoeId).not.toBe(ada.session.nextShoeId);
  });
});

describe('the betting window', () => {
  it('opens with the first bet, and deals when everybody has bet', async () => {
    const [ada, bob] = await seated(2);
    const opened = await ada.deal('TS 9C 7H 9S 8C TD');
    expect(opened).toMatchObject({ status: 'betting', shoeId: null, decisions: [], balance: 99_000 });
    expect(Date.parse(opened.bettingDeadline) - Date.parse(opened.createdAt)).toBe(300_000);
    expect((await bob.read(`/v1/sessions/${bob.id}`)).currentRoundId).toBe(opened.id);
    const dealt = await bob.deal('2C 2C 2C 2C 2C 2C');
    expect(dealt).toMatchObject({ id: opened.id, status: 'playing', dealer: { cards: ['7H', null] } });
    expect(dealt.bets).toMatchObject([
      { mine: false, box: 1 },
      { mine: true, box: 2 },
    ]);
    expect(JSON.stringify(dealt)).not.toContain(ada.playerId);
  });

  it("waits while a player's last request was not ready", async () => {
    const [ada, bob] = await seated(2);
    await ada.bet(1000, { stack: 'TS' });
    await ada.bet(1000, { ready: false });
    expect((await bob.bet()).status).toBe('betting');
    expect((await ada.bet([])).boxes).toHaveLength(3);
  });

  it('takes no empty request from a player without a bet', async () => {
    const [ada, bob] = await seated(2);
    await refused(bob.tryBet([]), 400, 'invalid_request');
    await ada.bet();
    await refused(bob.tryBet([]), 400, 'invalid_request');
  });

  it('deals when the only player who had not bet leaves', async () => {
    const [ada, bob] = await seated(2);
    const round = await ada.deal('TS 9H KD 9C');
    await refused(ada.delete(`/v1/sessions/${ada.id}`), 409, 'round_in_progress');
    await bob.leave();
    expect((await ada.view(round)).status).toBe('playing');
  });

  it('refuses what the boxes cannot take', async () => {
    const [ada, bob, cy] = await seated(3, { rules: { boxes: 2, maxBetsPerBox: 2, maxBoxesPerPlayer: 1 } });
    await ada.bet(front(1));
    await refused(bob.tryBet(front(1)), 409, 'box_taken');
    await refused(bob.tryBet(behind(2)), 409, 'no_front_bet');
    await refused(ada.tryBet(behind(1)), 409, 'already_bet');
    await bob.bet(behind(1));
    await refused(bob.tryBet(front(2)), 409, 'too_many_boxes');
    await refused(cy.tryBet(behind(1)), 409, 'box_full');
    const [first, second] = await seated(2, { rules: { boxes: 1, maxBetsPerBox: 2 } });
    await first.bet();
    await refused(second.tryBet(), 409, 'box_taken');
  });

  it('gives back a withdrawn bet with those behind it, and voids a round that is left empty', async () => {
    const [ada, bob] = await seated(3, { rules: { maxBetsPerBox: 2 } });
    const round = await ada.bet(front(3));
    await bob.bet([behind(3), front(4)]);
    expect(await bodyOf(withdraw(ada, round), 200)).toMatchObject({ balance: 100_000, bets: [{ box: 4 }] });
    expect((await casino.ledger(bob.playerId)).at(-1)).toMatchObject({ type: 'refund', amount: 400 });
    expect((await ada.bet(front(3))).id).toBe(round.id);
    await withdraw(ada, round).expect(200);
    expect(await bodyOf(withdraw(bob, round), 200)).toMatchObject({
      status: 'void',
      bets: [],
      balance: 100_000,
    });
    expect((await ada.bet()).id).not.toBe(round.id);
  });

  it('keeps the limits that the round opened with', async () => {
    const [ada, bob] = await seated(3);
    await ada.bet();
    await casino.changeTable({ id: ada.session.tableId }, { minBet: 2000 });
    expect((await bob.bet(100)).bets).toHaveLength(2);
  });

  it('shuffles with the seeds of the bets that are left, in the order of their requests', async () => {
    const [ada, bob, cy] = await seated(3);
    const round = await cy.bet(front(7), { clientSeed: 'withdrawn', cut: 20 });
    await bob.bet(front(5), { clientSeed: 'bob' });
    await withdraw(cy, round).expect(200);
    await ada.bet(front(1), { clientSeed: 'ada', cut: 60 });
    const { shoeId } = await cy.bet(front(2), { cut: 70 });
    expect(await cy.read(`/v1/shoes/${shoeId}`)).toMatchObject({ clientSeeds: ['bob', 'ada'], cut: 60 });
  });
});

describe('once the cards are out', () => {
  it('nothing is added or withdrawn, and each decision is its own player’s', async () => {
    const table = await casino.sharedTable();
    const [ada, bob] = await casino.sitMany(table, 2);
    await ada.deal('TS 9C 7H 9S 8C TD');
    const round = await bob.bet();
    const late = await casino.sit(table);
    await refused(late.tryBet(), 409, 'betting_closed');
    await refused(withdraw(late, round), 409, 'betting_closed');
    await refused(bob.tryBet(), 409, 'round_in_progress');
    await refused(withdraw(bob, round), 409, 'round_in_progress');
    const answer = { decisionId: round.decisions[0].id, type: 'stand' };
    for (const other of [bob, late])
      await refused(other.post(`/v1/rounds/${round.id}/actions`, answer), 403, 'forbidden');
    expect((await bob.finish(await ada.finish(round))).status).toBe('settled');
  });

  it('a round is read by those who sat through it, and by nobody who came later or left before', async () => {
    const table = await casino.sharedTable();
    const [early, ada] = await casino.sitMany(table, 2);
    await early.leave();
    const round = await ada.deal('TS 9H KD 9C');
    const watcher = await casino.sit(table);
    await ada.act(round, 'stand');
    const later = await casino.sit(table);
    await watcher.leave();
    for (const path of [`/v1/rounds/${round.id}`, `/v1/shoes/${round.shoeId}`]) {
      await watcher.read(path);
      for (const stranger of [early, later]) await refused(stranger.get(path), 404, 'not_found');
    }
  });

  it('a bet behind that cannot pay for a double may still decline it', async () => {
    const table = await casino.sharedTable({ rules: { maxBetsPerBox: 2 } });
    const [ada, bob] = [await casino.sit(table), await casino.sit(table, { balance: 400 })];
    await ada.deal('5S 7H 6D TC KS', front(1));
    const round = await ada.act(await bob.bet(behind(1)), 'double');
    expect((await bob.view(round)).decisions).toMatchObject([
      { kind: 'follow_double', actions: ['follow', 'decline'] },
    ]);
    await refused(bob.tryAct(round, 'follow'), 402, 'insufficient_funds');
    expect((await bob.act(round, 'decline')).balance).toBe(800);
  });
});
