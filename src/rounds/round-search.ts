import type { Credential } from '../access/credential';
import type { Sql } from '../platform/database/database';
import { pageFrom, timeCursor, timePosition, type Page } from '../platform/paging';
import type { RoundQuery } from './round-input.dto';

/** A page of the rounds that fit a query, newest first. Each filter is put so that an index leads to its rows. */
export async function searchRounds(
  sql: Sql,
  credential: Credential,
  query: RoundQuery,
): Promise<Page<{ id: string }>> {
  const { sessionId, tableId, status, from, to, limit } = query;
  const values: unknown[] = [];
  const bind = (value: unknown) => `$${values.push(value)}`;
  const where = [`r.operator_id = ${bind(credential.operatorId)}`];

  const players = [query.playerId, credential.role === 'player' ? credential.playerId : undefined].flatMap(
    (id) => id ?? [],
  );
  const byBettor = players.length > 0 || sessionId !== undefined;
  const [time, id] = byBettor ? ['b.round_created_at', 'b.round_id'] : ['r.created_at', 'r.id'];
  for (const playerId of players) where.push(`b.player_id = ${bind(playerId)}`);
  if (sessionId !== undefined) {
    const session = bind(sessionId);
    where.push(
      `b.session_id = ${session} AND b.player_id = (SELECT player_id FROM sessions WHERE id = ${session})`,
    );
  }
  if (tableId !== undefined) where.push(`r.table_id = ${bind(tableId)}`);
  if (status) where.push(`r.status = ${bind(status)}`);
  if (status === 'void') where.push('r.id = ANY (ARRAY (SELECT round_id FROM round_voids))');
  if (status === 'betting' || status === 'playing') {
    where.push(
      'r.id = ANY (ARRAY (SELECT round_id FROM games WHERE wake_at IS NOT NULL AND round_id IS NOT NULL))',
    );
  }
  if (from) where.push(`${time} >= ${bind(from)}`);
  if (to) where.push(`${time} < ${bind(to)}`);
  const before = timeCursor(query);
  if (before) {
    const createdAt = bind(before.createdAt);
    where.push(`${time} <= ${createdAt} AND (${time}, ${id}) < (${createdAt}, ${bind(before.id)})`);
  }

  // With DISTINCT, PostgreSQL 15 would sort all of a player's bets for each page; GROUP BY lets it stop early.
  const rows = await sql.query<{ id: string; createdAt: Date }>(
    `SELECT ${time} AS "createdAt", ${id} AS id
     FROM rounds r ${byBettor ? 'JOIN bets b ON b.round_id = r.id' : ''}
     WHERE ${where.join(' AND ')} ${byBettor ? 'GROUP BY 1, 2' : ''} ORDER BY 1 DESC, 2 DESC LIMIT ${bind(limit + 1)}`,
    values,
  );
  return pageFrom(rows, query, timePosition);
}
