import type { RoundTerms } from '../events';
import { Refusal } from '../refusal';
import { offerOf } from './offers';
import { listStakes, type SideStakes } from './registry';

/** Refuses the side bets of a request's bet at `index`, unless the round's terms take them all. */
export function checkSideBets({ sideBets: offers }: RoundTerms, stakes: SideStakes, index: number): void {
  for (const { kind, amount } of listStakes(stakes)) {
    const offer = offerOf(offers, kind);
    if (!offer) {
      const offered = offers?.map((other) => other.kind).join(', ');
      throw Refusal.invalid(
        `/bets/${index}/sideBets/${kind}`,
        `This round has no side bet ${kind}. Leave it out${offered ? `, or use ${offered}` : ''}.`,
      );
    }
    const { minBet, maxBet } = offer;
    if (Number.isInteger(amount) && amount >= minBet && amount <= maxBet) continue;
    const detail = `Bet from ${minBet} to ${maxBet} on ${kind}, in the currency's smallest unit.`;
    throw new Refusal('bet_out_of_limits', detail, { minBet, maxBet, betStep: 1, sideBet: kind });
  }
}
