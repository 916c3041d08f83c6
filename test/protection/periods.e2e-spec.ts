import { bodyOf, useCasino } from '../support';
import {
  ELEVEN,
  HOUR,
  iso,
  limitReached,
  limitsOf,
  LOSE,
  passTo,
  passToHour,
  PATIENT,
  setLimit,
  usedBy,
} from './support';

const casino = useCasino(PATIENT);

const setZone = (at, timeZone: string) => bodyOf(at.admin.patch('/v1/operator', { timeZone }), 200);

/** The next last Sunday of a month, at midnight in UTC, which is when Europe changes its clocks in March and October. */
function nextLastSunday(month: number) {
  const last = new Date(Date.UTC(new Date(casino.now()).getUTCFullYear() + 1, month, 0));
  return last.getTime() - last.getUTCDay() * 24 * HOUR * 1000;
}

describe('in Berlin', () => {
  const hours = (count: number) => count * HOUR * 1000;
  const firstOfApril = (sunday: number) => new Date(sunday).setUTCMonth(3, 1);

  it.each([
    ['day', 'of 23 hours', 3, (sunday) => [sunday - hours(1), sunday + hours(22)]],
    ['day', 'of 25 hours', 10, (sunday) => [sunday - hours(2), sunday + hours(23)]],
    ['week', 'that ends summer time', 10, (sunday) => [sunday - hours(6 * 24 + 2), sunday + hours(23)]],
    [
      'month',
      'that starts it',
      3,
      (sunday) => [firstOfApril(sunday) - hours(31 * 24 + 1), firstOfApril(sunday) - hours(2)],
    ],
  ])('a %s %s runs from midnight to midnight', async (period, _, month, bounds) => {
    const [fromMs, toMs] = bounds(nextLastSunday(month));
    const berlin = await casino.neighbour();
    await setZone(berlin, 'Europe/Berlin');
    await passTo(casino, fromMs - 60_000);
    const table = await berlin.table();
    const early = await berlin.sit(table);
    await setLimit(early, { period, amount: 1000 });
    await early.playRound(600, LOSE);
    await passTo(casino, fromMs);
    await early.playRound(1000, LOSE);
    await early.leave();

    await passTo(casino, toMs - 60_000);
    const late = await berlin.sit(table, { player: { id: early.playerId } });
    expect(await limitReached(late.tryBet(100))).toMatchObject({ period, remaining: 0, resetsAt: iso(toMs) });
    await passTo(casino, toMs);
    await late.playRound(1000, LOSE);
    await limitReached(late.tryBet(100));
    expect((await berlin.reconcile()).disagreements).toEqual([]);
  });
});

describe('a round that runs over midnight', () => {
  async function dealBeforeMidnight() {
    await passToHour(casino, 23.5);
    const seat = await casino.sit();
    await setLimit(seat, 1500);
    await setLimit(seat, { kind: 'stake', amount: 5000 });
    const round = await seat.deal(ELEVEN);
    await casino.passTime(HOUR);
    return { seat, round };
  }

  it("leaves its return in its stake's day", async () => {
    const { seat, round } = await dealBeforeMidnight();
    await seat.finish(await seat.act(round, 'hit'));
    expect(await usedBy(seat)).toEqual({ loss: 0, stake: 0 });
    await limitReached(seat.tryBet(1502));
  });

  it('has its double, and what that wins, in the new day', async () => {
    const { seat, round } = await dealBeforeMidnight();
    await seat.act(round, 'double');
    await seat.playRound(200, LOSE);
    expect(await usedBy(seat)).toEqual({ loss: -800, stake: 1200 });
  });

  it('makes no room in the new day when it is voided', async () => {
    const { seat, round } = await dealBeforeMidnight();
    await bodyOf(casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Test' }), 200);
    expect(await usedBy(seat)).toEqual({ loss: 0, stake: 0 });
  });
});

it("does not carry a day's winnings into the next", async () => {
  await passToHour(casino, 23.5);
  const seat = await casino.sit();
  await seat.deal('AS 9H KD 9C', 10_000);
  await setLimit(seat, 1000);
  await seat.playRound(2000, LOSE);
  await casino.passTime(HOUR);
  await limitReached(seat.tryBet(2000));
});

describe('a change of time zone', () => {
  it('lowers nothing, though the new day has just begun', async () => {
    const east = await casino.neighbour();
    await passToHour(casino, 14);
    const seat = await east.sit();
    await setLimit(seat, 1000);
    await setLimit(seat, { kind: 'deposit', amount: 100_000 });
    await seat.playRound(1000, LOSE);
    await passToHour(casino, 16);
    for (const zone of ['Asia/Tokyo', 'Australia/Brisbane', 'Asia/Tokyo']) {
      await setZone(east, zone);
      expect(await usedBy(seat)).toEqual({ loss: 1000, deposit: 100_000 });
      await limitReached(seat.tryBet(100));
    }
  });

  it('lets the old day end when it would have', async () => {
    const east = await casino.neighbour();
    await passToHour(casino, 14);
    const seat = await east.sit();
    await setLimit(seat, 1000);
    await seat.playRound(1000, LOSE);
    const before = await limitsOf(seat);
    await passToHour(casino, 16);
    await setZone(east, 'Asia/Tokyo');
    expect(await limitsOf(seat)).toEqual(before);
    await passTo(casino, before[0].resetsAt);
    await seat.playRound(1000, LOSE);
    expect((await limitsOf(seat))[0].resetsAt).toMatch(/T15:00:00/);
  });

  it('holds at once where the new day has more in it', async () => {
    const west = await casino.neighbour();
    await passToHour(casino, 23);
    const seat = await west.sit();
    await setLimit(seat, 1000);
    await seat.playRound(800, LOSE);
    await passToHour(casino, 1);
    await seat.playRound(100, LOSE);
    await setZone(west, 'America/Phoenix');
    expect(await limitReached(seat.tryBet(200))).toMatchObject({ remaining: 100 });
  });
});
