import type { Item } from 'pitboss/client';
import { Field } from '../shared/page';
import { AMOUNT_LABELS, TIMER_LABELS, type Draft } from './draft';
import { RuleFields } from './rule-fields';

interface Props {
  draft: Draft;
  isNew: boolean;
  presets: Item<'/v1/presets'>[];
  /** The names of the fields that were refused. */
  faulty: string[];
  /** Whether the table may exist already, so that what never changes is settled. */
  fixed: boolean;
  disabled: boolean;
  onEdit: (changes: Partial<Draft>) => void;
}

export function TableFields({ draft, isNew, presets, faulty, fixed, disabled, onEdit }: Props) {
  const input = (field: Exclude<keyof Draft, 'rules'>, label: string, attributes: object) => (
    <Field key={field} label={label}>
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
  const select = (field: 'status' | 'seating' | 'preset', label: string, values: string[]) => {
    const choose = (value: string) =>
      onEdit({
        [field]: value,
        rules: presets.find(({ name }) => field === 'preset' && name === value)?.rules ?? draft.rules,
      });
    return (
      <Field key={field} label={label}>
        {(id) => (
          <select
            id={id}
            value={draft[field]}
            disabled={fixed && field !== 'status'}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {values.map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        )}
      </Field>
    );
  };
  const optional = isNew ? { placeholder: 'Default' } : { required: true };
  const timer = { type: 'number', min: 1, ...optional };

  return (
    <fieldset class="stack" disabled={disabled}>
      <h2>Limits, in {draft.currency.trim().toUpperCase()}</h2>
      <div class="fields">
        {input('minBet', AMOUNT_LABELS.minBet, { inputMode: 'decimal', required: true })}
        {input('maxBet', AMOUNT_LABELS.maxBet, { inputMode: 'decimal', required: true })}
        {input('betStep', AMOUNT_LABELS.betStep, { inputMode: 'decimal', ...optional })}
      </div>
      <h2>Table</h2>
      <div class="fields">
        {input('name', 'Name', { required: true })}
        {isNew
          ? input('currency', 'Currency', {
              required: true,
              disabled: fixed,
              pattern: '\\s*[A-Za-z]{3,10}\\s*',
              title: '3 to 10 letters, like USD',
            })
          : select('status', 'Status', ['open', 'closed'])}
        {isNew && select('seating', 'Seating', ['private', 'shared'])}
        {draft.seating === 'shared' && input('bettingSeconds', TIMER_LABELS.bettingSeconds, timer)}
        {input('decisionSeconds', TIMER_LABELS.decisionSeconds, timer)}
        {isNew &&
          select(
            'preset',
            'Preset',
            presets.map(({ name }) => name),
          )}
      </div>
      <h2>Rules</h2>
      <RuleFields rules={draft.rules} faulty={faulty} onChange={(rules) => onEdit({ rules })} />
    </fieldset>
  );
}
