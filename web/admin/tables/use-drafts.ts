import type { Pitboss, Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../src/client/retry';
import { useLeaveWarning } from '../parts/use-leave-warning';
import { carryOver, draftOf, sameDraft, type Draft } from './draft';
import { send, type Outcome, type Save } from './send';

/** Stands for the id of the table that is not made yet. */
export const NEW = 'new';

/** What an admin has begun on one table. A table that has none is shown as it is now. */
export interface Work {
  /** The table that the draft was made from. Undefined for a new one. */
  base: Table | undefined;
  draft: Draft;
  /** Why the table is changed. It goes with the next save alone. */
  reason?: string;
  /** A save whose outcome is not known yet. */
  pending?: Save;
  /** How the last try ended. Undefined while one is under way. */
  outcome?: Outcome;
}

export type Drafts = ReturnType<typeof useDrafts>;

/** The unsaved work on every table. It outlives the form, so that no edit is lost to a change of table or key. */
export function useDrafts() {
  const [works, setWorks] = useState<ReadonlyMap<string, Work>>(new Map());
  const [lastSaved, setLastSaved] = useState<Table | null>(null);
  useLeaveWarning(works.size > 0);

  const update = (change: (works: Map<string, Work>) => unknown) =>
    setWorks((earlier) => {
      const next = new Map(earlier);
      change(next);
      for (const [id, { base, draft, pending }] of next)
        if (!pending && sameDraft(draft, draftOf(base))) next.delete(id);
      return next;
    });

  const settle = (save: Save, outcome: Outcome) => {
    const id = save.base?.id ?? NEW;
    if (outcome.type === 'saved') setLastSaved(outcome.table);
    update((next) => {
      const work = next.get(id);
      if (work?.pending !== save) return;
      if (outcome.type !== 'saved')
        return next.set(id, { ...work, outcome, pending: outcome.type === 'unknown' ? save : undefined });
      // What was typed during the save stays, as edits of the saved table.
      const { table } = outcome;
      next.delete(id);
      return next.set(table.id, { base: table, draft: carryOver(work.draft, save.draft, draftOf(table)) });
    });
  };

  return {
    works,
    lastSaved,
    settle,
    edit(table: Table | undefined, changes: Partial<Draft>) {
      const id = table?.id ?? NEW;
      update((next) => {
        const work = next.get(id) ?? { base: table, draft: draftOf(table) };
        return next.set(id, { ...work, draft: { ...work.draft, ...changes } });
      });
    },
    setReason(id: string, reason: string) {
      update((next) => next.has(id) && next.set(id, { ...next.get(id)!, reason }));
    },
    /** Sends the draft, or else the save that got no answer, as it was. */
    async save(api: Pitboss, { base, draft, reason, pending }: Work): Promise<Outcome> {
      const save = pending ?? { base, draft, reason, idempotencyKey: randomHex() };
      update((next) => next.set(base?.id ?? NEW, { base, draft, reason, pending: save }));
      const outcome = await send(api, save);
      settle(save, outcome);
      return outcome;
    },
    /** Moves the edits onto a later version of their table. */
    rebase(table: Table, { base, draft, reason }: Work) {
      update((next) =>
        next.set(table.id, { base: table, reason, draft: carryOver(draft, draftOf(base), draftOf(table)) }),
      );
    },
    discard: (id: string) => update((next) => next.delete(id)),
    discardAll: () => update((next) => next.clear()),
  };
}
