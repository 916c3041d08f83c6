import { maxLiabilityOf } from '../core/engine/liability';
import { smallestBetStep, type Rules } from '../core/engine/rules';
import { offerFaults } from '../core/engine/side-bets/offers';
import { estimateHouseEdgePercent } from '../core/odds/estimate';
import { PLAY_MONEY } from '../platform/built-in-currencies';
import { Problem, type FieldError } from '../platform/problems/problem';
import { checkRules } from './rules.dto';
import type { TableSettingsDto, WarningDto } from './table.dto';
import type { Table, TableSettings } from './tables.entities';

/** Refuses settings that contradict each other. */
export function checkTable({ rules, sideBets, minBet, maxBet, betStep, mode, currency }: Table): void {
  checkRules(rules);
  const errors: FieldError[] = [];
  const expect = (field: string, holds: boolean, requirement: string) => {
    if (!holds) errors.push({ pointer: `/${field}`, detail: `${field} ${requirement}.` });
  };
  const step = smallestBetStep(rules);
  expect(
    'betStep',
    betStep % step === 0,
    `must be a multiple of ${step} where a blackjack pays ${rules.blackjackPays}, so that no payout is rounded`,
  );
  expect('minBet', minBet % betStep === 0, `must be a multiple of betStep, ${betStep}`);
  expect('maxBet', maxBet % betStep === 0, `must be a multiple of betStep, ${betStep}`);
  expect('maxBet', maxBet >= minBet, `(${maxBet}) must not be below minBet (${minBet})`);
  expect(
    'mode',
    (mode === 'sandbox') === (currency === PLAY_MONEY),
    `must be sandbox for ${PLAY_MONEY}, and live for any other currency`,
  );
  for (const { pointer, detail } of offerFaults(sideBets))
    errors.push({ pointer: `/sideBets${pointer}`, detail });
  if (errors.length > 0) throw Problem.invalidFields(errors);
}

export function settingsOf({ operatorId, createdAt, updatedAt, ...settings }: Table): TableSettings {
  return { ...settings, createdAt: createdAt.toISOString(), updatedAt: updatedAt.toISOString() };
}

export function viewSettings(settings: TableSettings): TableSettingsDto {
  return { ...settings, maxLiability: maxLiabilityOf(settings), warnings: warningsOf(settings.rules) };
}

function warningsOf(rules: Rules): WarningDto[] {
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
