import { bodyOf, refused, useCasino } from './support';
import { expectResultOf, SCENARIOS } from './support/scenarios';

const casino = useCasino();

it.each(SCENARIOS)('$name', async (scenario) => {
  const { rules, players, stack } = scenario;
  const table = await (players.length > 1 ? casino.sharedTable({ rules }) : casino.table({ rules }));
  const seats = {};
  for (const player of players) seats[player] = await casino.sit(table);

  let round;
  for (const player of players) {
    const bets = scenario.bets.filter((bet) => bet.player === player).map(({ player, ...bet }) => bet);
    round = await seats[player].deal(stack, bets);
  }
  for (const { player, type, illegal, amount } of scenario.moves) {
    const seat = seats[player];
    const before = await seat.view(round);
    const { actions } = seat.decisionIn(before);
    expect(actions.includes(type)).toBe(!illegal);
    if (illegal) {
      expect(await refused(seat.tryAct(round, type, amount), 409, 'illegal_action')).toMatchObject({
        actions,
      });
      expect(await seat.view(round)).toEqual(before);
    } else {
      round = await bodyOf(seat.tryAct(round, type, amount), 201);
    }
  }

  expectResultOf(scenario, round, await casino.events(round));
  for (const player of players) {
    const net = scenario.net.reduce(
      (sum, won, index) => sum + (scenario.bets[index].player === player ? won : 0),
      0,
    );
    const { balance, staked, returned } = await seats[player].read(`/v1/sessions/${seats[player].id}`);
    expect([balance - 100_000, returned - staked]).toEqual([net, net]);
  }
});
