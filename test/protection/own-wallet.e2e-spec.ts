import { alter } from '../evidence/behind-the-api';
import { bodyOf, describeOnServer, refused, Seat, useCasino, useOwnWallet, useTwin } from '../support';
import { ELEVEN, HOUR, limitReached, LOSE, passToHour, PATIENT, setLimit, usedBy, WIN } from './support';

const casino = useCasino(PATIENT);
const wallet = useOwnWallet(casino);
beforeEach(() => passToHour(casino, 6));

async function storyOf(seat) {
  await wallet.paidUp(seat);
  return wallet.story(seat);
}

it('lets the last of a limit be staked, and sends no debit for what it refuses', async () => {
  const seat = await wallet.sit();
  await setLimit(seat, 1000);
  await limitReached(seat.tryBet(1002));
  const round = await seat.deal(ELEVEN);
  await limitReached(seat.tryAct(round, 'double'));
  await seat.act(round, 'stand');
  expect(await storyOf(seat)).toEqual(['debit 1000 bet', 'credit 0 closed']);
});

it('adds up both kinds of funding', async () => {
  const first = await casino.sit();
  await first.playRound(3000, LOSE);
  await first.leave();
  const player = await casino.auditor.read(`/v1/players/${first.playerId}`);
  wallet.setBalance(player.externalId, 50_000);
  const seat = new Seat(casino, await bodyOf(wallet.trySit(await wallet.table(), player), 201));
  await setLimit(seat, 4000);
  await setLimit(seat, { kind: 'stake', amount: 9000 });
  await seat.playRound(1000, WIN);
  const voided = await seat.deal(ELEVEN);
  await bodyOf(casino.admin.post(`/v1/rounds/${voided.id}/void`, { reason: 'Test' }), 200);
  expect(await usedBy(seat)).toEqual({ loss: 2000, stake: 4000 });
  expect(await limitReached(seat.tryBet(2002))).toMatchObject({ remaining: 2000 });
  await wallet.paidUp(seat);
});

it('counts a pending debit as lost, and a rolled back one as nothing', async () => {
  const seat = await wallet.sit(await wallet.sharedTable());
  await setLimit(seat, 1500);
  const debit = wallet.stall('debit');
  const bet = seat.tryBet(1000).then((response) => response);
  await debit.arrived;
  expect(await usedBy(seat)).toEqual({ loss: 1000 });
  expect(await limitReached(seat.tryBet(1000))).toMatchObject({ remaining: 500 });
  debit.release({ fail: 500 });
  await refused(bet, 503, 'wallet_unavailable');
  expect(await usedBy(seat)).toEqual({ loss: 0 });
  await seat.playRound(1500, LOSE);
});

it.each([
  ['limit_reached', (seat) => setLimit(seat, 500)],
  [
    'player_excluded',
    (seat) => bodyOf(seat.post(`/v1/players/${seat.playerId}/exclusions`, { permanent: true }), 201),
  ],
])('gives %s, and rolls the debit back, if that came while the wallet was asked', async (code, tighten) => {
  const seat = await wallet.sit();
  const debit = wallet.stall('debit');
  const bet = seat.tryBet(1000).then((response) => response);
  await debit.arrived;
  await tighten(seat);
  debit.release();
  await refused(bet, 409, code);
  expect(await storyOf(seat)).toEqual(['debit 1000 bet', 'rollback 1000']);
});

it("leaves a credit in its stake's day", async () => {
  await passToHour(casino, 23.5);
  const seat = await wallet.sit();
  await setLimit(seat, 1500);
  const round = await seat.deal(ELEVEN);
  await casino.passTime(HOUR);
  await seat.act(round, 'double');
  expect(await usedBy(seat)).toEqual({ loss: -1000 });
  await wallet.paidUp(seat);
});

it('is reconciled against the limits too', async () => {
  const seat = await wallet.sit();
  const { id } = await setLimit(seat, 1500);
  await casino.passTime(60);
  await seat.playRound(500, WIN);
  const last = await seat.playRound(2000, WIN);
  await wallet.paidUp(seat);
  const disagreements = async () => (await casino.reconcile()).disagreements;
  expect(await disagreements()).toEqual([]);
  await alter(casino, 'limit_changes', 'UPDATE limit_changes SET amount = 1499 WHERE id = $1', [id]);
  expect(await disagreements()).toMatchObject([
    { kind: 'limit', roundId: last.id, transactionId: expect.stringMatching(/^txn_/) },
  ]);
});

describeOnServer('on two instances', () => {
  const twin = useTwin(casino);

  it('20 stakes at once send only the debits that fit into the last of a limit', async () => {
    const table = await wallet.sharedTable({ rules: { maxBoxesPerPlayer: 7 } });
    const [seat] = [await wallet.sit(table), await wallet.sit(table)];
    await setLimit(seat, { kind: 'stake', amount: 2500 });
    const responses = await Promise.all(
      Array.from({ length: 20 }, (_, index) => seat.at(index % 2 ? casino : twin).tryBet(1000)),
    );
    const outcomes = responses.map(({ status, body }) => body.code ?? status).sort();
    expect(outcomes).toEqual([201, 201, ...Array(18).fill('limit_reached')]);
    expect(wallet.story(seat)).toEqual(['debit 1000 bet', 'debit 1000 bet']);
    await bodyOf(seat.delete(`/v1/rounds/${responses.find(({ ok }) => ok).body.id}/bets`), 200);
    await wallet.paidUp(seat);
  });
});
