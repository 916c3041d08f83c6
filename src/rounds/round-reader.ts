import { Injectable } from '@nestjs/common';
import type { Credential } from '../access/credential';
import { NO_SHOE } from '../core/engine/commands';
import type { RoundEvent } from '../core/engine/events';
import type { RoundStatus } from '../core/engine/round';
import { shoeOfLog } from '../core/engine/shoe-of-log';
import type { PackedEvents } from '../core/formats/packing';
import type { Bettor, ViewContext } from '../games/play/view-context';
import { GameReader } from '../games/store/game-reader';
import { MOVES_OF_ROUND, unpackRound } from '../games/store/round-log';
import type { Sql } from '../platform/database/database';
import { found, Problem } from '../platform/problems/problem';
import type { Total } from '../platform/totals';
import { balanceAtTable } from '../wallets/wallet-sql';

/** A round's log, and all else that a view of it needs. */
export interface LoggedRound extends ViewContext {
  id: string;
  gameId: string;
  status: RoundStatus;
  log: RoundEvent[];
}

type Row = Pick<LoggedRound, 'id' | 'gameId' | 'status' | 'table' | 'next' | 'voidReason'> & {
  balance: Total | null;
  bettors: Record<string, Bettor> | null;
  moves: PackedEvents[] | null;
};

// A token may read the rounds that were played while its player was seated, in any session.
const READ_ROUNDS = `
  SELECT r.id, r.game_id AS "gameId", r.status, ${MOVES_OF_ROUND} AS moves,
    json_build_object('id', t.id, 'currency', t.currency, 'currencyDecimals', t.currency_decimals) AS "table",
    (SELECT state -> 'next' FROM games WHERE id = r.game_id) AS next,
    (SELECT reason FROM round_voids WHERE round_id = r.id) AS "voidReason",
    ${balanceAtTable('$3')} AS balance,
    (SELECT json_object_agg(b.session_id, json_build_object(
       'playerId', b.player_id, 'displayName', (SELECT display_name FROM players WHERE id = b.player_id)))
     FROM bets b WHERE b.round_id = r.id) AS bettors
  FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, place)
  JOIN rounds r ON r.id = wanted.id JOIN tables t ON t.id = r.table_id
  WHERE r.operator_id = $2 AND ($3::text IS NULL OR EXISTS (
    SELECT FROM sessions s WHERE s.player_id = $3 AND s.game_id = r.game_id
      AND s.first_version < coalesce(r.last_version, 9223372036854775807)
      AND r.first_version <= coalesce(s.last_version, 9223372036854775807)))
  ORDER BY wanted.place`;

@Injectable()
export class RoundReader {
  constructor(private readonly games: GameReader) {}

  /** The round, if this credential may read it. */
  async one(sql: Sql, credential: Credential, id: string): Promise<LoggedRound> {
    return found((await this.many(sql, credential, [id]))[0], 'round');
  }

  async finished(sql: Sql, credential: Credential, id: string): Promise<LoggedRound> {
    const round = await this.one(sql, credential, id);
    if (round.status === 'settled' || round.status === 'void') return round;
    throw new Problem(
      'round_not_finished',
      'This round is still being played. Ask again when it is settled or void.',
    );
  }

  /** Those of the rounds that this credential may read, in the order given. */
  async many(sql: Sql, credential: Credential, ids: readonly string[]): Promise<LoggedRound[]> {
    const playerId = credential.role === 'player' ? credential.playerId : null;
    const rows = await sql.query<Row>(READ_ROUNDS, [ids, credential.operatorId, playerId]);
    const rounds: LoggedRound[] = [];
    for (const { moves, bettors, balance, ...row } of rows) {
      const log = unpackRound(moves);
      let live = NO_SHOE;
      if (playerId && row.status === 'playing') {
        const { game } = await this.games.read(sql, {
          operatorId: credential.operatorId,
          gameId: row.gameId,
        });
        if (game.open?.round.id !== row.id) {
          // It has ended since the query above, so now its log tells every card.
          rounds.push(...(await this.many(sql, credential, [row.id])));
          continue;
        }
        live = game.cards();
      }
      rounds.push({
        ...row,
        log,
        bettors: bettors ?? {},
        balance: balance ?? undefined,
        shoe: shoeOfLog(log, live),
      });
    }
    return rounds;
  }
}
