import { useEffect } from 'preact/hooks';
import { Failure } from '../../shared/page';
import { useOffice, type SectionProps } from '../parts/context';
import { Editor } from './editor';
import { History } from './history';
import { Returns } from './returns';
import { isMade } from './send';
import { TableList } from './table-list';
import { NEW, type Work } from './use-drafts';
import './floor.css';

export function Floor({ address }: SectionProps) {
  const { api, key, isAdmin: mayChange, tables, drafts } = useOffice();
  const find = (id: string | undefined) => tables.value?.find((table) => table.id === id);
  const ready = tables.value !== undefined;
  const unsaved = mayChange ? [...drafts.works.keys()] : [];

  // The address always names the table, so that a newer one never takes its place.
  const named = address.get('table');
  const wanted = named ?? unsaved[0] ?? tables.value?.[0]?.id ?? (ready && mayChange ? NEW : undefined);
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
    <div class="floor">
      <TableList tables={tables} selected={table} unsaved={unsaved} mayChange={mayChange} />
      <div class="stack">
        {!mayChange && (
          <p class="notice">
            <bdi>{key.name}</bdi> is an {key.role} key. It may look, but not change.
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
        {ready && table && key.role !== 'operator' && <Returns selected={table} />}
        {ready && table && <History key={table.id} table={table} />}
      </div>
    </div>
  );
}
