import { bodyOf, refused, useCasino, waitFor } from './support';

const casino = useCasino();

const tryLink = (caller, round, body = {}) => caller.post(`/v1/rounds/${round.id}/links`, body);
const secretOf = ({ url }) => new URL(url).hash.replace('#link=', '');
const holderOf = async (caller, round, body = {}) =>
  casino.as(secretOf(await bodyOf(tryLink(caller, round, body), 201)));
const tryOpen = (holder) => holder.get('/v1/linked-round');

async function sharedRound() {
  const table = await casino.sharedTable({ name: 'Salon', preset: 'las-vegas' });
  const ada = await casino.sit(table, { displayName: 'Ada' });
  const bob = await casino.sit(table, { displayName: 'Bob' });
  await ada.bet();
  let round = await bob.bet();
  while (round.status !== 'settled') round = await bob.finish(await ada.finish(round));
  return { table, ada, bob, round };
}

it('opens a round as its player saw it, with no id, balance or live seed', async () => {
  const { ada, bob, round } = await sharedRound();
  const link = await bodyOf(tryLink(bob, round), 201);
  expect(link.url).toBe(`${casino.url}/replay#link=${secretOf(link)}`);
  expect(Math.round((Date.parse(link.expiresAt) - casino.now()) / 3600_000)).toBe(7 * 24);

  const seen = await bodyOf(tryOpen(casino.as(secretOf(link))), 200);
  const own = await bob.view(round);
  expect(seen.round).toEqual({ ...own, balance: undefined, nextShoeId: null, nextShoeCommitment: null });
  expect(seen).toMatchObject({ tableName: 'Salon', receipt: { shoeRetired: null } });
  expect(seen.signingKeys).toEqual(await casino.signingKeys());
  expect(JSON.stringify(seen)).not.toMatch(/ply_|balance|serverSeed/);

  const forAda = await holderOf(casino.operator, round, { playerId: ada.playerId });
  const whose = async (holder) =>
    (await bodyOf(tryOpen(holder), 200)).round.bets.map((bet) => [bet.displayName, bet.mine]);
  expect(await whose(forAda)).toEqual([
    ['Ada', true],
    ['Bob', false],
  ]);
  expect(await whose(await holderOf(casino.auditor, round))).toEqual([
    [null, false],
    [null, false],
  ]);
  expect(JSON.stringify(await bodyOf(tryOpen(await holderOf(casino.auditor, round)), 200))).not.toMatch(
    /"Ada"|"Bob"/,
  );
});

it("keeps an admin's reason and the hole card out of a void round", async () => {
  const seat = await casino.sit(await casino.table({ preset: 'las-vegas' }));
  const round = await seat.deal('TS 9H 6D 8C');
  await refused(tryLink(seat, round), 409, 'round_not_finished');
  await bodyOf(casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Suspect' }), 200);
  const seen = await bodyOf(tryOpen(await holderOf(casino.admin, round, { playerId: seat.playerId })), 200);
  expect(seen.round.dealer).toEqual((await seat.view(round)).dealer);
  expect(JSON.stringify(seen)).not.toContain('Suspect');
});

it('is made only for a player who bet in the round', async () => {
  const table = await casino.sharedTable({ bettingSeconds: 5 });
  const [ada, watcher] = await casino.sitMany(table, 2);
  const round = await ada.deal('AS 9H KS 9C');
  await casino.passTime(5);
  await waitFor('the deal', async () => (await watcher.view(round)).status === 'settled');
  await refused(tryLink(watcher, round), 403, 'forbidden');
  await refused(tryLink(watcher, round, { playerId: ada.playerId }), 403, 'forbidden');
  await refused(tryLink(await casino.sit(), round), 404, 'not_found');
  await refused(tryLink(casino.admin, round, { playerId: watcher.playerId }), 404, 'not_found');
  await refused(tryLink(ada, round, { expiresInSeconds: 0 }), 400, 'invalid_request');
});

it('outlives its session, and stops when it expires or its key is revoked', async () => {
  const seat = await casino.sit();
  const round = await seat.playRound();
  const key = await casino.key('auditor');
  const [short, long] = [await holderOf(seat, round, { expiresInSeconds: 60 }), await holderOf(seat, round)];
  const revoked = await holderOf(casino.as(key.secret), round);
  for (const holder of [short, revoked]) await bodyOf(tryOpen(holder), 200);

  await seat.leave();
  await bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
  await refused(tryOpen(revoked), 401, 'unauthenticated');
  await casino.passTime(2 * 86_400);
  await refused(tryOpen(short), 401, 'unauthenticated');
  await bodyOf(tryOpen(long), 200);
});

// After another test's jump in time, idle sessions end in the background, and that is signed.
describe('on a server of its own', () => {
  const casino = useCasino();

  it('cannot be changed to open another round, and signs nothing', async () => {
    const seat = await casino.sit();
    const [one, other] = [await seat.playRound(), await seat.playRound()];
    const logSize = async () => (await casino.auditor.read('/v1/audit/checkpoint')).checkpoint.size;
    const before = await logSize();
    const secret = secretOf(await bodyOf(tryLink(seat, one), 201));
    for (const changed of [secret.replace(one.id, other.id), secret.slice(0, -4), 'pbr_', `pbr_${one.id}.A`])
      await refused(tryOpen(casino.as(changed)), 401, 'unauthenticated');
    expect(await logSize()).toBe(before);
  });
});

describe('with PITBOSS_PUBLIC_URL', () => {
  const proxied = useCasino({ PITBOSS_PUBLIC_URL: 'https://Casino.example/blackjack/' });

  it('begins with that address', async () => {
    const seat = await proxied.sit();
    const link = await bodyOf(tryLink(seat, await seat.playRound()), 201);
    expect(link.url).toBe(`https://casino.example/blackjack/replay#link=${secretOf(link)}`);
  });
});
