import type { Session } from '../games/games.entities';
import type { Sql } from '../platform/database/database';
import type { Total } from '../platform/totals';
import type { Table } from '../tables/tables.entities';
import { balanceAtTable, lastTransferAtTable } from '../wallets/wallet-sql';
import type { BalanceChangedDto, TableChangedDto } from './stream.dto';

/** How far a stream has told of what changes outside its game's log: the table, a stop of play, and transfers. */
export interface Noticed extends Pick<Session, 'operatorId' | 'tableId' | 'playerId'> {
  tableVersion: number;
  playChangedAt: Date;
  transferAt: Date;
}

export interface Notices {
  noticed: Noticed;
  messages: (TableChangedDto | BalanceChangedDto)[];
}

type Versioned = Pick<Table, 'version' | 'updatedAt'>;

type Row = Pick<Table, 'version' | 'status' | 'currency'> & {
  place: number;
  playChangedAt: Date | null;
  transferAt: Date | null;
  balance: Total;
};

const READ_NOTICES = `
  SELECT wanted.place, t.version, t.currency, transfer.at AS "transferAt",
    CASE o.play WHEN 'open' THEN t.status ELSE 'closed' END AS status, o.play_changed_at AS "playChangedAt",
    ${balanceAtTable('wanted.player_id')} AS balance
  FROM unnest($1::text[], $2::text[], $3::text[], $4::integer[], $5::timestamptz[], $6::timestamptz[])
    WITH ORDINALITY AS wanted (operator_id, table_id, player_id, table_version, play_changed_at, transfer_at, place)
  JOIN operators o ON o.id = wanted.operator_id
  JOIN tables t ON t.operator_id = wanted.operator_id AND t.id = wanted.table_id
  CROSS JOIN LATERAL (SELECT ${lastTransferAtTable('wanted.player_id', 'wanted.transfer_at')} AS at OFFSET 0) AS transfer
  WHERE t.version <> wanted.table_version OR o.play_changed_at > wanted.play_changed_at OR transfer.at IS NOT NULL`;

/** What each stream has yet to tell, by its index. One with no news has no entry. */
export async function readNotices(sql: Sql, streams: readonly Noticed[]): Promise<Map<number, Notices>> {
  const fields = [
    'operatorId',
    'tableId',
    'playerId',
    'tableVersion',
    'playChangedAt',
    'transferAt',
  ] as const;
  const rows = await sql.query<Row>(
    READ_NOTICES,
    fields.map((field) => streams.map((stream) => stream[field])),
  );
  return new Map(rows.map((row) => [row.place - 1, noticesOf(streams[row.place - 1]!, row)]));
}

function noticesOf(before: Noticed, row: Row): Notices {
  const { version, status, currency, transferAt, balance } = row;
  const playChangedAt = row.playChangedAt ?? before.playChangedAt;
  const messages: Notices['messages'] = [];
  if (version !== before.tableVersion || playChangedAt > before.playChangedAt)
    messages.push({ type: 'table_changed', tableId: before.tableId, tableVersion: version, status });
  if (transferAt) messages.push({ type: 'balance_changed', currency, balance });
  return {
    noticed: { ...before, tableVersion: version, playChangedAt, transferAt: transferAt ?? before.transferAt },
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
  return { operatorId, tableId, playerId, tableVersion, playChangedAt: at, transferAt: at };
}
