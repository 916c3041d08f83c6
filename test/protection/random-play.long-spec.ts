import { SeededRandom } from '../../src/core/odds/seeded-random';
import { bodyOf, Seat, useCasino, useOwnWallet } from '../support';
import { HOUR, limitReached, limitsOf, passToHour, setLimit } from './support';

const ZONE = 'America/New_York';
const STEPS = 70;

const casino = useCasino();
const wallet = useOwnWallet(casino);
beforeAll(() => bodyOf(casino.admin.patch('/v1/operator', { timeZone: ZONE }), 200));

/** A second statement of the limits, which shares no code with the service. */
class Books {
  limits = new Map<string, { kind: string; period: string; amount: number }>();
  rounds: { atMs: number; staked: number; returned: number }[] = [];

  static nameOf(period: string, atMs: number) {
    const day = new Date(atMs).toLocaleDateString('sv', { timeZone: ZONE });
    // The first of January 1970 was a Thursday.
    return { day, week: Math.floor((Date.parse(day) / 86_400_000 + 3) / 7), month: day.slice(0, 7) }[period];
  }

  used({ kind, period }) {
    return this.rounds
      .filter(({ atMs }) => Books.nameOf(period, atMs) === Books.nameOf(period, casino.now()))
      .reduce((sum, { staked, returned }) => sum + staked - (kind === 'loss' ? returned : 0), 0);
  }

  get remaining() {
    return Math.max(
      0,
      Math.min(...[...this.limits.values()].map((limit) => limit.amount - this.used(limit))),
    );
  }
}

it.each([1, 2])('no play passes a limit, and none that fits is refused: sequence %d', async (sequence) => {
  const random = new SeededRandom(process.env.PITBOSS_TEST_SEED ?? 'limits', sequence);
  const pick = (items) => items[random.below(items.length)];
  const books = new Books();
  const seen = { taken: 0, refused: 0 };
  const tables = [await casino.table(), await wallet.table()];
  const player = await wallet.player(10 ** 7);
  await bodyOf(casino.tryTransfer(player, { amount: 10 ** 7 }), 201);
  const sit = async () => {
    const table = pick(tables);
    const request =
      table.funding === 'operator' ? wallet.trySit(table, player) : casino.trySit(table, player);
    return new Seat(casino, await bodyOf(request, 201));
  };
  // Time moves by whole hours from here, so no step meets a midnight.
  await passToHour(casino, 12.25);
  let seat = await sit();

  async function changeLimit() {
    const limit = { kind: pick(['loss', 'stake']), period: pick(['day', 'week', 'month']) };
    const amount = Math.max(1, books.used(limit) + 500 * (random.below(24) - 2));
    books.limits.set(`${limit.kind} ${limit.period}`, { ...limit, amount });
    await setLimit(seat, { ...limit, amount }, casino.operator);
  }

  /** Returns the round if the stake was taken. */
  async function stake(amount: number, request) {
    if (amount <= books.remaining) return (seen.taken++, bodyOf(request, 201));
    expect(await limitReached(request)).toMatchObject({ remaining: books.remaining });
    seen.refused++;
  }

  async function playRound() {
    const bet = 500 * (1 + random.below(6));
    const stack = Array.from({ length: 40 }, () => `${pick([...'A235688TTK'])}${pick([...'SHDC'])}`);
    let round = await stake(bet, seat.tryBet(bet, { stack }));
    if (!round) return;
    const entry = { atMs: casino.now(), staked: 0, returned: 0 };
    books.rounds.push(entry);
    for (let decision; ;) {
      Object.assign(entry, { staked: round.bets[0].staked, returned: round.bets[0].returned });
      if (!(decision = seat.decisionIn(round))) return;
      if (random.below(8) === 0) await changeLimit();
      const action = pick(decision.actions);
      const amount = { double: bet, split: bet, insure: bet / 2 }[action];
      round = (await (amount ? stake(amount, seat.tryAct(round, action)) : seat.act(round, action))) ?? round;
    }
  }

  async function comeBackLater() {
    await wallet.paidUp(seat);
    await seat.leave();
    await casino.passTime(HOUR * pick([0, 5, 24, 100, 400]));
    seat = await sit();
  }

  await changeLimit();
  for (let step = 0; step < STEPS; step++)
    await pick([playRound, playRound, playRound, playRound, changeLimit, comeBackLater])();

  for (const limit of await limitsOf(seat)) expect(limit.used).toBe(books.used(limit));
  expect(Math.min(seen.taken, seen.refused)).toBeGreaterThan(0);
  await wallet.paidUp(seat);
  expect((await casino.reconcile()).disagreements).toEqual([]);
});
