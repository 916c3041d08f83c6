import { bodyOf, refused, Stream, useCasino } from './support';

const casino = useCasino();
const cardsIn = (value) => [...new Set(JSON.stringify(value).match(/(?<=")[2-9TJQKA][SHDC](?=")/g))].sort();

/** Everything that this client can read about a round. */
async function allAbout(client, round) {
  const paths = ['', '/events', '/actions', '/replay?steps=true', '/receipt'].map(
    (part) => `rounds/${round.id}${part}`,
  );
  const more = [
    'rounds',
    `shoes/${round.shoeId}`,
    `tables/${round.tableId}`,
    `sessions/${round.bets[0].sessionId}`,
  ];
  return Promise.all([...paths, ...more].map(async (path) => (await client.get(`/v1/${path}`)).body));
}

it("tells a box's face-down cards to its own bettors only, by any route, stream or refusal", async () => {
  const table = await casino.sharedTable({ rules: { playerCards: 'face_down', maxBetsPerBox: 2 } });
  const [ada, bob, behindAda] = await casino.sitMany(table, 3);
  const live = await Stream.open(bob);
  await ada.deal('8S 9C 7H 8D TC KD');
  await behindAda.bet({ amount: 400, box: 1, behind: true });
  const round = await bodyOf(bob.tryBet().set('Idempotency-Key', 'bob'), 201);
  const watcher = await casino.sit(table);

  for (const [client, cards] of [
    [ada, '7H 8D 8S'],
    [behindAda, '7H 8D 8S'],
    [bob, '7H 9C TC'],
    [watcher, '7H'],
    [casino.admin, '7H'],
    [casino.operator, '7H'],
    [casino.auditor, '7H'],
  ]) {
    const told = await allAbout(client, round);
    if (client.session) told.push(await (await Stream.open(client)).snapshot());
    expect(cardsIn(told).join(' ')).toBe(cards);
    expect(JSON.stringify(told).includes('"split"')).toBe(client === ada);
  }

  await live.caughtUpWith(round);
  const repeat = await bodyOf(bob.tryBet().set('Idempotency-Key', 'bob'), 201);
  expect([cardsIn(live.messages), cardsIn([round, repeat])]).toEqual([['7H'], ['7H', '9C', 'TC']]);
  expect(round.boxes[0].hands[0]).toMatchObject({ cards: [null, null], total: 0, soft: false });

  const guess = (type) =>
    bob.post(`/v1/rounds/${round.id}/actions`, { decisionId: round.decisions[0].id, type });
  expect(await refused(guess('split'), 403, 'forbidden')).toEqual(
    await refused(guess('surrender'), 403, 'forbidden'),
  );

  const stored = await casino.sql(
    `SELECT t::text FROM moves t UNION ALL SELECT t::text FROM games t
     UNION ALL SELECT t::text FROM records t UNION ALL SELECT t::text FROM idempotency_records t`,
  );
  expect(cardsIn(stored.map(({ t }) => t.split('"')))).toEqual(['7H']);

  await bob.finish(await ada.finish(round));
  expect(cardsIn(await watcher.view(round)).join(' ')).toBe('7H 8D 8S 9C KD TC');
});
