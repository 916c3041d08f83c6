import { Operator } from '../access/access.entities';
import type { Credential } from '../access/credential';
import { capacityOf } from '../core/engine/rules';
import type { Connection, Sql } from '../platform/database/database';
import { playMoneyOf } from './play-money';
import { settingsOf, viewSettings } from './table-settings';
import type { TableDto } from './table.dto';
import type { Table } from './tables.entities';

interface Occupancy {
  seated: number;
  boxes: number[] | null;
}

/** These tables as they stand now, with who sits there. */
export async function showTables(
  connection: Connection,
  { operatorId, role }: Credential,
  tables: Table[],
): Promise<TableDto[]> {
  const occupancies = await occupancyOf(connection, tables);
  const playMoney = await playMoneyOf(connection, operatorId);
  const { play, hints, links } = await connection.manager.findOneByOrFail(Operator, { id: operatorId });
  const stopped = play === 'stopped';
  // A frontend then needs no second way to learn that it takes no bets.
  const shownAsClosed = stopped && role === 'player';
  return tables.map((table) => {
    const shared = table.seating === 'shared';
    const occupancy = occupancies.get(table.id);
    return {
      ...viewSettings(settingsOf(table)),
      status: shownAsClosed ? 'closed' : table.status,
      playMoney: playMoney.has(table.currency),
      stopped,
      hints,
      links,
      seated: occupancy?.seated ?? 0,
      capacity: shared ? capacityOf(table.rules) : null,
      heldBoxes: shared ? (occupancy?.boxes ?? []).filter((box) => box <= table.rules.boxes) : [],
    };
  });
}

export async function showTable(connection: Connection, credential: Credential, table: Table) {
  return (await showTables(connection, credential, [table]))[0]!;
}

async function occupancyOf(sql: Sql, tables: Table[]): Promise<Map<string, Occupancy>> {
  const rows = await sql.query<Occupancy & { id: string }>(
    `SELECT table_id AS id, count(*) AS seated, array_agg(DISTINCT box) FILTER (WHERE box IS NOT NULL) AS boxes
     FROM sessions WHERE table_id = ANY ($1) AND ended_at IS NULL GROUP BY table_id`,
    [tables.map((table) => table.id)],
  );
  return new Map(rows.map((row) => [row.id, row]));
}
