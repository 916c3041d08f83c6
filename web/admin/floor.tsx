import type { Pitboss } from 'pitboss/client';
import { useEffect } from 'preact/hooks';
import { Failure, LoadFailure } from '../shared/page';
import { useFragment } from '../shared/staff';
import { useLoaded } from '../shared/use-loaded';
import { Changes } from './changes';
import { Editor } from './editor';
import { Returns } from './returns';
import { isMade } from './send';
import { TableList } from './table-list';
import { NEW, type Drafts, type Work } from './use-drafts';
import { useTables } from './use-tables';

export function Floor({ api, drafts }: { api: Pitboss; drafts: Drafts }) {
  const key = useLoaded(() => api.get('/v1/keys/current'), [api]);
  const role = key.value?.role;
  const mayChange = role === 'admin';
  const tables = useTables(api);
  const find = (id: string | undefined) => tables.value?.find((table) => table.id === id);
  const ready = role !== undefined && tables.value !== undefined;

  // The address always names the table, so that a newer one never takes its place.
  const named = useFragment('table');
  const wanted = named ?? tables.value?.[0]?.id ?? (ready && mayChange ? NEW : undefined);
  useEffect(() => {
    if (!named && wanted) location.replace(`#table=${wanted}`);
  }, [named, wanted]);
  const table = find(wanted);
  const editable = table !== undefined || (wanted === NEW && mayChange);

  // The list can tell that a save was made, when its own answer was lost.
  useEffect(() => {
    for (const [id, { pending }] of drafts.works) {
      const present = find(id);
      if (pending && present && isMade(pending, present))
        drafts.settle(pending, { type: 'saved', table: present });
    }
  }, [tables.value]);

  const save = async (work: Work) => {
    const outcome = await drafts.save(api, work);
    if (!('table' in outcome)) return;
    tables.put(outcome.table);
    if (!work.base && location.hash === `#table=${NEW}`) location.hash = `table=${outcome.table.id}`;
  };

  return (
    <main class="admin">
      <TableList
        tables={tables}
        selected={table}
        unsaved={mayChange ? [...drafts.works.keys()] : []}
        mayChange={mayChange}
      />
      <div class="stack">
        <LoadFailure of={tables.error ? tables : key} />
        {tables.value?.some(({ stopped }) => stopped) && (
          <p class="notice">All play is stopped. No table takes a bet, even one that is open.</p>
        )}
        {key.value && !mayChange && (
          <p class="notice">
            <bdi>{key.value.name}</bdi> is an {role} key. It may look, but not change.
          </p>
        )}
        {ready && !editable && (
          <Failure error={wanted ? 'There is no such table.' : 'There is no table yet.'} />
        )}
        {ready && editable && (
          <Editor
            key={`editor ${wanted}`}
            api={api}
            table={table}
            drafts={drafts}
            mayChange={mayChange}
            onSave={save}
          />
        )}
        {ready && table && role !== 'operator' && <Returns api={api} selected={table} />}
        {ready && table && <Changes key={table.id} api={api} table={table} />}
      </div>
    </main>
  );
}
