import type { Item, Rules, Table } from 'pitboss/client';
import { DEFAULT_RULES } from '../../src/core/engine/rules';
import { fromDecimal, toDecimal, type Currency } from '../shared/money';
import { AMOUNT_LABELS, TIMER_LABELS } from './labels';

type Typed = keyof typeof AMOUNT_LABELS | keyof typeof TIMER_LABELS;

/** A table as it stands in the form: what is typed is still text. */
export type Draft = Pick<Table, 'name' | 'currency' | 'seating' | 'funding' | 'status' | 'preset'> &
  Record<Typed, string> & { rules: Rules };

/** A table now, or at one version of its history. */
export type Settings = Item<'/v1/tables/{id}/changes'>['after'];

export function draftOf(table: Settings | undefined): Draft {
  if (!table) {
    const blank = { name: '', betStep: '', bettingSeconds: '', decisionSeconds: '', minRoundSeconds: '' };
    return {
      ...blank,
      currency: 'FUN',
      minBet: '5',
      maxBet: '500',
      seating: 'private',
      funding: 'pitboss',
      status: 'open',
      preset: 'standard',
      rules: DEFAULT_RULES,
    };
  }
  const { name, currency, seating, funding, status, preset, rules } = table;
  return {
    ...{ name, currency, seating, funding, status, preset, rules },
    minBet: toDecimal(table.minBet, table),
    maxBet: toDecimal(table.maxBet, table),
    betStep: toDecimal(table.betStep, table),
    bettingSeconds: String(table.bettingSeconds),
    decisionSeconds: String(table.decisionSeconds),
    minRoundSeconds: String(table.minRoundSeconds),
  };
}

export function sameDraft(a: Draft, b: Draft): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `onto`, with the edits that made `draft` out of `from`. */
export function carryOver(draft: Draft, from: Draft, onto: Draft): Draft {
  const merge = <Fields extends object>(edited: Fields, original: Fields, target: Fields): Fields => {
    const edits = Object.entries(edited).filter(([name, value]) => value !== original[name as keyof Fields]);
    return { ...target, ...Object.fromEntries(edits) };
  };
  return { ...merge(draft, from, onto), rules: merge(draft.rules, from.rules, onto.rules) };
}

/** An amount that the form cannot read, so it is never sent. */
export class UnreadableAmount extends Error {
  constructor(
    readonly field: keyof typeof AMOUNT_LABELS,
    currency: Currency,
  ) {
    const example = toDecimal(5 * 10 ** currency.currencyDecimals, currency);
    super(
      `${AMOUNT_LABELS[field]}: write an amount such as ${example}, with no more decimals and no grouping.`,
    );
  }
}

/** What both a new table and a change take. A field left empty is left to the service's default. */
export function settingsOf(draft: Draft, currency: Currency) {
  const amount = (field: keyof typeof AMOUNT_LABELS) => {
    const value = fromDecimal(draft[field], currency);
    if (value === null) throw new UnreadableAmount(field, currency);
    return value;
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
    minRoundSeconds: seconds('minRoundSeconds'),
  };
}
