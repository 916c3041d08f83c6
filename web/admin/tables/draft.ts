import type { Item, Rules, Table } from 'pitboss/client';
import { DEFAULT_RULES } from '../../../src/core/engine/rules';
import { fromDecimal, toDecimal, type Currency } from '../../shared/money';
import { sideBetTitle } from '../../words';
import { AMOUNT_LABELS, SIDE_LIMIT_LABELS, TIMER_LABELS } from './labels';
import { listOf, readPays, sideBetDraftsOf, type SideBetDrafts } from './side-bet-draft';

type Typed = keyof typeof AMOUNT_LABELS | keyof typeof TIMER_LABELS;

/** A table as it stands in the form: what is typed is still text. */
export type Draft = Pick<Table, 'name' | 'currency' | 'seating' | 'funding' | 'status' | 'preset'> &
  Record<Typed, string> & { rules: Rules; sideBets: SideBetDrafts };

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
      sideBets: {},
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
    sideBets: sideBetDraftsOf(table.sideBets, table),
  };
}

export const codeOf = (draft: Draft) => draft.currency.trim().toUpperCase();

export function sameDraft(a: Draft, b: Draft): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `onto`, with the edits that made `draft` out of `from`. */
export function carryOver(draft: Draft, from: Draft, onto: Draft): Draft {
  return {
    ...merge(draft, from, onto),
    rules: merge(draft.rules, from.rules, onto.rules),
    sideBets: mergeSideBets(draft.sideBets, from.sideBets, onto.sideBets),
  };
}

function merge<Fields extends object>(edited: Fields, original: Fields, target: Fields): Fields {
  const edits = Object.entries(edited).filter(([name, value]) => value !== original[name as keyof Fields]);
  return { ...target, ...Object.fromEntries(edits) };
}

/** A side bet that somebody else has removed comes back only if it was edited here. */
function mergeSideBets(edited: SideBetDrafts, original: SideBetDrafts, target: SideBetDrafts): SideBetDrafts {
  const merged = { ...target };
  for (const [kind] of listOf(original)) if (!edited[kind]) delete merged[kind];
  for (const [kind, side] of listOf(edited)) {
    const [was, is] = [original[kind], target[kind]];
    if (JSON.stringify(side) !== JSON.stringify(was)) merged[kind] = was && is ? merge(side, was, is) : side;
  }
  return merged;
}

/** An amount that the form cannot read, so it is never sent. */
export class UnreadableAmount extends Error {
  constructor(
    readonly field: string,
    label: string,
    currency: Currency,
  ) {
    const example = toDecimal(5 * 10 ** currency.currencyDecimals, currency);
    super(`${label}: write an amount such as ${example}, with no more decimals and no grouping.`);
  }
}

/** What both a new table and a change take. A field left empty is left to the service's default. */
export function settingsOf(draft: Draft, currency: Currency) {
  const read = (text: string, field: string, label: string) => {
    const value = fromDecimal(text, currency);
    if (value === null) throw new UnreadableAmount(field, label, currency);
    return value;
  };
  const amount = (field: keyof typeof AMOUNT_LABELS) => read(draft[field], field, AMOUNT_LABELS[field]);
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
    sideBets: listOf(draft.sideBets).map(([kind, side]) => {
      const limit = (field: keyof typeof SIDE_LIMIT_LABELS) =>
        read(
          side[field],
          `${kind}/${field}`,
          `${sideBetTitle(kind)}, ${SIDE_LIMIT_LABELS[field].toLowerCase()}`,
        );
      return { kind, minBet: limit('minBet'), maxBet: limit('maxBet'), pays: readPays(kind, side) };
    }),
  };
}
