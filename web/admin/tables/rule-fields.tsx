import type { Rules } from 'pitboss/client';
import { RULES } from '../../../src/core/engine/rules';
import { valuesOf } from '../../../src/core/shapes';
import { Field } from '../../shared/page';
import { inWords, RULE_LABELS } from '../../shared/rule-labels';

const NAMES = Object.keys(RULE_LABELS) as (keyof Rules)[];

interface Props {
  rules: Rules;
  /** The names of the fields that were refused. */
  faulty: string[];
  onChange: (rules: Rules) => void;
}

export function RuleFields({ rules, faulty, onChange }: Props) {
  const set = (name: keyof Rules, value: unknown) => onChange({ ...rules, [name]: value });
  const isSwitch = (name: keyof Rules) => typeof rules[name] === 'boolean';
  const choicesOf = (name: keyof Rules) => valuesOf<unknown>(RULES[name]) ?? [];
  return (
    <>
      <div class="fields">
        {NAMES.filter((name) => !isSwitch(name)).map((name) => (
          <Field key={name} label={RULE_LABELS[name]}>
            {(id) => (
              <select
                id={id}
                value={String(rules[name])}
                aria-invalid={faulty.includes(name)}
                onChange={(event) => set(name, choicesOf(name)[event.currentTarget.selectedIndex])}
              >
                {choicesOf(name).map((value) => (
                  <option key={String(value)} value={String(value)}>
                    {inWords(value)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
      </div>
      <div class="switches">
        {NAMES.filter(isSwitch).map((name) => (
          <label key={name} class="row">
            <input
              type="checkbox"
              checked={rules[name] === true}
              onChange={(event) => set(name, event.currentTarget.checked)}
            />
            {RULE_LABELS[name]}
          </label>
        ))}
      </div>
    </>
  );
}
