import { isProblem } from 'pitboss/client';
import { explain, fieldOf } from '../shared/explain';
import type { Currency } from '../shared/money';
import { UnreadableAmount } from './draft';
import { LABELS } from './labels';

export function percent(value: number, decimals = 2): string {
  return `${value.toFixed(decimals).replace('-', '−')}%`;
}

/** A sentence of the service's, with the form's label in place of each name such as `maxBet`. */
export function withLabels(sentence: string): string {
  const labels: Record<string, string> = LABELS;
  return sentence.replace(/\b[a-z]+[A-Z]\w*/g, (name) => `the ${labels[name]?.toLowerCase() ?? name}`);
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
    words: `${LABELS.currency}: ${code} is unknown. Use a code such as EUR, or have it declared first.`,
    fields: ['currency'],
  };
}
