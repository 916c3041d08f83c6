import { Felt, refusalOf, shoeOf } from '../../../test/support/felt';
import { expectResultOf, SCENARIOS } from '../../../test/support/scenarios';

it.each(SCENARIOS)('$name', (scenario) => {
  const seating = scenario.players.length > 1 ? 'shared' : 'private';
  const felt = new Felt(shoeOf(scenario.stack), { rules: scenario.rules, seating });
  for (const { player, ...bet } of scenario.bets) felt.bet(player, bet);
  felt.deal();
  for (const { player, type, illegal, amount } of scenario.moves) {
    const refusal = refusalOf(() => felt.act(player, type, amount));
    expect(refusal?.code).toBe(illegal ? 'illegal_action' : undefined);
  }
  expectResultOf(scenario, felt.view(), felt.events);
});
