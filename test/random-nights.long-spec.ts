import fc from 'fast-check';
import { PRESET_NAMES, rulesOf } from '../src/core/engine/presets';
import { SIDE_BET_KINDS } from '../src/core/engine/side-bets/registry';
import { App, bodyOf, Seat, useCasino } from './support';
import { serverUrl } from './support/needs';

const one = useCasino();
// A second instance makes each one's copy of the game stale all the time. The embedded database allows only one.
const two = serverUrl ? new App() : one;
beforeAll(async () => void (two === one || (await two.start(one.settings))));
afterAll(() => two === one || two.stop());

const SIDE_BETS = SIDE_BET_KINDS.map((kind) => ({ kind, minBet: 1, maxBet: 500 }));
const MORE_RULES = [
  {},
  { surrender: 'early', charlie: 5 },
  { surrender: 'early_except_ace', splitBy: 'rank' },
  { doubleForLess: true, blackjackPays: '2:1' },
];

/** Five players come, bet, play and go at random, while an admin changes the rules and voids rounds. */
class Night {
  seats: Seat[] = [];
  private readonly numbers: number[];

  constructor(
    seed,
    readonly table,
    readonly players,
  ) {
    this.numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 });
  }

  pick = (items) => items[this.numbers.pop() % items.length];

  async step() {
    const casino = this.pick([one, two]);
    const seat = this.pick(this.seats)?.at(casino);
    const move = seat ? this.pick([...'aaaaaaaaabbbbbbbwsslt']) : 's';
    const roundId = seat && (await seat.read(`/v1/sessions/${seat.id}`)).currentRoundId;
    const round = roundId && (await seat.view({ id: roundId }));
    if (move === 's') return this.sit(casino);
    if (move === 'l') return this.leave(seat);
    if (move === 't') return this.meddle(casino, round);
    if (move === 'w' && round) return this.play(seat, seat.delete(`/v1/rounds/${round.id}/bets`));
    if (round?.status !== 'playing') return this.bet(seat);
    const { sessionId } = round.bets.find((bet) => bet.id === round.decisions[0].betId);
    const asked = this.seats.find(({ id }) => id === sessionId).at(casino);
    const { actions, maxAmount } = asked.decisionIn(await asked.view(round));
    const action = this.pick(actions);
    const amount = maxAmount && action === 'double' ? this.pick([33, maxAmount]) : undefined;
    return this.play(asked, asked.tryAct(round, action, amount));
  }

  private async sit(casino) {
    const { ok, body } = await this.send(
      casino.trySit(this.table, this.pick(this.players), this.pick([null, null, 1, 7])),
    );
    if (ok) this.seats = [...this.seats.filter(({ id }) => id !== body.id), new Seat(casino, body)];
  }

  private async leave(seat) {
    const { ok } = await this.send(seat.delete(`/v1/sessions/${seat.id}`));
    if (ok) this.seats = this.seats.filter(({ id }) => id !== seat.id);
  }

  private meddle(casino, round) {
    if (round && this.pick([true, false]))
      return this.send(casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Chance' }));
    const rules = rulesOf(this.pick(PRESET_NAMES), { maxBetsPerBox: 2, ...this.pick(MORE_RULES) });
    return casino.changeTable(this.table, { rules, sideBets: this.pick([SIDE_BETS, SIDE_BETS, []]) });
  }

  private bet(seat) {
    const bet = () => ({
      amount: this.pick([100, 250, 3000]),
      sideBets: this.pick([null, null, { [this.pick(SIDE_BET_KINDS)]: 25 }, { pairs: 7, dealer_bust: 100 }]),
      ...this.pick([{}, {}, {}, { box: 7 }, { box: 1, behind: true }]),
    });
    const stack = this.pick([null, null, null, '8S 8H 8D 8C 8S AH 8H 8D']);
    const more = { clientSeed: this.pick([null, 'seed']), cut: this.pick([null, 50]), stack };
    return this.play(seat, seat.tryBet(this.pick([[bet()], [bet()], [bet(), bet()]]), more));
  }

  /** What a move answers must be what either instance then reads from the database. */
  private async play(seat, request) {
    const { ok, body } = await this.send(request);
    if (ok)
      expect(await seat.at(this.pick([one, two])).view(body)).toEqual({
        ...body,
        events: [],
        warnings: undefined,
      });
  }

  private async send(request) {
    const response = await request;
    expect([200, 201, 204, 400, 402, 409]).toContain(response.status);
    return response;
  }
}

it.each([
  ['shared', 1],
  ['shared', 2],
  ['private', 3],
])(
  'leaves the books of a random night at a %s table in order (seed %d)',
  async (seating, seed) => {
    const table = await one.sharedTable({
      seating,
      betStep: 10,
      rules: { maxBetsPerBox: 2, ...MORE_RULES[seed] },
      sideBets: SIDE_BETS,
    });
    const players = await Promise.all(
      [3000, 8000, 50_000, 50_000, 50_000].map((balance) => one.player({ balance })),
    );
    const night = new Night(seed + Number(process.env.PITBOSS_TEST_SEED ?? 0), table, players);
    for (let steps = 0; steps < 300; steps++) await night.step();

    for (const { id, finishedAt } of await one.auditor.readAll(`/v1/rounds?tableId=${table.id}`)) {
      if (!finishedAt) await bodyOf(one.admin.post(`/v1/rounds/${id}/void`, { reason: 'Closing' }), 200);
    }
    for (const seat of night.seats) await seat.leave();

    const rounds = await one.auditor.readAll(`/v1/rounds?tableId=${table.id}`);
    expect(rounds.filter((round) => round.status === 'settled').length).toBeGreaterThan(2);
    for (const { id } of rounds) {
      const { checks } = await two.auditor.read(`/v1/rounds/${id}/replay`);
      expect(checks.filter((check) => check.result !== 'passed')).toEqual([]);
    }
    const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
    for (const { id } of players) {
      const bets = rounds.flatMap((round) => round.bets).filter((bet) => bet.playerId === id);
      const sessions = await one.auditor.readAll(`/v1/sessions?playerId=${id}`);
      const [deposit, ...entries] = await one.ledger(id);
      const [wallet] = await one.auditor.readAll(`/v1/players/${id}/wallets`);
      const net = sum(bets, 'returned') - sum(bets, 'staked');
      expect([sum(sessions, 'staked'), sum(sessions, 'returned')]).toEqual([
        sum(bets, 'staked'),
        sum(bets, 'returned'),
      ]);
      expect([sum(entries, 'amount'), wallet.balance - deposit.amount]).toEqual([net, net]);
    }
    expect((await one.reconcile()).balanced).toBe(true);
  },
  240_000,
);
