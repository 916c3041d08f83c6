import type { Session } from '../games/games.entities';
import type { Sql } from '../platform/database/database';
import type { Total } from '../platform/totals';
import type { Table } from '../tables/tables.entities';
import { balanceAtTable, lastTransferAtTable } from '../wallets/wallet-sql';
import type { BalanceChangedDto, TableChangedDto } from './stream.dto';

/** How far a stream has told of what changes outside its game's log: the table, and transfers. */
export interface Noticed extends Pick<Session, 'operatorId' | 'tableId' | 'playerId'> {
  tableVersion: number;
  transferAt: Date;
}

export interface Notices {
  noticed: Noticed;
  messages: (TableChangedDto | BalanceChangedDto)[];
}

type Versioned = Pick<Table, 'version' | 'updatedAt'>;

type Row = Pick<Table, 'version' | 'status' | 'currency'> & {
  place: number;
  transferAt: Date | null;
  balance: Total;
};

const READ_NOTICES = `
  SELECT wanted.place, t.version, t.status, t.currency, transfer.at AS "transferAt",
    ${balanceAtTable('wanted.player_id')} AS balance
  FROM unnest($1::text[], $2::text[], $3::text[], $4::integer[], $5::timestamptz[])
    WITH ORDINALITY AS wanted (operator_id, table_id, player_id, table_version, transfer_at, place)
  JOIN tables t ON t.operator_id = wanted.operator_id AND t.id = wanted.table_id
  CROSS JOIN LATERAL (SELECT ${lastTransferAtTable('wanted.player_id', 'wanted.transfer_at')} AS at OFFSET 0) AS transfer
  WHERE t.version <> wanted.table_version OR transfer.at IS NOT NULL`;

/** What each stream has yet to tell, by its index. One with no news has no entry. */
export async function readNotices(sql: Sql, streams: readonly Noticed[]): Promise<Map<number, Notices>> {
  const fields = ['operatorId', 'tableId', 'playerId', 'tableVersion', 'transferAt'] as const;
  const rows = await sql.query<Row>(
    READ_NOTICES,
    fields.map((field) => streams.map((stream) => stream[field])),
  );
  return new Map(rows.map((row) => [row.place - 1, noticesOf(streams[row.place - 1]!, row)]));
}

function noticesOf(before: Noticed, { version, status, currency, transferAt, balance }: Row): Notices {
  const messages: Notices['messages'] = [];
  if (version !== before.tableVersion)
    messages.push({ type: 'table_changed', tableId: before.tableId, tableVersion: version, status });
  if (transferAt) messages.push({ type: 'balance_changed', currency, balance });
  return {
    noticed: { ...before, tableVersion: version, transferAt: transferAt ?? before.transferAt },
    messages,
  };
}

/** For a new stream, which tells only of what changes from now on. */
export async function noticedNow(sql: Sql, session: Session, table: Versioned): Promise<Noticed> {
  const noticed = noticedUntil(session.createdAt, session, table);
  const news = (await readNotices(sql, [noticed])).get(0);
  return news?.noticed ?? noticed;
}

/** For a stream that has told all that changed up to this time. */
export function noticedUntil(
  at: Date,
  { operatorId, tableId, playerId }: Session,
  table: Versioned,
): Noticed {
  const tableVersion = table.updatedAt > at ? 0 : table.version;
  return { operatorId, tableId, playerId, tableVersion, transferAt: at };
}
