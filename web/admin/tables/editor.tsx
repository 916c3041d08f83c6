import type { Pitboss, Table } from 'pitboss/client';
import { allOf } from '../../shared/all-of';
import { LoadFailure, submitted } from '../../shared/page';
import { useLoaded } from '../../shared/use-loaded';
import { draftOf } from './draft';
import { FUNDING_WORDS } from './labels';
import { Liability } from './liability';
import { EdgeLine, OddsPanel } from './odds-panel';
import { SaveControls } from './save-controls';
import { TableFields } from './table-fields';
import { NEW, type Drafts, type Work } from './use-drafts';
import { useOdds } from './use-odds';
import { withLabels } from './wording';

interface Props {
  api: Pitboss;
  /** As it is now. Undefined for a new one. */
  table: Table | undefined;
  drafts: Drafts;
  mayChange: boolean;
  onSave: (work: Work) => unknown;
}

export function Editor({ api, table, drafts, mayChange, onSave }: Props) {
  const work = mayChange ? drafts.works.get(table?.id ?? NEW) : undefined;
  const draft = work?.draft ?? draftOf(table);
  const presets = useLoaded(async () => (table ? [] : allOf(api.list('/v1/presets'))), [api]);
  const odds = useOdds(api, draft, table && draftOf(table));
  return (
    <>
      <header class="row">
        <h1>{table?.name ?? 'New table'}</h1>
        {table &&
          [table.status, table.seating, table.mode, FUNDING_WORDS[table.funding]].map((word) => (
            <span key={word} class={word === 'closed' ? 'tag warned' : 'tag'}>
              {word}
            </span>
          ))}
        <code class="muted">{table?.id}</code>
      </header>
      {table?.warnings.map(({ code, detail, sideBet }) => (
        <p key={`${code} ${sideBet}`} class="notice">
          {withLabels(detail, sideBet)}
        </p>
      ))}
      <LoadFailure of={presets} />
      <div class="editor">
        <form class="panel stack" onSubmit={submitted(() => work && onSave(work))}>
          <TableFields
            draft={draft}
            isNew={!table}
            odds={odds}
            presets={presets.value ?? []}
            faulty={work?.outcome?.type === 'refused' ? work.outcome.refusal.fields : []}
            fixed={work?.pending !== undefined}
            disabled={!mayChange}
            onEdit={(changes) => drafts.edit(table, changes)}
          />
          <Liability api={api} table={table} draft={draft} />
          {mayChange && (
            <div class="stack save">
              <EdgeLine odds={odds} />
              <SaveControls table={table} drafts={drafts} />
            </div>
          )}
        </form>
        <OddsPanel odds={odds} />
      </div>
    </>
  );
}
