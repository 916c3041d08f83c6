import type { Session } from '../games/games.entities';
import type { GameState } from '../games/play/game-state';
import type { Sql } from '../platform/database/database';
import type { SessionDto } from './session.dto';

type Row = Pick<
  Session,
  'id' | 'playerId' | 'tableId' | 'keyId' | 'box' | 'staked' | 'returned' | 'createdAt' | 'endedAt'
> &
  Pick<SessionDto, 'currency' | 'currencyDecimals' | 'balance' | 'currentRoundId'> & {
    state: GameState | null;
  };

/** These sessions, in the order given, each with its wallet and its game as of one moment. */
export async function showSessions(sql: Sql, ids: readonly string[]): Promise<SessionDto[]> {
  const rows = await sql.query<Row>(
    `SELECT s.id, s.player_id AS "playerId", s.table_id AS "tableId", s.key_id AS "keyId", s.box, s.staked, s.returned,
       s.created_at AS "createdAt", s.ended_at AS "endedAt", w.currency, w.currency_decimals AS "currencyDecimals",
       w.balance, g.round_id AS "currentRoundId", g.state
     FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, place)
     JOIN sessions s ON s.id = wanted.id JOIN tables t ON t.id = s.table_id
     JOIN wallets w ON w.player_id = s.player_id AND w.currency = t.currency
     LEFT JOIN games g ON g.id = s.game_id AND s.ended_at IS NULL
     ORDER BY wanted.place`,
    [ids],
  );
  return rows.map(({ state, createdAt, endedAt, ...session }) => {
    const { staked, returned } = state?.seats.find((seat) => seat.sessionId === session.id) ?? session;
    return {
      ...session,
      status: endedAt ? 'ended' : 'open',
      staked,
      returned,
      nextShoeId: state?.next?.id ?? null,
      nextShoeCommitment: state?.next?.commitment ?? null,
      createdAt: createdAt.toISOString(),
      endedAt: endedAt?.toISOString() ?? null,
    };
  });
}
