import { bodyOf, invalid, refused, useCasino } from '../support';
import {
  DAY,
  ELEVEN,
  HOUR,
  limitReached,
  limitsOf,
  LOSE,
  passToHour,
  PATIENT,
  PUSH,
  setLimit,
  tryLimit,
  usedBy,
  WIN,
} from './support';

const casino = useCasino(PATIENT);
beforeEach(() => passToHour(casino, 6));

describe('a limit', () => {
  it('lets the last of it be staked, and tells what is left when it refuses', async () => {
    const seat = await casino.sit();
    const set = await setLimit(seat, 2500);
    expect(set).toMatchObject({
      kind: 'loss',
      period: 'day',
      amount: 2500,
      setBy: 'player',
      status: 'in_force',
    });
    await seat.playRound(2000, LOSE);

    const resetsAt = new Date(new Date(casino.now()).setUTCHours(24, 0, 0, 0)).toISOString();
    expect(await limitReached(seat.tryBet(502))).toMatchObject({
      kind: 'loss',
      period: 'day',
      remaining: 500,
      resetsAt,
    });
    expect(await limitsOf(seat)).toEqual([{ ...set, used: 2000, remaining: 500, resetsAt, pending: null }]);
    await seat.playRound(500, LOSE);
    await limitReached(seat.tryBet(100));
    expect(await seat.balance()).toBe(97_500);
  });

  it('counts play from before it was set, in other sessions, but not in other currencies', async () => {
    const first = await casino.sit();
    await first.playRound(3000, LOSE);
    await first.playRound(1000, WIN);
    await first.leave();
    const seat = await casino.sit(undefined, { player: { id: first.playerId } });
    await setLimit(seat, 2000);
    await setLimit(seat, { kind: 'stake', amount: 9000 });
    await setLimit(seat, { currency: 'USD', amount: 1 });
    expect(await limitsOf(seat)).toMatchObject([
      { used: 2000 },
      { currency: 'USD', used: 0 },
      { used: 4000 },
    ]);
    await limitReached(seat.tryBet(100));
  });

  it('on losses makes room for winnings, and one on stakes does not', async () => {
    const seat = await casino.sit();
    await setLimit(seat, 1000);
    await setLimit(seat, { kind: 'stake', amount: 3500 });
    await seat.playRound(1000, WIN);
    expect(await usedBy(seat)).toEqual({ loss: -1000, stake: 1000 });
    await seat.playRound(2000, PUSH);
    expect(await limitReached(seat.tryBet(1000))).toMatchObject({ kind: 'stake', remaining: 500 });
  });

  it.each([
    ['double', ELEVEN, 'stand'],
    ['split', '8S 7H 8D TC', 'stand'],
    ['insure', 'TS AH 9D 7C', 'decline'],
  ])(
    'counts the open bet as lost, refuses to %s, and leaves the decision open',
    async (action, stack, other) => {
      const seat = await casino.sit();
      await setLimit(seat, 1400);
      const round = await seat.deal(stack);
      expect(await limitReached(seat.tryAct(round, action))).toMatchObject({ remaining: 400 });
      expect((await seat.finish(await seat.act(round, other))).status).toBe('settled');
    },
  );

  it('counts all the boxes of a request', async () => {
    const seat = await casino.sit(await casino.table({ rules: { maxBoxesPerPlayer: 2 } }));
    await setLimit(seat, 1500);
    await limitReached(seat.tryBet([{ amount: 1000 }, { amount: 1000 }]));
  });

  it('counts side bets, and what they win', async () => {
    const seat = await casino.sit(
      await casino.table({ sideBets: [{ kind: 'pairs', minBet: 100, maxBet: 1000 }] }),
    );
    await setLimit(seat, 1100);
    await setLimit(seat, { kind: 'stake', amount: 9000 });
    await limitReached(seat.tryBet({ amount: 1000, sideBets: { pairs: 200 } }));
    await seat.playRound({ amount: 1000, sideBets: { pairs: 100 } }, { stack: '8S TH 8D 9C' });
    expect(await usedBy(seat)).toEqual({ loss: 400, stake: 1100 });
  });

  it('that is lowered in mid-round stops the double, and the round is played out', async () => {
    const seat = await casino.sit();
    await setLimit(seat, 50_000);
    const round = await seat.deal(ELEVEN);
    await setLimit(seat, 500, casino.operator);
    expect(await limitReached(seat.tryAct(round, 'double'))).toMatchObject({ remaining: 0 });
    await refused(seat.tryBet(), 409, 'round_in_progress');
    expect((await seat.finish(await seat.act(round, 'hit'))).balance).toBe(101_000);
  });

  it('counts nothing for a stake that was voided or taken back', async () => {
    const [seat] = await casino.sitMany(await casino.sharedTable(), 2);
    await setLimit(seat, 1000);
    await setLimit(seat, { kind: 'stake', amount: 1000 });
    const first = await seat.bet();
    expect(await usedBy(seat)).toEqual({ loss: 1000, stake: 1000 });
    await bodyOf(seat.delete(`/v1/rounds/${first.id}/bets`), 200);
    const second = await seat.bet();
    await casino.admin.post(`/v1/rounds/${second.id}/void`, { reason: 'Test' }).expect(200);
    expect(await usedBy(seat)).toEqual({ loss: 0, stake: 0 });
    await seat.bet();
  });

  it('covers a bet behind and its following, and does not hold up the player in front', async () => {
    const [front, behind] = await casino.sitMany(
      await casino.sharedTable({ rules: { maxBetsPerBox: 2 } }),
      2,
    );
    await setLimit(behind, 1500);
    await front.deal(ELEVEN, { amount: 1000, box: 1 });
    await limitReached(behind.tryBet({ amount: 2000, box: 1, behind: true }));
    const dealt = await behind.bet({ amount: 1000, box: 1, behind: true });
    const doubled = await front.act(dealt, 'double');
    await limitReached(behind.tryAct(doubled, 'follow'));
    expect((await behind.act(doubled, 'decline')).balance).toBe(101_000);
    expect(await front.balance()).toBe(102_000);
    expect(await usedBy(behind)).toEqual({ loss: -1000 });
  });

  it('answers a repeat of the bet that used it up', async () => {
    const seat = await casino.sit();
    await setLimit(seat, 1000);
    const send = () =>
      bodyOf(seat.tryBet(1000, { stack: '9S TH 7D AC' }).set('Idempotency-Key', 'last'), 201);
    expect(await send()).toEqual(await send());
  });

  it('on deposits counts those of its period, whatever was withdrawn', async () => {
    const seat = await casino.sit(undefined, { balance: 3000 });
    const player = { id: seat.playerId };
    await setLimit(seat, { kind: 'deposit', amount: 5000 });
    await bodyOf(casino.tryTransfer(player, { type: 'withdrawal', amount: 2000 }), 201);
    const problem = await limitReached(casino.tryTransfer(player, { amount: 2001 }));
    expect(problem).toMatchObject({ kind: 'deposit', remaining: 2000 });
    await bodyOf(casino.tryTransfer(player, { amount: 2000, reference: player.id }), 201);
    await bodyOf(casino.tryTransfer(player, { amount: 2000, reference: player.id }), 200);
    await bodyOf(casino.tryTransfer(player, { amount: 9000, currency: 'USD' }), 201);
    await seat.playRound();
    await casino.passTime(DAY);
    await bodyOf(casino.tryTransfer(player, { amount: 5000 }), 201);
  });
});

describe('changing a limit', () => {
  it("keeps the player's and the operator's apart, and the stricter holds", async () => {
    const seat = await casino.sit();
    await setLimit(seat, 1000, casino.operator);
    expect(await setLimit(seat, 2000)).toEqual(await setLimit(seat, 2000));
    expect(await limitsOf(seat, casino.auditor)).toMatchObject([{ setBy: 'operator' }, { setBy: 'player' }]);
    await limitReached(seat.tryBet(1500));

    expect(await setLimit(seat, { lift: true }, casino.admin)).toMatchObject({
      amount: null,
      status: 'in_force',
    });
    expect(await limitReached(seat.tryBet(2500))).toMatchObject({ remaining: 2000 });
    await seat.bet(1500);
  });

  it.each([{ amount: 5000 }, { lift: true }])(
    'to %j waits a day, and for the player to ask again',
    async (looser) => {
      let seat = await casino.sit();
      await setLimit(seat, 1000);
      const asked = await setLimit(seat, looser);
      expect(asked.status).toBe('waiting');
      expect(Date.parse(asked.effectiveAt) - casino.now()).toBeGreaterThan((DAY - 60) * 1000);

      await casino.passTime(DAY - HOUR);
      expect(await setLimit(seat, looser)).toEqual(asked);
      seat = await casino.renew(seat);
      await casino.passTime(HOUR + 1);
      expect(await limitsOf(seat)).toMatchObject([{ amount: 1000, pending: asked }]);
      await limitReached(seat.tryBet(2000));

      expect((await setLimit(seat, looser)).status).toBe('in_force');
      expect(await limitsOf(seat)).toMatchObject(looser.lift ? [] : [{ amount: 5000, pending: null }]);
      await seat.bet(2000);
    },
  );

  it('to another amount starts the wait again, and a tightening ends it', async () => {
    let seat = await casino.sit();
    const passDay = async () => {
      await casino.passTime(DAY + 1);
      seat = await casino.sit(undefined, { player: { id: seat.playerId } });
    };
    await setLimit(seat, 1000);
    await setLimit(seat, 2000);
    await passDay();
    expect((await setLimit(seat, 9000)).status).toBe('waiting');
    await passDay();
    await setLimit(seat, 1000);
    expect(await limitsOf(seat)).toMatchObject([{ amount: 1000, pending: null }]);
    expect((await setLimit(seat, 9000)).status).toBe('waiting');
  });

  it('names what is wrong with a request, and hides other players', async () => {
    const [seat, other] = [await casino.sit(), await casino.sit()];
    const set = (limit) => tryLimit(seat, seat.playerId, limit);
    await invalid(set({}), '/amount');
    await invalid(set({ lift: false }), '/amount');
    await invalid(set(0), '/amount');
    await invalid(set({ amount: 5, lift: true }), '/lift');
    await invalid(set({ amount: 5, currency: 'NOSUCH' }), '/currency');
    await invalid(set({ amount: 5, period: 'year' }), '/period');
    await refused(tryLimit(seat, other.playerId, 5), 404, 'not_found');
    await refused(seat.get(`/v1/players/${other.playerId}/limits`), 404, 'not_found');
    expect(await limitsOf(seat)).toEqual([]);
  });
});
