import type { Pitboss, Table } from 'pitboss/client';
import { useRef, useState } from 'preact/hooks';
import { allOf } from '../../shared/all-of';
import { useLoaded, type Loaded } from '../../shared/use-loaded';

const REFRESH_MS = 5000;

export interface Tables extends Loaded<Table[]> {
  /** Shows a table from another answer, such as a save's, until the list has been read again. */
  put: (table: Table) => void;
}

/** Every table, newest first, and kept up to date. */
export function useTables(api: Pitboss): Tables {
  const loaded = useLoaded(() => allOf(api.list('/v1/tables')), [api], { refreshMs: REFRESH_MS });
  const [amended, setAmended] = useState<{ read: Table[] | undefined; tables: Table[] } | null>(null);
  const latest = useRef(loaded.value);
  latest.current = loaded.value;
  const put = (table: Table) => {
    const read = latest.current;
    setAmended((earlier) => {
      const tables = (earlier?.read === read ? earlier?.tables : read) ?? [];
      const known = tables.some(({ id }) => id === table.id);
      return {
        read,
        tables: known ? tables.map((one) => (one.id === table.id ? table : one)) : [table, ...tables],
      };
    });
    // This also drops a read that is under way, whose answer may be older than `table`.
    loaded.reload();
  };
  return { ...loaded, value: amended && amended.read === loaded.value ? amended.tables : loaded.value, put };
}
