import { Chance } from '../../bench/support/chance';
import { MOST_BACKLOG } from '../../src/rollups/backlog';
import { rollUp as rollUpStep } from '../../src/rollups/roll-up';
import { Roller } from '../../src/rollups/roller';
import { Database } from '../../src/platform/database/database';
import { periodAt } from '../../src/protection/calendar';
import { bodyOf, describeOnServer, Seat, useCasino, useOwnWallet, useTwin, waitFor } from '../support';
import {
  addRounds,
  checkRandomReport,
  revenue,
  rollUp,
  SEED,
  setZone,
  stopRoller,
  writeRounds,
} from './support';

const DAY_MS = 86_400_000;
const BETTING_SECONDS = 300;
const SIDE_BETS = ['pairs', 'dealer_bust'].map((kind) => ({ kind, minBet: 1, maxBet: 500 }));

/** Drops the sums, and sets their place back as if a long history lay before the log. */
async function fallFarBehind(casino) {
  await casino.sql('TRUNCATE rollup_progress, rollup_minutes, table_totals, player_totals');
  await casino.write('INSERT INTO rollup_progress SELECT id, $1, time_zone FROM operators', [-MOST_BACKLOG]);
}

describe('the revenue of random play', () => {
  const casino = useCasino({ PITBOSS_SESSION_IDLE_SECONDS: '7200' });
  const wallet = useOwnWallet(casino);
  const chance = new Chance(SEED);
  const seen = new Set();
  const midnights = [];

  /** The next day in a zone that is not 24 hours long. */
  function nextChangeOfClocks(timeZone: string) {
    for (
      let day = periodAt('day', timeZone, casino.now() + 2 * DAY_MS);
      ;
      day = periodAt('day', timeZone, day.toMs)
    )
      if (day.toMs - day.fromMs !== DAY_MS) return day;
  }

  /** One round at a shared table. `meanwhile` runs between its bets and its end. */
  async function playRound([ada, bob, eve]: Seat[], meanwhile) {
    const bet = (seat, place) => {
      const sideBets = chance.pick([
        undefined,
        { pairs: chance.between(1, 99) },
        { pairs: 7, dealer_bust: 31 },
      ]);
      const stack = chance.pick([undefined, undefined, '8S 8H AD 8C 8D']);
      return seat.bet({ amount: 10 * chance.between(10, 99), sideBets, ...place }, { ready: false, stack });
    };
    let round = await bet(ada, { box: 1 });
    if (chance.percent(70)) await bet(bob, { box: 1, behind: true });
    if (chance.percent(50)) await bet(eve, { box: 3 });
    // A seat with no bet has nothing to take back, and that is no matter.
    if (chance.percent(50)) await chance.pick([ada, bob, eve]).delete(`/v1/rounds/${round.id}/bets`);
    await meanwhile();
    for (const seat of [ada, bob, eve]) {
      const { status, bets } = await ada.view(round);
      if (status === 'betting' && bets.some(({ sessionId }) => sessionId === seat.id)) await seat.bet([]);
    }
    // The deal waits for a seat without a bet until the time is up.
    if ((await ada.view(round)).status === 'betting') {
      await casino.passTime(BETTING_SECONDS);
      await waitFor('the deal', async () => (await ada.view(round)).status !== 'betting');
    }
    while (!(round = await ada.view(round)).finishedAt) {
      const seat = [ada, bob, eve].find((each) => each.decisionIn(round));
      if (chance.percent(8))
        await bodyOf(casino.admin.post(`/v1/rounds/${round.id}/void`, { reason: 'Chance' }), 200);
      else await seat.act(round, chance.pick(seat.decisionIn(await seat.view(round)).actions));
    }
  }

  /** What each player staked and got back in each round, by their ledger entries, or by the calls that the wallet got. */
  async function playsOf(players) {
    await wallet.paidUp();
    const flows = wallet.calls
      .filter(({ type }) => type === 'debit' || type === 'credit')
      .map(({ type, body }) => ({ ...body, amount: type === 'debit' ? -body.amount : body.amount }));
    for (const { id } of players)
      flows.push(...(await casino.ledger(id)).map((entry) => ({ ...entry, playerId: id })));
    const plays = [];
    for (const round of await casino.auditor.readAll('/v1/rounds')) {
      const { id: roundId, tableId, currency, createdAt, finishedAt, status, bets } = round;
      const withdrawn = (await casino.events(round)).filter(({ type }) => type === 'bet_withdrawn');
      for (const { id: playerId, sessionIds } of players) {
        const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
        const amounts = flows
          .filter((flow) => flow.roundId === roundId && flow.playerId === playerId)
          .map(({ amount }) => amount);
        const own = withdrawn.filter(({ sessionId }) => sessionIds.includes(sessionId));
        const takenBack = sum(
          own.flatMap(({ amount, sideBets = {} }) => [amount, ...Object.values(sideBets)]),
        );
        const staked = -sum(amounts.filter((amount) => amount < 0)) - takenBack;
        const returned = sum(amounts.filter((amount) => amount > 0)) - takenBack;
        const isVoid = status === 'void';
        if (staked > 0)
          plays.push({
            roundId,
            tableId,
            currency,
            playerId,
            at: Date.parse(finishedAt),
            isVoid,
            staked,
            returned,
          });
        const cases = {
          'taken back with side bets': own.some(({ sideBets }) => sideBets),
          void: isVoid && staked > 0,
          behind: bets.some(({ behind }) => behind),
          'across midnight': midnights.some(
            (ms) => Date.parse(createdAt) < ms && ms < Date.parse(finishedAt),
          ),
        };
        for (const [name, happened] of Object.entries(cases)) if (happened) seen.add(name);
      }
    }
    return plays;
  }

  it('adds up to the ledger entries, or the debits and credits, of the rounds that finished in any period', async () => {
    await stopRoller(casino);
    const terms = {
      bettingSeconds: BETTING_SECONDS,
      betStep: 10,
      sideBets: SIDE_BETS,
      rules: { maxBetsPerBox: 2, surrender: 'late' },
    };
    const tables = [await casino.sharedTable(terms), await wallet.sharedTable(terms)];
    const players = [];
    for (let count = 0; count < 3; count++) {
      players.push({ ...(await wallet.player(10 ** 7)), sessionIds: [] });
      await bodyOf(casino.tryTransfer(players.at(-1), { amount: 10 ** 7 }), 201);
    }

    for (const timeZone of ['Europe/Malta', 'Australia/Lord_Howe', 'Pacific/Chatham']) {
      await setZone(casino, timeZone);
      const { fromMs, toMs } = nextChangeOfClocks(timeZone);
      const first = chance.between(0, 1);
      for (const [midnight, table] of [
        [fromMs, tables[first]],
        [toMs, tables[1 - first]],
      ]) {
        midnights.push(midnight);
        await casino.passTime((midnight - casino.now()) / 1000 - 1200);
        const seats = [];
        for (const player of players) {
          const trySit =
            table.funding === 'operator' ? wallet.trySit(table, player) : casino.trySit(table, player);
          seats.push(new Seat(casino, await bodyOf(trySit, 201)));
          player.sessionIds.push(seats.at(-1).id);
        }
        for (let round = 0; round < 7; round++) {
          // The fourth round opens a minute before midnight, and ends after it.
          if (round === 3) await casino.passTime((midnight - casino.now()) / 1000 - 60);
          await playRound(seats, () => round === 3 && casino.passTime(90));
          if (chance.percent(25)) await rollUp(casino, 1);
        }
        await wallet.paidUp();
        for (const seat of seats) await seat.leave();
      }
      const plays = await playsOf(players);
      for (const steps of [0, Infinity]) {
        await rollUp(casino, steps);
        for (let times = 0; times < 10; times++) await checkRandomReport(casino, chance, plays, timeZone);
      }
    }
    // Far behind, as after an upgrade, the reports search the rounds in another way.
    const rtp = async () => (await casino.auditor.read('/v1/reports/rtp')).data;
    const [plays, rolledUp] = [await playsOf(players), await rtp()];
    await fallFarBehind(casino);
    for (let times = 0; times < 10; times++)
      await checkRandomReport(casino, chance, plays, 'Pacific/Chatham');
    expect(await rtp()).toEqual(rolledUp);

    expect([...seen].sort()).toEqual(['across midnight', 'behind', 'taken back with side bets', 'void']);
  }, 600_000);
});

describeOnServer('the roll-up', () => {
  const casino = useCasino();
  const twin = useTwin(casino);
  const chance = new Chance(SEED, 1);
  const plays = [];
  let table;

  beforeAll(async () => {
    await Promise.all([casino, twin].map(stopRoller));
    table = await casino.table();
  });

  async function playMore() {
    const more = Array.from({ length: 40 }, (_, n) => ({
      roundId: plays.length + n,
      tableId: table.id,
      currency: 'FUN',
      playerId: `ply_${n % 3}`,
      at: Date.UTC(2025, 0, 1) + 1000 * chance.between(0, 300_000),
      staked: chance.between(1, 999),
      returned: chance.between(0, 999),
    }));
    plays.push(...more);
    await addRounds(casino, more);
    await rollUp(casino, 0);
  }

  const check = async () => {
    for (const instance of [casino, twin]) await checkRandomReport(instance, chance, plays, 'UTC');
  };

  it('counts each round once when instances race, and reports are read meanwhile', async () => {
    for (let times = 0; times < 8; times++) {
      await playMore();
      await Promise.all([check(), ...[casino, twin, casino].map(({ app }) => app.get(Roller).step())]);
    }
    await check();
  });

  it('leaves nothing of a step that is not committed', async () => {
    await playMore();
    const crash = casino.app.get(Database).plainTransaction(async (tx) => {
      await rollUpStep(tx, (await revenue(twin)).operatorId);
      await check();
      await tx.query('SELECT pg_terminate_backend(pg_backend_pid())');
    }, 60_000);
    await expect(crash).rejects.toMatchObject({ code: 'unavailable' });
    await rollUp(twin);
    await check();
  });

  it('is passed over while it is far behind, as after an upgrade, and then catches up', async () => {
    await playMore();
    await fallFarBehind(casino);
    const figures = async () => [
      (await casino.auditor.read('/v1/reports/rtp?from=2025-01-02')).data,
      (await casino.auditor.read('/v1/audit/reconciliation?from=2025-01-02T00:00:10Z&to=2025-01-03')).checked,
    ];
    const whileBehind = await figures();
    expect(whileBehind[0][0].rounds).toBe(plays.filter(({ at }) => at >= Date.UTC(2025, 0, 2)).length);
    await check();
    await rollUp(casino);
    await check();
    expect(await figures()).toEqual(whileBehind);
  }, 240_000);
});

describe('a report of many rows', () => {
  const casino = useCasino();

  it('comes in pages, and whole as CSV', async () => {
    const rows = 20_001;
    const ofPlayers = `SELECT $1::text AS table_id, 'ply_' || n AS player_id, now() AS at, n AS staked, 0 AS returned
      FROM generate_series(1, ${rows}) AS n`;
    await writeRounds(casino, ofPlayers, [(await casino.table()).id]);
    await rollUp(casino);
    const page = await revenue(casino, { groupBy: 'player' });
    expect([page.data.length, page.nextCursor]).toEqual([10_000, expect.any(String)]);
    const lines = (await casino.download('/v1/reports/revenue.csv?groupBy=player'))
      .trim()
      .split('\n')
      .slice(1);
    const staked = lines.reduce((sum, line) => sum + Number(line.split(',')[7]), 0);
    expect([lines.length, staked]).toEqual([rows, (rows * (rows + 1)) / 2]);
  }, 240_000);
});
