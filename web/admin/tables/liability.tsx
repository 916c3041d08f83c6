import type { Pitboss, Table } from 'pitboss/client';
import { maxLiabilityOf } from '../../../src/core/engine/liability';
import { withDefaults } from '../../../src/core/engine/rules';
import { fetchCurrency } from '../../shared/currencies';
import { money, type Currency } from '../../shared/money';
import { useLoaded } from '../../shared/use-loaded';
import { codeOf, settingsOf, UnreadableAmount, type Draft } from './draft';

/** The table's `maxLiability`, by the service's own formula, for the form as it stands. */
export function Liability({ api, table, draft }: { api: Pitboss; table: Table | undefined; draft: Draft }) {
  const code = codeOf(draft);
  // A code that is unknown is refused, with its reason, when the table is saved.
  const typed = useLoaded(
    async () => (table || !/^[A-Z]{3,10}$/.test(code) ? undefined : fetchCurrency(api, code)),
    [code],
  );
  const currency = table ?? (typed.value?.currency === code ? typed.value : undefined);
  const most = currency && liabilityOf(draft, currency);
  if (!currency || !most)
    return (
      <p class="liability muted">The most that a round can cost the house is unknown for these settings.</p>
    );
  return (
    <p class="liability muted">
      One round can cost the house at most{' '}
      <b>
        {money(most, currency)} {code}
      </b>
      {table && most !== table.maxLiability && `, where it is ${money(table.maxLiability, table)} as saved`}.
    </p>
  );
}

function liabilityOf(draft: Draft, currency: Currency): number | null {
  try {
    const { rules, maxBet, sideBets } = settingsOf(draft, currency);
    const most = maxLiabilityOf({ rules: withDefaults(rules), maxBet, sideBets, seating: draft.seating });
    // Limits that the service will refuse can give a fraction, or too great a sum.
    return Number.isSafeInteger(most) ? most : null;
  } catch (error) {
    if (error instanceof UnreadableAmount) return null;
    throw error;
  }
}
