import type { Rules, Table } from 'pitboss/client';
import { DEFAULT_RULES } from '../../src/core/engine/rules';
import { fromDecimal, toDecimal, type Currency } from '../shared/money';

export const AMOUNT_LABELS = { minBet: 'Minimum bet', maxBet: 'Maximum bet', betStep: 'Bet step' } as const;
export const TIMER_LABELS = {
  bettingSeconds: 'Seconds to bet',
  decisionSeconds: 'Seconds to decide',
} as const;

type Typed = keyof typeof AMOUNT_LABELS | keyof typeof TIMER_LABELS;

/** A table as it stands in the form: what is typed is still text. */
export type Draft = Pick<Table, 'name' | 'currency' | 'seating' | 'status' | 'preset'> &
  Record<Typed, string> & { rules: Rules };

export function draftOf(table: Table | undefined): Draft {
  if (!table) {
    const blank = { name: '', betStep: '', bettingSeconds: '', decisionSeconds: '' };
    return {
      ...blank,
      currency: 'FUN',
      minBet: '5',
      maxBet: '500',
      seating: 'private',
      status: 'open',
      preset: 'standard',
      rules: DEFAULT_RULES,
    };
  }
  const { name, currency, seating, status, preset, rules } = table;
  return {
    ...{ name, currency, seating, status, preset, rules },
    minBet: toDecimal(table.minBet, table),
    maxBet: toDecimal(table.maxBet, table),
    betStep: toDecimal(table.betStep, table),
    bettingSeconds: String(table.bettingSeconds),
    decisionSeconds: String(table.decisionSeconds),
  };
}

/** What both a new table and a change take. A field left empty is left to the service's default. */
export function settingsOf(draft: Draft, currency: Currency) {
  const amount = (field: keyof typeof AMOUNT_LABELS) => {
    const value = fromDecimal(draft[field], currency);
    if (value !== null) return value;
    const example = toDecimal(5 * 10 ** currency.currencyDecimals, currency);
    throw new Error(
      `${AMOUNT_LABELS[field]}: write an amount such as ${example}, with no more decimals and no grouping.`,
    );
  };
  const seconds = (field: keyof typeof TIMER_LABELS) => (draft[field] ? Number(draft[field]) : undefined);
  return {
    name: draft.name,
    rules: draft.rules,
    minBet: amount('minBet'),
    maxBet: amount('maxBet'),
    betStep: draft.betStep ? amount('betStep') : undefined,
    bettingSeconds: seconds('bettingSeconds'),
    decisionSeconds: seconds('decisionSeconds'),
  };
}
