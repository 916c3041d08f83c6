import { commitmentOf, FairShoe } from '../src/core/fairness/shuffle';
import { nodeCryptography } from '../src/platform/cryptography';
import { refused, useCasino } from './support';

const casino = useCasino();
const shoeOf = (id) => casino.auditor.read(`/v1/shoes/${id}`);
const sitAt = async (rules) => casino.sit(await casino.table({ rules }));
const positionsIn = (events, type) =>
  events.filter((event) => event.type === type).map((event) => event.shoePosition);

/** The revealed seed must be the committed one, and must give the very cards of these rounds. */
async function expectDealtFrom(shoe, rounds) {
  const serverSeed = Buffer.from(shoe.serverSeed, 'hex');
  expect(commitmentOf(serverSeed, nodeCryptography)).toBe(shoe.commitment);
  const redone = new FairShoe({ ...shoe, serverSeed }, nodeCryptography);
  const dealt = [];
  for (const round of rounds) {
    const events = await casino.events(round);
    const positions = positionsIn(events, 'card_dealt');
    const shown = events.filter((event) => event.card);
    expect(shown.map((event) => event.card)).toEqual(
      shown.map((e) => redone.cardAt(e.shoePosition, positions[0])),
    );
    expect(positionsIn(events, 'card_burned')).toEqual(dealt.length === 0 ? [0] : []);
    dealt.push(...positions);
  }
  expect(dealt).toEqual(dealt.map((_, index) => index + 1));
  return dealt;
}

it("commits to a machine's shoe before the bet, and reveals it after the round", async () => {
  const seat = await casino.sit();
  const { nextShoeId: id, nextShoeCommitment: commitment } = seat.session;
  expect(await shoeOf(id)).toMatchObject({
    id,
    status: 'next',
    commitment,
    serverSeed: null,
    retiredReason: null,
  });
  const round = await seat.playRound(1000, { clientSeed: ' my seed ', cut: 37, shoeCommitment: commitment });
  expect(round.shoeId).toBe(id);
  const shoe = await shoeOf(id);
  expect(shoe).toMatchObject({ status: 'retired', retiredReason: 'machine', commitment, stacked: false });
  expect(shoe).toMatchObject({ decks: 6, burn: 'discard', clientSeeds: [' my seed '], cut: 37 });
  await expectDealtFrom(shoe, [round]);
  expect(await shoeOf(round.nextShoeId)).toMatchObject({
    status: 'next',
    commitment: round.nextShoeCommitment,
  });
  await refused(seat.tryBet(1000, { shoeCommitment: commitment }), 409, 'commitment_changed');
});

it('deals on to the cut card, across a restart, with the seeds of the first round only', async () => {
  const seat = await sitAt({ dealing: 'handheld', decks: 1, penetration: 50, burn: 'bottom' });
  const rounds = [await seat.playRound(100, { clientSeed: 'first' })];
  await casino.restart();
  let shoe;
  while ((shoe = await shoeOf(rounds[0].shoeId)).status !== 'retired') {
    expect(shoe).toMatchObject({ status: 'active', serverSeed: null });
    rounds.push(await seat.playRound(100, { clientSeed: 'later', cut: 50 }));
  }
  expect(shoe).toMatchObject({
    retiredReason: 'cut_card',
    clientSeeds: ['first'],
    cut: null,
    burn: 'bottom',
  });
  expect((await expectDealtFrom(shoe, rounds)).at(-1)).toBeGreaterThanOrEqual(25);
  expect(positionsIn(await casino.events(rounds.at(-1)), 'card_dealt')[0]).toBeLessThan(26);
  expect((await seat.bet()).shoeId).toBe(rounds.at(-1).nextShoeId);
});

it('retires a shoe with too few cards for the boxes in play', async () => {
  const seat = await sitAt({ dealing: 'shoe', decks: 1, penetration: 85, maxBoxesPerPlayer: 7 });
  const first = await seat.playRound();
  const second = await seat.bet(Array(5).fill({ amount: 100 }));
  expect(second.shoeId).toBe(first.nextShoeId);
  expect((await shoeOf(first.shoeId)).retiredReason).toBe('too_few_cards');
});

it('retires a shoe before the first deal under changed rules, but not under changed limits', async () => {
  const seat = await sitAt({ dealing: 'shoe' });
  const table = { id: seat.session.tableId };
  const first = await seat.playRound();
  await casino.changeTable(table, { minBet: 200 });
  expect((await seat.playRound()).shoeId).toBe(first.shoeId);
  await casino.changeTable(table, { rules: { decks: 2 } });
  const changed = await seat.playRound();
  expect(await shoeOf(first.shoeId)).toMatchObject({ retiredReason: 'rules_changed', decks: 6 });
  expect(await shoeOf(changed.shoeId)).toMatchObject({ id: first.nextShoeId, status: 'active', decks: 2 });
});

it('reveals the running shoe and the unused next one when the last session ends', async () => {
  const seat = await sitAt({ dealing: 'shoe' });
  const round = await seat.playRound();
  await seat.leave();
  const [used, unused] = [await seat.read(`/v1/shoes/${round.shoeId}`), await shoeOf(round.nextShoeId)];
  expect([used.retiredReason, unused.retiredReason]).toEqual(['game_ended', 'game_ended']);
  await expectDealtFrom(used, [round]);
  await expectDealtFrom(unused, []);
});

it('gives a stacked round a shoe of its own, and leaves the running one untouched', async () => {
  const seat = await sitAt({ dealing: 'shoe' });
  const before = await seat.playRound();
  const stacked = await seat.playRound(1000, { stack: '9S 9H' });
  const after = await seat.playRound();
  await seat.leave();
  expect([stacked.boxes[0].hands[0].cards[0], stacked.dealer.cards[0]]).toEqual(['9S', '9H']);
  expect(positionsIn(await casino.events(stacked), 'card_burned')).toEqual([]);
  expect(await shoeOf(stacked.shoeId)).toMatchObject({ stacked: true, status: 'retired' });
  await expectDealtFrom(await shoeOf(before.shoeId), [before, after]);
});

it('keeps the seed of a live shoe, and every key and token, out of the database', async () => {
  const seat = await sitAt({ dealing: 'shoe' });
  const round = await seat.playRound();
  const tables = await casino.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  let dump = '';
  for (const { tablename } of tables)
    dump += JSON.stringify(await casino.sql(`SELECT t::text FROM ${tablename} t`));
  await seat.leave();
  const { serverSeed, commitment } = await shoeOf(round.shoeId);
  expect(dump).toContain(commitment);
  const secrets = [seat.secret, seat.session.streamToken, casino.admin.secret, casino.operator.secret];
  const seed = Buffer.from(serverSeed, 'hex');
  const forms = [serverSeed, seed.toString('base64').slice(0, 40), seed.toString('base64url'), ...secrets];
  expect(forms.filter((form) => dump.includes(form))).toEqual([]);
});
