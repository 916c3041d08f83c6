import type { Rules } from 'pitboss/client';
import { RULES } from '../../src/core/engine/rules';
import { valuesOf } from '../../src/core/shapes';
import { Field } from '../shared/page';

/** In the order of the form. A new rule does not compile until it is named here. */
export const RULE_LABELS: Record<keyof Rules, string> = {
  decks: 'Decks',
  dealing: 'Dealing',
  penetration: 'Penetration (%)',
  burn: 'Burned card',
  playerCards: "Players' cards",
  holeCard: 'Hole card',
  dealerBlackjackTakes: 'Dealer blackjack takes',
  blackjackPays: 'Blackjack pays',
  insurance: 'Insurance',
  doubleOn: 'Double on',
  surrender: 'Surrender',
  maxHands: 'Hands after splits',
  boxes: 'Boxes',
  maxBoxesPerPlayer: 'Boxes per player',
  maxBetsPerBox: 'Bets per box',
  dealerHitsSoft17: 'Dealer hits soft 17',
  doubleAfterSplit: 'Double after split',
  resplitAces: 'Resplit aces',
  hitSplitAces: 'Hit split aces',
};

const NAMES = Object.keys(RULE_LABELS) as (keyof Rules)[];

export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value).replaceAll('_', ' ');
}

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
