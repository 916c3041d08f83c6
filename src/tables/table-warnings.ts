import type { Rules } from '../core/engine/rules';
import type { SideBetOffer } from '../core/engine/side-bets/offers';
import { estimateHouseEdgePercent } from '../core/odds/estimate';
import { sideBetOdds } from '../core/odds/side-bet-odds';
import { toSixPlaces } from '../core/odds/table-odds';
import type { WarningDto } from './table.dto';
import type { TableSettings } from './tables.entities';

/** Test labs ask for at least this return. The main game gives far more under any rules. */
const LEAST_RETURN_PERCENT = 75;

/** How players could beat a table, or get too little from it. Every table in a list is asked, so nothing here waits for the analyser. */
export function warningsOf({ rules, sideBets }: TableSettings): WarningDto[] {
  return [...mainGameWarnings(rules), ...sideBets.flatMap((offer) => sideBetWarnings(offer, rules))];
}

function mainGameWarnings(rules: Rules): WarningDto[] {
  const warnings: WarningDto[] = [];
  if (rules.dealing !== 'machine') {
    const detail =
      'The shoe is dealt on from round to round, so a card counter can beat this table. Set dealing to machine, or keep maxBet close to minBet.';
    warnings.push({ code: 'countable_shoe', detail });
  }
  const edgePercent = estimateHouseEdgePercent(rules);
  if (edgePercent < 0) {
    const detail = `With the best play these rules favour the player, by an estimated ${(-edgePercent).toFixed(2)}% of each bet. Add decks, or tighten a rule.`;
    warnings.push({ code: 'player_advantage', detail });
  }
  return warnings;
}

function sideBetWarnings(offer: SideBetOffer, rules: Rules): WarningDto[] {
  const sideBet = offer.kind;
  const warnings: WarningDto[] = [];
  if (rules.dealing !== 'machine') {
    const detail = `The shoe is dealt on, so a card counter can place the side bet ${sideBet} only when it favours them. Set dealing to machine, or keep its maxBet low.`;
    warnings.push({ code: 'countable_shoe', detail, sideBet });
  }
  const edgePercent = toSixPlaces(sideBetOdds(offer, rules).houseEdgePercent);
  if (edgePercent < 0) {
    const detail = `The side bet ${sideBet} favours the player, by ${(-edgePercent).toFixed(2)}% of each stake. Lower its pays.`;
    warnings.push({ code: 'player_advantage', detail, sideBet });
  }
  if (100 - edgePercent < LEAST_RETURN_PERCENT) {
    const detail = `The side bet ${sideBet} returns ${(100 - edgePercent).toFixed(2)}% of each stake, and regulators often ask for at least ${LEAST_RETURN_PERCENT}%. Raise its pays, or add decks.`;
    warnings.push({ code: 'low_return', detail, sideBet });
  }
  return warnings;
}
