import type { Session } from '../games/games.entities';
import { nextBetMs } from '../games/play/protection';
import type { StoredState } from '../games/store/stored-state';
import type { Sql } from '../platform/database/database';
import { toTotal } from '../platform/totals';
import { REALITY_CHECK_AT, REALITY_CHECK_SECONDS } from '../protection/protection-sql';
import { sumsOfSession } from '../wallets/ledger-reader';
import { balanceAtTable } from '../wallets/wallet-sql';
import type { SessionDto } from './session.dto';

type Row = Pick<
  Session,
  'id' | 'playerId' | 'tableId' | 'keyId' | 'box' | 'staked' | 'returned' | 'createdAt' | 'endedAt'
> &
  Pick<SessionDto, 'currency' | 'currencyDecimals' | 'balance' | 'currentRoundId' | 'realityCheckSeconds'> & {
    minRoundSeconds: number;
    realityCheckAt: Date | null;
    state: StoredState | null;
  };

/** These sessions, in the order given, each with its wallet and its game as of one moment. */
export async function showSessions(
  sql: Sql,
  operatorId: string,
  ids: readonly string[],
  nowMs: number,
): Promise<SessionDto[]> {
  const rows = await sql.query<Row>(
    `SELECT s.id, s.player_id AS "playerId", s.table_id AS "tableId", s.key_id AS "keyId", s.box, s.staked, s.returned,
       s.created_at AS "createdAt", s.ended_at AS "endedAt", t.currency, t.currency_decimals AS "currencyDecimals",
       ${balanceAtTable('s.player_id')} AS balance, g.round_id AS "currentRoundId", g.state,
       t.min_round_seconds AS "minRoundSeconds", ${REALITY_CHECK_SECONDS} AS "realityCheckSeconds",
       CASE WHEN s.ended_at IS NULL THEN ${REALITY_CHECK_AT} END AS "realityCheckAt"
     FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, place)
     JOIN sessions s ON s.operator_id = $2 AND s.id = wanted.id JOIN tables t ON t.operator_id = $2 AND t.id = s.table_id
     JOIN players p ON p.operator_id = $2 AND p.id = s.player_id
     LEFT JOIN games g ON g.operator_id = $2 AND g.id = s.game_id AND s.ended_at IS NULL
     ORDER BY wanted.place`,
    [ids, operatorId],
  );
  const sessions: SessionDto[] = [];
  for (const { state, createdAt, endedAt, minRoundSeconds, realityCheckAt, ...session } of rows) {
    const seat = state?.seats.find(({ sessionId }) => sessionId === session.id);
    const counted = seat ?? session;
    const betMs = (seat && nextBetMs({ minRoundSeconds }, seat)) ?? 0;
    // The first release went on counting past 2^53, and rounded.
    const exact = Number.isSafeInteger(counted.staked) && Number.isSafeInteger(counted.returned);
    const { staked, returned } = exact ? counted : await sumsOfSession(sql, operatorId, session);
    sessions.push({
      ...session,
      status: endedAt ? 'ended' : 'open',
      staked,
      returned,
      net: toTotal(BigInt(returned) - BigInt(staked)),
      nextBetAt: betMs > nowMs ? new Date(betMs).toISOString() : null,
      realityCheckAt: realityCheckAt?.toISOString() ?? null,
      nextShoeId: state?.next?.id ?? null,
      nextShoeCommitment: state?.next?.commitment ?? null,
      createdAt: createdAt.toISOString(),
      endedAt: endedAt?.toISOString() ?? null,
    });
  }
  return sessions;
}
