import { linesOf, SIDE_BET_KINDS, type SideBetKind } from '../../../src/core/engine/side-bets/registry';
import { fromDecimal, money, type Currency } from '../../shared/money';
import { inWords, RULE_LABELS } from '../../shared/rule-labels';
import { lineName, sideBetTitle } from '../../words';
import type { Draft } from './draft';
import { AMOUNT_LABELS, LABELS, TIMER_LABELS } from './labels';

interface Difference {
  label: string;
  before: string;
  after: string;
}

/** The settings that differ in meaning. `2` and `2.00` are one amount. */
export function differences(before: Draft, after: Draft, currency: Currency): Difference[] {
  const old = wordsOf(before, currency);
  return [...wordsOf(after, currency)]
    .filter(([label, value]) => old.get(label) !== value)
    .map(([label, value]) => ({ label, before: old.get(label) ?? 'none', after: value }));
}

export function Differences({ of }: { of: Difference[] }) {
  if (of.length === 0) return null;
  return (
    <ul class="differences">
      {of.map(({ label, before, after }) => (
        <li key={label}>
          {label}: <bdi class="muted">{before}</bdi> →{' '}
          <bdi>
            <b>{after}</b>
          </bdi>
        </li>
      ))}
    </ul>
  );
}

/** Every setting that can change, by its label. */
function wordsOf(draft: Draft, currency: Currency): Map<string, string> {
  const each = <Name extends string>(labels: Record<Name, string>, say: (name: Name) => string) =>
    (Object.keys(labels) as Name[]).map((name) => [labels[name], say(name)] as const);
  const amount = (text: string) => {
    const value = fromDecimal(text, currency);
    return value === null ? text : money(value, currency);
  };
  const sideBet = (kind: SideBetKind): (readonly [string, string])[] => {
    const [title, side] = [sideBetTitle(kind), draft.sideBets[kind]];
    if (!side) return [[`Side bet ${title}`, 'none']];
    return [
      [`Side bet ${title}`, `${amount(side.minBet)} to ${amount(side.maxBet)}`],
      ...linesOf(kind).map(
        (line) => [`${title}, ${lineName(line).toLowerCase()}`, `${Number(side[line])} to 1`] as const,
      ),
    ];
  };
  return new Map([
    ...each({ name: LABELS.name, status: LABELS.status }, (name) => draft[name]),
    ...each(TIMER_LABELS, (name) => draft[name] && String(Number(draft[name]))),
    ...each(AMOUNT_LABELS, (name) => amount(draft[name])),
    ...each(RULE_LABELS, (name) => inWords(draft.rules[name])),
    ...SIDE_BET_KINDS.flatMap(sideBet),
  ]);
}
