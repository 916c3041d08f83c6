import { Injectable } from '@nestjs/common';
import type { Credential, TokenCredential } from '../access/credential';
import type { LogRecord } from '../core/fairness/records';
import { GameReader } from '../games/store/game-reader';
import { Database, type Sql } from '../platform/database/database';
import { found, Problem } from '../platform/problems/problem';
import type { ShoeDto } from './shoe.dto';

interface ShoeRecords {
  committed?: LogRecord<'shoe_committed'>;
  retired?: LogRecord<'shoe_retired'>;
}

/** A shoe's history is its two signed records; there is no second copy to disagree with them. */
export async function shoeRecords(sql: Sql, operatorId: string, shoeId: string): Promise<ShoeRecords> {
  const rows = await sql.query<{ body: string }>(
    'SELECT body FROM records WHERE subject_id = $1 AND operator_id = $2',
    [shoeId, operatorId],
  );
  const records = rows.map(({ body }) => JSON.parse(body) as LogRecord);
  return {
    committed: records.find((record) => record.type === 'shoe_committed'),
    retired: records.find((record) => record.type === 'shoe_retired'),
  };
}

@Injectable()
export class ShoesService {
  constructor(
    private readonly database: Database,
    private readonly games: GameReader,
  ) {}

  async get(credential: Credential, id: string): Promise<ShoeDto> {
    const records = await shoeRecords(this.database, credential.operatorId, id);
    const { gameId, tableId, commitment, stacked, at: committedAt } = found(records.committed, 'shoe');
    if (
      credential.role === 'player' &&
      !(await this.satThrough(credential, gameId, committedAt, records.retired?.at))
    ) {
      throw Problem.notFound('shoe');
    }
    const always = { id, tableId, commitment, stacked, committedAt };

    if (!records.retired) {
      const { state, table } = (
        await this.games.read(this.database, { operatorId: credential.operatorId, gameId })
      ).game;
      const active = [state.running, state.stacked].find((shoe) => shoe?.id === id);
      if (active || state.next?.id === id) {
        const { decks, burn } = (active ?? table).rules;
        const { clientSeeds = [], cut = null } = active ?? {};
        const secret = { retiredReason: null, retiredAt: null, serverSeed: null, stack: null };
        return { ...always, status: active ? 'active' : 'next', decks, burn, clientSeeds, cut, ...secret };
      }
    }
    // It may have been retired since the first read.
    const retired = records.retired ?? (await shoeRecords(this.database, credential.operatorId, id)).retired;
    const {
      decks,
      burn,
      clientSeeds,
      cut,
      reason: retiredReason,
      at: retiredAt,
      serverSeed,
      stack,
    } = found(retired, 'shoe');
    return {
      ...always,
      status: 'retired',
      decks,
      burn,
      clientSeeds,
      cut,
      retiredReason,
      retiredAt,
      serverSeed,
      stack,
    };
  }

  private async satThrough(
    { playerId }: TokenCredential,
    gameId: string,
    from: string,
    to?: string,
  ): Promise<boolean> {
    const sessions = await this.database.query(
      `SELECT FROM sessions WHERE player_id = $1 AND game_id = $2
         AND coalesce(ended_at, 'infinity') >= $3 AND created_at <= coalesce($4::timestamptz, 'infinity') LIMIT 1`,
      [playerId, gameId, from, to],
    );
    return sessions.length > 0;
  }
}
