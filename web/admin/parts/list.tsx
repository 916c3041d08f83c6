import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Pager } from '../../shared/pager';
import { useRead } from './context';
import { Panel, type PanelProps } from './panel';

export interface Column<Row> {
  name: string;
  kind?: 'number' | 'actions';
  cell: (row: Row) => ComponentChildren;
}

interface ListProps<Row> {
  /** A column that is `false` is left out. */
  columns: (Column<Row> | false)[];
  /** What to say when there is no row. Without it, an empty list is left out. */
  empty?: string;
  keyOf: (row: Row) => string;
}

/** A table with more columns than this becomes a card for each row on a phone. */
const MOST_ON_A_PHONE = 3;

export function List<Row>({
  label,
  rows,
  empty,
  keyOf,
  ...props
}: ListProps<Row> & { label: string; rows: Row[] }) {
  const columns = props.columns.filter((column) => column !== false);
  if (rows.length === 0) return empty ? <p class="muted">{empty}</p> : null;
  return (
    <div class="scrolls">
      <table class={columns.length > MOST_ON_A_PHONE ? 'list cards' : 'list'} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ name, kind }) => (
              <th key={name} scope="col" class={kind}>
                {kind === 'actions' ? <span class="spoken">{name}</span> : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ name, kind, cell }) => (
                <td key={name} class={kind} data-name={name}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PagedProps<Row> extends Omit<PanelProps, 'children'>, ListProps<Row> {
  read: (page: {
    limit: number;
    cursor?: string;
  }) => Promise<{ data: Row[]; nextCursor: string | null; notice?: string }>;
  /** The list starts again at its first page when this changes. */
  filter?: string;
  limit?: number;
  refreshMs?: number;
}

/** A panel that pages through one of the API's lists, and keeps it up to date. */
export function PagedList<Row>(props: PagedProps<Row>) {
  const { title, aside, read, filter, limit = 10, refreshMs, ...list } = props;
  const [place, setPlace] = useState({ filter, cursors: [] as string[] });
  const cursors = place.filter === filter ? place.cursors : [];
  const cursor = cursors.at(-1);
  const page = useRead(() => read({ limit, cursor }), [filter, cursor], refreshMs);
  if (!list.empty && !page.error && !page.value?.data.length) return null;
  return (
    <Panel title={title} aside={aside} of={page}>
      {page.value?.notice && <p class="notice">{page.value.notice}</p>}
      {page.value && <List label={title} rows={page.value.data} {...list} />}
      <Pager of={page} cursors={cursors} onChange={(cursors) => setPlace({ filter, cursors })} />
    </Panel>
  );
}

export const byId = ({ id }: { id: string }) => id;
