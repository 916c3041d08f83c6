import type { Table } from 'pitboss/client';
import { shortMoney } from '../../shared/money';
import { Time } from '../../shared/page';
import { FUNDING_WORDS } from './labels';
import { NEW } from './use-drafts';
import type { Tables } from './use-tables';

interface Props {
  tables: Tables;
  selected: Table | undefined;
  /** The ids of the tables that have unsaved edits. */
  unsaved: string[];
  mayChange: boolean;
}

export function TableList({ tables: { value, readAt }, selected, unsaved, mayChange }: Props) {
  const unsavedTag = (id: string) => unsaved.includes(id) && <span class="tag warned">unsaved</span>;
  return (
    <nav class="panel stack" aria-label="Tables">
      <div class="row apart">
        <h2>Tables</h2>
        {mayChange && (
          <span>
            {unsavedTag(NEW)} <a href={`#table=${NEW}`}>New table</a>
          </span>
        )}
      </div>
      <ul class="choices">
        {value?.map((table) => (
          <li key={table.id}>
            <a href={`#table=${table.id}`} aria-current={table === selected || undefined}>
              <bdi>{table.name}</bdi> {table.status === 'closed' && <span class="tag">closed</span>}{' '}
              {table.warnings.length > 0 && <span class="tag warned">warning</span>} {unsavedTag(table.id)}
              <span class="muted small">
                {shortMoney(table.minBet, table)} to {shortMoney(table.maxBet, table)} {table.currency} ·{' '}
                {table.seated} seated
              </span>
              {table.funding === 'operator' && <span class="muted small">{FUNDING_WORDS.operator}</span>}
              {table.minRoundSeconds > 0 && (
                <span class="muted small">at least {table.minRoundSeconds} s a round</span>
              )}
            </a>
          </li>
        ))}
      </ul>
      {readAt && (
        <p class="muted small">
          As of <Time at={readAt} style="clock" />
        </p>
      )}
    </nav>
  );
}
