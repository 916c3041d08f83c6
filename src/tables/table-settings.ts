import { maxLiabilityOf } from '../core/engine/liability';
import { smallestBetStep } from '../core/engine/rules';
import { offerFaults } from '../core/engine/side-bets/offers';
import { PLAY_MONEY } from '../platform/built-in-currencies';
import { Problem, type FieldError } from '../platform/problems/problem';
import { checkRules } from './rules.dto';
import { warningsOf } from './table-warnings';
import type { TableSettingsDto } from './table.dto';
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
  return { ...settings, maxLiability: maxLiabilityOf(settings), warnings: warningsOf(settings) };
}
