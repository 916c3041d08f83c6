import type { Table } from 'pitboss/client';
import { Failure } from '../../shared/page';
import { Differences, differences } from './differences';
import { draftOf } from './draft';
import { NEW, type Drafts, type Work } from './use-drafts';

/** What is not saved yet, how the last save ended, and the buttons for what can be done next. */
export function SaveControls({ table, drafts }: { table: Table | undefined; drafts: Drafts }) {
  const id = table?.id ?? NEW;
  const work = drafts.works.get(id);
  const { base, pending, outcome } = work ?? {};
  const sending = pending !== undefined && outcome === undefined;
  // While a save is pending, a later version may be its own.
  const overtaken = work && table && !pending && base?.version !== table.version;
  const saved = table && drafts.lastSaved?.id === id && drafts.lastSaved.version === table.version;
  return (
    <>
      {overtaken ? (
        <Overtaken table={table} work={work} onLoad={() => drafts.rebase(table, work)} />
      ) : (
        work && <Edits work={work} />
      )}
      {outcome?.type === 'refused' && !overtaken && <Failure error={outcome.refusal.words} />}
      {outcome?.type === 'unknown' && (
        <p class="notice" role="alert">
          No clear answer came, so this may be saved or not. It is safe to send it again.
        </p>
      )}
      <div class="row">
        {table && work && (
          <input
            class="reason"
            aria-label="Reason"
            placeholder="Reason, for the history"
            maxLength={1000}
            disabled={pending !== undefined}
            value={work.reason ?? ''}
            onInput={(event) => drafts.setReason(id, event.currentTarget.value)}
          />
        )}
        <button class="primary" disabled={sending || !work}>
          {sending ? 'Saving…' : pending ? 'Send it again' : table ? 'Save changes' : 'Create the table'}
        </button>
        {work && !sending && (
          <button type="button" class="quiet" onClick={() => drafts.discard(id)}>
            Discard
          </button>
        )}
        <span class="good small" role="status">
          {saved &&
            !pending &&
            (work ? 'Saved. Your later edits are not saved yet.' : 'Saved. It holds from the next round on.')}
        </span>
      </div>
    </>
  );
}

function Edits({ work: { base, draft } }: { work: Work }) {
  const edits = base ? differences(draftOf(base), draft, base) : [];
  if (edits.length === 0) return null;
  return (
    <div class="edits small" role="group" aria-label="Unsaved edits">
      <span class="tag warned">{edits.length} unsaved</span>
      <Differences of={edits} />
    </div>
  );
}

function Overtaken({ table, work, onLoad }: { table: Table; work: Work; onLoad: () => void }) {
  const refused = work.outcome?.type === 'overtaken';
  return (
    <div class={refused ? 'notice bad small' : 'notice small'} role="alert">
      Somebody changed this table meanwhile{refused && ', so your change was not saved'}.
      <Differences of={differences(draftOf(work.base), draftOf(table), table)} />
      <button type="button" class="link" onClick={onLoad}>
        Load the table as it is now
      </button>
      . Your edits are kept.
    </div>
  );
}
