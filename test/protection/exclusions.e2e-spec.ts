import { bodyOf, invalid, refused, useCasino } from '../support';
import { ELEVEN, HOUR, iso, PATIENT } from './support';

const casino = useCasino(PATIENT);

const inHours = (hours: number) => iso(Math.round(casino.now()) + hours * HOUR * 1000);
const tryExclude = (seat, body, client = seat) =>
  client.post(`/v1/players/${seat.playerId}/exclusions`, body);
const exclude = (seat, body, client = seat) => bodyOf(tryExclude(seat, body, client), 201);
const playerOf = (seat) => casino.auditor.read(`/v1/players/${seat.playerId}`);

it('stops bets, sessions and deposits until it ends, but not withdrawals', async () => {
  const table = await casino.table();
  const seat = await casino.sit(table);
  const player = { id: seat.playerId };
  await seat.playRound();
  const until = inHours(2);
  expect(await exclude(seat, { until })).toMatchObject({ until, permanent: false, setBy: 'player' });
  expect(await playerOf(seat)).toMatchObject({ status: 'active', excluded: true, excludedUntil: until });

  const excluded = async (pending) =>
    expect((await refused(pending, 409, 'player_excluded')).until).toBe(until);
  await excluded(seat.tryBet());
  await excluded(casino.trySit(table, player));
  await seat.leave();
  await excluded(casino.trySit(table, player));
  await excluded(casino.tryTransfer(player, { amount: 100 }));
  await bodyOf(casino.tryTransfer(player, { type: 'withdrawal', amount: 100 }), 201);

  await casino.passTime(2 * HOUR + 1);
  expect(await playerOf(seat)).toMatchObject({ excluded: false, excludedUntil: null });
  await (await casino.sit(table, { player })).playRound();
});

it('refuses a launch, also one that was made before it', async () => {
  const [table, player] = [await casino.table(), await casino.player()];
  const launch = () =>
    casino.operator.post('/v1/launches', { externalId: player.externalId, tableId: table.id });
  const { url } = await bodyOf(launch(), 201);
  await exclude({ playerId: player.id }, { permanent: true }, casino.operator);
  await refused(launch(), 409, 'player_excluded');
  await refused(casino.as(url.split('#launch=')[1]).post('/v1/launched-session'), 409, 'player_excluded');
});

it('lets an open round be played out, with new tokens and a double', async () => {
  const first = await casino.sit();
  const round = await first.deal(ELEVEN);
  await exclude(first, { permanent: true }, casino.operator);
  const seat = await casino.renew(first);
  expect((await seat.act(round, 'double')).balance).toBe(102_000);
  expect((await refused(seat.tryBet(), 409, 'player_excluded')).until).toBeNull();
  expect(await playerOf(seat)).toMatchObject({ excluded: true, excludedUntil: null });
});

it('can be made longer, and by nobody shorter', async () => {
  const seat = await casino.sit();
  const first = await exclude(seat, { until: inHours(5) });
  expect(await exclude(seat, { until: inHours(1) }, casino.admin)).toEqual(first);
  const forEver = await exclude(seat, { permanent: true });
  expect(forEver).toMatchObject({ until: null, permanent: true });
  expect(await exclude(seat, { until: inHours(1000) }, casino.admin)).toEqual(forEver);
  await bodyOf(casino.admin.patch(`/v1/players/${seat.playerId}`, { status: 'active' }), 200);
  await refused(seat.tryBet(), 409, 'player_excluded');
  expect(await seat.readAll(`/v1/players/${seat.playerId}/exclusions`, 1)).toEqual([forEver, first]);
});

it("keeps the operator's reason from the player", async () => {
  const seat = await casino.sit();
  await exclude(seat, { until: inHours(1), reason: 'A break' });
  await exclude(seat, { until: inHours(3), reason: 'Under review' }, casino.operator);
  const reasons = async (client) =>
    (await client.read(`/v1/players/${seat.playerId}/exclusions`)).data.map(({ reason }) => reason);
  expect(await reasons(casino.auditor)).toEqual(['Under review', 'A break']);
  expect(await reasons(seat)).toEqual([null, 'A break']);
  expect((await exclude(seat, { until: inHours(2) })).reason).toBeNull();
});

it('tells two requests with one key apart by their ends', async () => {
  const seat = await casino.sit();
  const send = (hours: number) => tryExclude(seat, { until: inHours(hours) }).set('Idempotency-Key', 'one');
  await bodyOf(send(1), 201);
  await refused(send(2), 422, 'idempotency_key_reused');
});

it('names what is wrong with a request, and excludes nobody else', async () => {
  const [seat, other] = [await casino.sit(), await casino.sit()];
  await invalid(tryExclude(seat, {}), '/until');
  await invalid(tryExclude(seat, { permanent: false }), '/until');
  await invalid(tryExclude(seat, { until: inHours(-1) }), '/until');
  await invalid(tryExclude(seat, { until: inHours(1), permanent: true }), '/permanent');
  await refused(tryExclude(other, { permanent: true }, seat), 404, 'not_found');
  await seat.playRound();
  await other.playRound();
});
