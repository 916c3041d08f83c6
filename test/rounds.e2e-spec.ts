import { bodyOf, invalid, refused, useCasino } from './support';

const casino = useCasino();
const time = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);

describe('a bet at a private table', () => {
  it('deals at once, and answers with all that a frontend needs', async () => {
    const seat = await casino.sit(undefined, { displayName: 'Ada' });
    const round = await seat.deal('8S 9S 8D KC');
    expect(round).toMatchObject({
      id: expect.stringMatching(/^rnd_/),
      tableId: seat.session.tableId,
      shoeId: expect.stringMatching(/^sho_/),
      currency: 'FUN',
      status: 'playing',
      createdAt: time,
      finishedAt: null,
      bettingDeadline: null,
      lastSeq: round.events.length,
      dealer: { cards: ['9S', null], total: 9, soft: false },
      boxes: [
        { box: 1, hands: [{ hand: 1, cards: ['8S', '8D'], total: 16, soft: false, status: 'playing' }] },
      ],
      bets: [
        { id: expect.stringMatching(/^bet_/), sessionId: seat.id, displayName: 'Ada', mine: true, box: 1 },
      ],
      decisions: [{ kind: 'play', betId: round.bets[0].id, box: 1, hand: 1, deadline: time }],
      balance: 99_000,
      nextShoeId: seat.session.nextShoeId,
      nextShoeCommitment: seat.session.nextShoeCommitment,
    });
    expect(round.bets[0]).toMatchObject({
      behind: false,
      amount: 1000,
      staked: 1000,
      returned: 0,
      insurance: null,
    });
    expect(round.bets[0].hands).toEqual([{ hand: 1, stake: 1000, outcome: null, returned: 0 }]);
    expect(round.decisions[0].actions).toEqual(['hit', 'stand', 'double', 'split']);
    expect(Date.parse(round.decisions[0].deadline) - Date.parse(round.createdAt)).toBe(86_400_000);
  });

  it('shows a key the player, but no balance, no actions and no hole card', async () => {
    const seat = await casino.sit();
    const { id } = await seat.deal('8S 9S 8D KC');
    for (const key of [casino.admin, casino.operator, casino.auditor]) {
      const round = await key.read(`/v1/rounds/${id}`);
      expect(round.bets).toMatchObject([{ playerId: seat.playerId, mine: false }]);
      expect([round.balance, round.decisions[0].actions]).toEqual([undefined, undefined]);
      const rest = [await key.read(`/v1/rounds/${id}/events`), await key.read(`/v1/shoes/${round.shoeId}`)];
      expect(JSON.stringify([round, rest, await key.read(`/v1/rounds?sessionId=${seat.id}`)])).not.toContain(
        '"KC"',
      );
    }
  });

  it('takes several boxes, all or none', async () => {
    const seat = await casino.sit(undefined, { balance: 2500 });
    const three = [{ amount: 1000 }, { amount: 1000, box: 1 }, { amount: 500 }];
    await refused(seat.tryBet([...three, { amount: 100 }]), 409, 'too_many_boxes');
    await refused(seat.tryBet(three.with(2, { amount: 502 })), 402, 'insufficient_funds');
    await refused(seat.tryBet(three.with(2, { amount: 100, box: 1 })), 409, 'already_bet');
    await refused(seat.tryBet(three.with(2, { amount: 100, box: 5, behind: true })), 409, 'no_front_bet');
    expect(await casino.ledger(seat.playerId)).toHaveLength(1);
    expect((await seat.bet(three)).bets.map((bet) => bet.box).sort()).toEqual([1, 2, 3]);
  });

  it.each([98, 101, 50_002])('of %d is refused with the limits', async (amount) => {
    const problem = await refused((await casino.sit()).tryBet(amount), 422, 'bet_out_of_limits');
    expect(problem).toMatchObject({ minBet: 100, maxBet: 50_000, betStep: 2 });
  });

  it.each([
    ['/bets', { bets: undefined }],
    ['/bets', { bets: [] }],
    ['/bets/0/amount', { bets: [{ amount: 10.5 }] }],
    ['/bets/0/amount', { bets: [{ amount: 0 }] }],
    ['/bets/0/amount', { bets: [{ amount: 10 ** 12 + 2 }] }],
    ['/bets/1/box', { bets: [{ amount: 100 }, { amount: 100, box: 6 }] }],
    ['/bets/0/box', { bets: [{ amount: 100, behind: true }] }],
    ['/bets/0/side', { bets: [{ amount: 100, side: 'pairs' }] }],
    ['/clientSeed', { clientSeed: '' }],
    ['/clientSeed', { clientSeed: 'x'.repeat(65) }],
    ['/clientSeed', { clientSeed: 'two\nseeds' }],
    ['/clientSeed', { clientSeed: 'café' }],
    ['/cut', { cut: 9 }],
    ['/cut', { cut: 91 }],
    ['/stack', { stack: Array(201).fill('AS') }],
  ])('is refused at %s for %j', async (pointer, request) => {
    const seat = await casino.sit(await casino.table({ rules: { boxes: 5 } }));
    await invalid(seat.tryBet(1000, request), pointer);
  });

  it.each([
    { bets: [null] },
    { bets: [[]] },
    { bets: [1000] },
    { bets: {} },
    { stack: ['1S'] },
    { stack: [null] },
  ])('is refused for %j', async (request) => {
    await refused((await casino.sit()).tryBet(1000, request), 400, 'invalid_request');
  });

  it('waits for the open round, and cannot be taken back', async () => {
    const seat = await casino.sit();
    const round = await seat.deal('TS 9H KD 9C');
    await refused(seat.tryBet(), 409, 'round_in_progress');
    await refused(seat.delete(`/v1/rounds/${round.id}/bets`), 409, 'round_in_progress');
    await seat.act(round, 'stand');
    await refused(seat.delete(`/v1/rounds/${round.id}/bets`), 409, 'round_finished');
  });

  it('stacks cards only in a sandbox', async () => {
    const seat = await casino.sit(await casino.table({ currency: 'USD' }));
    await refused(seat.tryBet(1000, { stack: 'AS' }), 422, 'sandbox_only');
  });

  it('is forgiving where nothing is ambiguous', async () => {
    const seat = await casino.sit();
    const absent = { clientSeed: null, cut: null, ready: null, shoeCommitment: null };
    const stack = ['as', ' 10D ', '2c', '9H', '3S'];
    const round = await seat.bet({ amount: 100, box: null, behind: null }, { ...absent, stack });
    expect((await seat.act(round, ' HIT ', null)).boxes[0].hands[0].cards).toEqual(['AS', '2C', '3S']);
  });
});

describe('an action', () => {
  it('answers its decision once, however many clicks arrive together', async () => {
    const seat = await casino.sit();
    const round = await seat.deal('2S 9H 3D TC 4S');
    const clicks = await Promise.all([1, 2, 3].map(() => seat.tryAct(round, 'hit')));
    expect(clicks.map(({ body }) => body.code).sort()).toEqual([
      'decision_closed',
      'decision_closed',
      undefined,
    ]);
    expect((await seat.view(round)).boxes[0].hands[0].cards).toHaveLength(3);
  });

  it('finds its decision closed in a finished round, and never answers one of the next', async () => {
    const seat = await casino.sit();
    const first = await seat.deal('TS 9H KD 9C');
    await seat.act(first, 'stand');
    await refused(seat.tryAct(first, 'stand'), 409, 'decision_closed');
    const next = await seat.deal('TS 9H KD 9C');
    await refused(seat.tryAct(first, 'stand'), 409, 'decision_closed');
    await refused(seat.tryAct({ ...first, id: next.id }, 'stand'), 409, 'decision_closed');
    await refused(seat.tryAct({ ...next, id: first.id }, 'stand'), 409, 'decision_closed');
  });

  it('insures for 1 to half the bet', async () => {
    const seat = await casino.sit();
    const round = await seat.deal('TS AH 9D KC');
    await refused(seat.tryAct(round, 'insure', 501), 422, 'bet_out_of_limits');
    await invalid(seat.tryAct(round, 'insure', 0), '/amount');
    await invalid(seat.tryAct(round, 'fold'), '/type');
    expect((await seat.act(round, 'insure', 1)).bets[0].insurance).toEqual({ amount: 1, returned: 3 });
  });
});

it('logs what each answer showed, the same for every reader, and each card as a row in SQL', async () => {
  const seat = await casino.sit();
  const answers = [await seat.deal('8S 7H 8D TC KS 9D')];
  for (const type of ['split', 'stand', 'stand']) answers.push(await seat.act(answers.at(-1), type));
  const round = answers.at(-1);
  const events = await casino.events(round);
  expect(events).toEqual(answers.flatMap((answer) => answer.events));
  expect(events.map(({ roundId, seq }) => [roundId, seq])).toEqual(events.map((_, at) => [round.id, at + 1]));
  expect(events[0]).toMatchObject({
    type: 'round_opened',
    minBet: 100,
    maxBet: 50_000,
    betStep: 2,
    engineVersion: 1,
  });
  expect((await seat.read(`/v1/rounds/${round.id}/events`)).data).toEqual(events);
  const actions = events.filter((event) => event.type === 'action_taken');
  expect((await seat.read(`/v1/rounds/${round.id}/actions`)).data).toEqual(actions);
  expect(await seat.view(round)).toEqual({ ...round, events: [] });
  const rows = await casino.sql('SELECT card FROM dealt_cards WHERE round_id = $1 ORDER BY deal_order', [
    round.id,
  ]);
  expect(rows.map((row) => row.card).join(' ')).toBe('8S 7H 8D TC KS 9D');
});

it('lists rounds newest first, by session, player, table, status and time', async () => {
  const table = await casino.table();
  const [seat, other] = await casino.sitMany(table, 2);
  const rounds = [await seat.playRound(), await other.playRound(), await seat.deal('TS 9H KD 9C')];
  const found = async (query) =>
    (await casino.auditor.readAll(`/v1/rounds?${query}`, 2)).map(({ id }) =>
      rounds.findIndex((r) => r.id === id),
    );
  expect(await found(`tableId=${table.id}`)).toEqual([2, 1, 0]);
  expect(await found(`sessionId=${seat.id}`)).toEqual([2, 0]);
  expect(await found(`playerId=${other.playerId}`)).toEqual([1]);
  expect(await found(`tableId=${table.id}&status=settled`)).toEqual([1, 0]);
  expect(await found(`from=${rounds[1].createdAt}&to=${rounds[2].createdAt}`)).toEqual([1]);
});

describe('a void', () => {
  const tryVoid = (round, body = { reason: 'Display fault' }) =>
    casino.admin.post(`/v1/rounds/${round.id}/void`, body);

  it('ends the round, returns its open stakes, and tells its reason to keys only', async () => {
    const seat = await casino.sit();
    const round = await seat.act(await seat.deal('8S 7H 8D TC 3S'), 'split');
    await invalid(tryVoid(round, {}), '/reason');
    const voided = { status: 'void', decisions: [], finishedAt: time, dealer: { cards: ['7H', 'TC'] } };
    expect(await bodyOf(tryVoid(round), 200)).toMatchObject({ ...voided, voidReason: 'Display fault' });
    expect((await casino.auditor.read(`/v1/rounds/${round.id}`)).voidReason).toBe('Display fault');
    expect(await seat.view(round)).toMatchObject({ ...voided, balance: 100_000 });
    expect(JSON.stringify([await seat.view(round), await casino.events(round)])).not.toContain('Display');
    expect((await casino.ledger(seat.playerId)).slice(3)).toMatchObject([
      { type: 'refund' },
      { type: 'refund' },
    ]);
    await refused(seat.tryAct(round, 'stand'), 409, 'decision_closed');
    await refused(tryVoid(round), 409, 'round_finished');
  });

  it('of a finished round leaves the next one alone', async () => {
    const seat = await casino.sit();
    const finished = await seat.playRound();
    const open = await seat.deal('TS 9H KD 9C');
    await refused(tryVoid(finished), 409, 'round_finished');
    expect((await seat.view(open)).status).toBe('playing');
  });
});
