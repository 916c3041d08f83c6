import { waitFor } from '../../../bench/support/processes';
import type { Casino } from '../../support/casino';
import { bodyOf } from '../../support/client';
import { SCENARIOS } from '../../support/scenarios';
import { Seat } from '../../support/seat';
import { playOut, playRound, playScenario } from './play';

/** Shorter than a session's idle time, and far longer than a test. */
const TIMERS = { bettingSeconds: 1200, decisionSeconds: 1200 };

/** As few of the worked rounds as show each of their rules, actions and outcomes. */
function variedScenarios() {
  const seen = new Set();
  return SCENARIOS.filter(({ rules, moves, outcomes }) => {
    const before = seen.size;
    const actions = moves.filter((move) => !move.illegal).map((move) => move.type);
    for (const trait of [...Object.keys(rules), ...actions, ...outcomes.flat()]) seen.add(trait);
    return seen.size > before;
  });
}

/** Ended rounds and sessions, and the rest of an operator's day. */
export async function playFinishedGames(casino: Casino) {
  for (const scenario of variedScenarios()) {
    const { seats } = await playScenario(scenario, () => casino);
    await seats[0].leave();
  }

  await bodyOf(casino.admin.put('/v1/currencies/GOLD', { decimals: 0 }), 201);
  const table = await casino.table({ name: 'Salle privée ♠ "1"', currency: 'GOLD', preset: 'reno' });
  const seat = await casino.sit(table, { displayName: "Zoë \\ O'Neil, 李" });
  for (let count = 0; count < 6; count++) await playRound([seat], () => casino);
  await casino.changeTable(table, { minBet: 200, rules: { decks: 2 } });
  await playRound([seat], () => casino);
  await casino.changeTable(table, { status: 'closed' });
  await bodyOf(
    casino.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', currency: 'GOLD', amount: 7 }),
    201,
  );
  await bodyOf(casino.admin.patch(`/v1/players/${seat.playerId}`, { status: 'blocked' }), 200);

  const unlucky = await casino.sit();
  const voided = await unlucky.deal('TS 9H 6D 9C');
  await bodyOf(casino.admin.post(`/v1/rounds/${voided.id}/void`, { reason: 'A test' }), 200);

  const [shy] = await casino.sitMany(await casino.sharedTable(), 2);
  await shy.delete(`/v1/rounds/${(await shy.bet()).id}/bets`).expect(200);

  const slow = await casino.sit(await casino.table({ decisionSeconds: 1 }));
  const { id } = await slow.deal('TS 9H KD 9C');
  await waitFor('the time-out', async () => (await slow.view({ id })).status === 'settled');
}

/** Leaves rounds open, and gives each game's name, round and sessions. */
export async function leaveGamesOpen(casino: Casino) {
  const games = [];
  const open = async (name: string, settings, players: number, play) => {
    const seats = await casino.sitMany(await casino.table({ ...TIMERS, name, ...settings }), players);
    const round = await play(...seats);
    games.push({ name, roundId: round.id, sessions: seats.map((seat) => seat.session) });
  };
  const shared = { seating: 'shared', rules: { maxBetsPerBox: 3 } };

  await open('private, after a split', {}, 1, async (a) => a.act(await a.deal('8S 7H 8D TC 3S'), 'split'));
  await open('private, asked for insurance', {}, 1, (a) => a.deal('TS AH 4D 7C'));
  await open('private, a running shoe', { preset: 'las-vegas', currency: 'USD' }, 1, async (a) => {
    for (let count = 0; count < 3; count++) await playRound([a], () => casino);
    let round;
    do round = await a.bet();
    while (round.status !== 'playing');
    return round;
  });
  await open('shared, betting', shared, 2, (a) => a.bet(1000, { clientSeed: 'first' }));
  await open('shared, asked to follow a double', shared, 2, async (a, b) => {
    await a.deal('5S 6H 6D TC', { amount: 1000, box: 2 });
    return a.act(await b.bet({ amount: 500, box: 2, behind: true }), 'double');
  });
  await open('shared, face down', { seating: 'shared', preset: 'single-deck-6-5' }, 2, async (a, b) => {
    await a.deal('2S 4D 9H 3C 5D TC 2H');
    return a.act(await b.bet(), 'hit');
  });
  return games;
}

/**
 * Plays the open rounds to their end, and one more from the running shoe. The seeds are stored already, so
 * every version must deal the same cards and pay the same money.
 */
export async function playOn(casino: Casino, games) {
  const results = {};
  for (const { name, roundId, sessions } of games) {
    const seats = sessions.map((session) => new Seat(casino, session));
    let round = await seats[0].view({ id: roundId });
    if (round.status === 'betting') round = await seats[1].bet(2000, { clientSeed: 'second' });
    const rounds = [await playOut(round, seats, () => casino)];
    if (name.includes('running shoe')) rounds.push(await playRound(seats, () => casino));
    results[name] = {
      rounds: rounds.map(({ status, shoeId, dealer, boxes, bets }) => {
        return { status, shoeId, dealer, boxes, stakes: bets.map((bet) => bet.hands) };
      }),
      balances: await Promise.all(seats.map((seat) => seat.balance())),
    };
  }
  return results;
}
