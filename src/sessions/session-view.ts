import type { Session } from '../games/games.entities';
import type { StoredState } from '../games/store/stored-state';
import type { Sql } from '../platform/database/database';
import { sumsOfSession } from '../wallets/ledger-reader';
import { balanceAtTable } from '../wallets/wallet-sql';
import type { SessionDto } from './session.dto';

type Row = Pick<
  Session,
  'id' | 'playerId' | 'tableId' | 'keyId' | 'box' | 'staked' | 'returned' | 'createdAt' | 'endedAt'
> &
  Pick<SessionDto, 'currency' | 'currencyDecimals' | 'balance' | 'currentRoundId'> & {
    state: StoredState | null;
  };

/** These sessions, in the order given, each with its wallet and its game as of one moment. */
export async function showSessions(
  sql: Sql,
  operatorId: string,
  ids: readonly string[],
): Promise<SessionDto[]> {
  const rows = await sql.query<Row>(
    `SELECT s.id, s.player_id AS "playerId", s.table_id AS "tableId", s.key_id AS "keyId", s.box, s.staked, s.returned,
       s.created_at AS "createdAt", s.ended_at AS "endedAt", t.currency, t.currency_decimals AS "currencyDecimals",
       ${balanceAtTable('s.player_id')} AS balance, g.round_id AS "currentRoundId", g.state
     FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, place)
     JOIN sessions s ON s.operator_id = $2 AND s.id = wanted.id JOIN tables t ON t.operator_id = $2 AND t.id = s.table_id
     LEFT JOIN games g ON g.operator_id = $2 AND g.id = s.game_id AND s.ended_at IS NULL
     ORDER BY wanted.place`,
    [ids, operatorId],
  );
  const sessions: SessionDto[] = [];
  for (const { state, createdAt, endedAt, ...session } of rows) {
    const counted = state?.seats.find((seat) => seat.sessionId === session.id) ?? session;
    // The first release went on counting past 2^53, and rounded.
    const exact = Number.isSafeInteger(counted.staked) && Number.isSafeInteger(counted.returned);
    const { staked, returned } = exact ? counted : await sumsOfSession(sql, operatorId, session);
    sessions.push({
      ...session,
      status: endedAt ? 'ended' : 'open',
      staked,
      returned,
      nextShoeId: state?.next?.id ?? null,
      nextShoeCommitment: state?.next?.commitment ?? null,
      createdAt: createdAt.toISOString(),
      endedAt: endedAt?.toISOString() ?? null,
    });
  }
  return sessions;
}
