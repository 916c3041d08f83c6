import { isProblem, type Problem } from 'pitboss/client';
import { MOST_AMOUNT } from '../../../src/core/shapes';
import { explain, explainField, fieldOf } from '../../shared/explain';
import { money, type Currency } from '../../shared/money';
import { sideBetTitle, words } from '../../words';
import { UnreadableAmount, type Draft } from './draft';
import { LABELS, SIDE_LIMIT_LABELS } from './labels';

/** A sentence of the service's, with the form's label in place of each name such as `maxBet`, and a side bet's title for its kind. */
export function withLabels(sentence: string, sideBet?: string): string {
  const labels: Record<string, string> = sideBet ? SIDE_LIMIT_LABELS : LABELS;
  const labelled = sentence.replace(
    /(\bits )?\b([a-z]+[A-Z]\w*)/g,
    (_, its: string | undefined, name: string) => `${its ?? 'the '}${labels[name]?.toLowerCase() ?? name}`,
  );
  return sideBet ? labelled.replace(sideBet, sideBetTitle(sideBet)) : labelled;
}

/** Why a save was not made. */
export interface Refusal {
  words: string;
  /** The names of the fields at fault. A side bet's begin with its kind, as in `pairs/maxBet`. */
  fields: string[];
}

export function refusalOf(error: unknown, currency: Currency | undefined, draft: Draft): Refusal {
  if (error instanceof UnreadableAmount) return { words: error.message, fields: [error.field] };
  const faults = (isProblem(error, 'invalid_request') && error.problem.errors) || [];
  if (faults.length === 0) return { words: explain(error, { currency, labels: LABELS }), fields: [] };
  const told = faults.map((fault) => tell(fault, currency, Object.keys(draft.sideBets)));
  return {
    words: [...new Set(told.map(({ sentence }) => sentence))].join(' '),
    fields: told.map(({ field }) => field),
  };
}

/** `kinds` are the side bets in the order that they were sent. */
function tell(
  fault: NonNullable<Problem['errors']>[number],
  currency: Currency | undefined,
  kinds: string[],
) {
  const field = fieldOf(fault.pointer);
  const kind = kinds[Number(/^\/sideBets\/(\d+)/.exec(fault.pointer)?.[1])];
  if (!kind) return { field, sentence: explainField(fault, { currency, labels: LABELS }) };
  const labels = { ...SIDE_LIMIT_LABELS, ...words.sideBets.lines };
  const sentence =
    field === 'pays' && currency
      ? withLabels(fault.detail, kind).replace(String(MOST_AMOUNT), money(MOST_AMOUNT, currency))
      : `${sideBetTitle(kind)}: ${explainField(fault, { currency, labels })}`;
  return { field: `${kind}/${field}`, sentence };
}

export function unknownCurrency(code: string): Refusal {
  return {
    words: `${LABELS.currency}: ${code} is unknown. Use a code such as EUR, or have it declared first.`,
    fields: ['currency'],
  };
}
