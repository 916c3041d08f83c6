import type { Casino } from '../../support/casino';
import type { Seat } from '../../support/seat';

/** Gives the server that takes the next step. */
export type Next = () => Casino;

/** Plays one of the worked rounds at a table of its own. */
export async function playScenario({ rules, players, bets, stack, moves }, next: Next) {
  const table = await (players.length > 1 ? next().sharedTable({ rules }) : next().table({ rules }));
  const seats = {};
  for (const player of players) seats[player] = await next().sit(table);
  let round;
  for (const player of players) {
    const own = bets.filter((bet) => bet.player === player).map(({ player, ...bet }) => bet);
    round = await seats[player].at(next()).deal(stack, own);
  }
  for (const { player, type, amount, illegal } of moves) {
    if (!illegal) round = await seats[player].at(next()).act(round, type, amount);
  }
  return { round, seats: Object.values<Seat>(seats) };
}

/** Leaves nothing to chance, and draws many cards. The fixtures hold its results, so it must not change. */
function choose({ actions, box, hand }, round) {
  const { total } = round.boxes
    .find((each) => each.box === box)
    .hands.find((each) => each.hand === (hand ?? 1));
  const wanted = ['insure', 'follow', 'split', total <= 11 && 'double', total < 17 && 'hit', 'stand'];
  return wanted.find((action) => actions.includes(action));
}

/** Answers every decision of a round, until it has ended. */
export async function playOut(round, seats: Seat[], next: Next) {
  while (round.decisions.length > 0) {
    const seat = seats.find((each) => each.decisionIn(round)).at(next());
    const view = await seat.view(round);
    round = await seat.act(view, choose(seat.decisionIn(view), view));
  }
  return round;
}

/** A whole round in which each seat bets. */
export async function playRound(seats: Seat[], next: Next) {
  let round;
  for (const seat of seats) round = await seat.at(next()).bet(1000, { clientSeed: 'one more round' });
  return playOut(round, seats, next);
}
