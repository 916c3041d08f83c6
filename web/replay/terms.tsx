import type { Rules } from 'pitboss/client';
import { withDefaults } from '../../src/core/engine/rules';
import { PayTable } from '../felt/pay-table';
import { money } from '../shared/money';
import { inWords, RULE_LABELS } from '../shared/rule-labels';
import type { Played } from './evidence';

/** The limits, rules and pay tables that the round opened with. They are signed, and the checks go by them. */
export function Terms({ log: [opened], currency }: Played) {
  if (opened?.type !== 'round_opened') return null;
  const rules = withDefaults(opened.rules);
  const terms = [
    ['Bets', `${money(opened.minBet, currency)} to ${money(opened.maxBet, currency)}`],
    ...Object.entries(RULE_LABELS).map(([name, label]) => [label, inWords(rules[name as keyof Rules])]),
  ];
  return (
    <details class="terms">
      <summary>{opened.sideBets ? 'Rules and pay tables' : 'Rules'} of this round</summary>
      <dl class="facts">
        {terms.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="side-by-side">
        {opened.sideBets?.map((offer) => (
          <PayTable key={offer.kind} offer={offer} currency={currency} />
        ))}
      </div>
    </details>
  );
}
