import fixture from '../fixtures/scenarios.json';

/** The worked rounds, with each action read: 'a !insure 200' is a move of player a that must be refused. */
export const SCENARIOS = fixture.scenarios.map((scenario) => ({
  ...scenario,
  players: [...new Set(scenario.bets.map((bet) => bet.player))],
  moves: scenario.actions.map((text) => {
    const [, player, bang, type, amount] = /^(\w) (!?)(\w+) ?(\d+)?$/.exec(text);
    return { player, type, illegal: bang === '!', amount: amount && Number(amount) };
  }),
}));

/** A finished round must have used the scenario's cards exactly, and paid as it says. */
export function expectResultOf(scenario, round, events) {
  const bets = scenario.bets.map(({ box, amount }) =>
    round.bets.find((bet) => bet.box === box && bet.amount === amount),
  );
  const faces = events.filter((event) => event.card).sort((a, b) => a.shoePosition - b.shoePosition);
  expect({
    status: round.status,
    stack: faces.map((event) => event.card).join(' '),
    dealerCards: round.dealer.cards.length,
    net: bets.map((bet) => bet.returned - bet.staked),
    outcomes: bets.map((bet) => bet.hands.map((hand) => hand.outcome)),
  }).toEqual({
    status: 'settled',
    stack: scenario.stack,
    dealerCards: scenario.dealerCards,
    net: scenario.net,
    outcomes: scenario.outcomes,
  });
}
