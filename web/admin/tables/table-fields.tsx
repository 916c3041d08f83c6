import type { Item } from 'pitboss/client';
import { Field } from '../../shared/page';
import { codeOf, type Draft } from './draft';
import { FUNDING_WORDS, LABELS } from './labels';
import { RuleFields } from './rule-fields';
import { SideBetFields } from './side-bet-fields';
import type { DraftOdds } from './use-odds';

type Chosen = 'status' | 'seating' | 'funding' | 'preset';

interface Props {
  draft: Draft;
  isNew: boolean;
  odds: DraftOdds;
  presets: Item<'/v1/presets'>[];
  /** The names of the fields that were refused. */
  faulty: string[];
  /** Whether the table may exist already, so that what never changes is settled. */
  fixed: boolean;
  disabled: boolean;
  onEdit: (changes: Partial<Draft>) => void;
}

export function TableFields({ draft, isNew, odds, presets, faulty, fixed, disabled, onEdit }: Props) {
  const input = (field: Exclude<keyof Draft, 'rules' | 'sideBets'>, attributes: object) => (
    <Field label={LABELS[field]}>
      {(id) => (
        <input
          id={id}
          value={draft[field]}
          aria-invalid={faulty.includes(field)}
          onInput={(event) => onEdit({ [field]: event.currentTarget.value })}
          {...attributes}
        />
      )}
    </Field>
  );
  const choose = (field: Chosen, value: string) => {
    const preset = field === 'preset' && presets.find(({ name }) => name === value);
    onEdit({ [field]: value, ...(preset && { rules: preset.rules }) });
  };
  const select = (field: Chosen, values: string[], words: Record<string, string> = {}) => (
    <Field label={LABELS[field]}>
      {(id) => (
        <select
          id={id}
          value={draft[field]}
          disabled={fixed && field !== 'status'}
          aria-invalid={faulty.includes(field)}
          onChange={(event) => choose(field, event.currentTarget.value)}
        >
          {values.map((value) => (
            <option key={value} value={value}>
              {words[value] ?? value}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  const optional = isNew ? { placeholder: 'Default' } : { required: true };
  const timer = { type: 'number', min: 1, ...optional };

  return (
    <fieldset class="stack" disabled={disabled}>
      <h2>Limits, in {codeOf(draft)}</h2>
      <div class="fields">
        {input('minBet', { inputMode: 'decimal', required: true })}
        {input('maxBet', { inputMode: 'decimal', required: true })}
        {input('betStep', { inputMode: 'decimal', ...optional })}
      </div>
      <h2>Table</h2>
      <div class="fields">
        {input('name', { required: true })}
        {isNew
          ? input('currency', {
              required: true,
              disabled: fixed,
              pattern: '\\s*[A-Za-z]{3,10}\\s*',
              title: '3 to 10 letters, like USD',
            })
          : select('status', ['open', 'closed'])}
        {isNew && select('seating', ['private', 'shared'])}
        {isNew && select('funding', Object.keys(FUNDING_WORDS), FUNDING_WORDS)}
        {draft.seating === 'shared' && input('bettingSeconds', timer)}
        {input('decisionSeconds', timer)}
        {input('minRoundSeconds', { ...timer, min: 0 })}
        {isNew &&
          select(
            'preset',
            presets.map(({ name }) => name),
          )}
      </div>
      <h2>Rules</h2>
      <RuleFields rules={draft.rules} faulty={faulty} onChange={(rules) => onEdit({ rules })} />
      <h2>Side bets</h2>
      <SideBetFields
        draft={draft}
        odds={odds}
        faulty={faulty}
        onChange={(sideBets) => onEdit({ sideBets })}
      />
    </fieldset>
  );
}
