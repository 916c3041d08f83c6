import { isProblem } from 'pitboss/client';
import { explain, fieldOf } from '../shared/explain';
import type { Currency } from '../shared/money';
import { AMOUNT_LABELS, TIMER_LABELS, UnreadableAmount } from './draft';
import { RULE_LABELS } from './rule-fields';

/** The form's label for each field of the API. */
export const LABELS: Record<string, string> = {
  name: 'Name',
  ...AMOUNT_LABELS,
  ...TIMER_LABELS,
  ...RULE_LABELS,
};

/** A sentence of the service's, with the form's label in place of each name such as `maxBet`. */
export function withLabels(sentence: string): string {
  return sentence.replace(/\b[a-z]+[A-Z]\w*/g, (name) => `the ${LABELS[name]?.toLowerCase() ?? name}`);
}

/** Why a save was not made. */
export interface Refusal {
  words: string;
  /** The names of the fields at fault. */
  fields: string[];
}

export function refusalOf(error: unknown, currency?: Currency): Refusal {
  const words = explain(error, { currency, labels: LABELS });
  if (error instanceof UnreadableAmount) return { words, fields: [error.field] };
  const faults = (isProblem(error) && error.problem.errors) || [];
  return { words, fields: faults.map(({ pointer }) => fieldOf(pointer)) };
}

export function unknownCurrency(code: string): Refusal {
  return {
    words: `Currency: ${code} is unknown. Use a code such as EUR, or have it declared first.`,
    fields: ['currency'],
  };
}
