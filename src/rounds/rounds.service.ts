import { Injectable } from '@nestjs/common';
import type { Credential, KeyCredential } from '../access/credential';
import type { RoundEvent } from '../core/engine/events';
import { roundFinished } from '../core/engine/settlement';
import { engineOfLog, readRound } from '../core/formats/versions';
import { GamesService } from '../games/games.service';
import { voidRound } from '../games/play/rounds';
import { viewContextOf } from '../games/play/view-context';
import { Database, type Transaction } from '../platform/database/database';
import type { Page } from '../platform/paging';
import type { RoundQuery } from './round-input.dto';
import { RoundReader, type LoggedRound } from './round-reader';
import { searchRounds } from './round-search';
import { showRound } from './round-view';
import type { RoundDto } from './round.dto';

/** Rounds as they are read, and as an admin ends them. */
@Injectable()
export class RoundsService {
  constructor(
    private readonly database: Database,
    private readonly reader: RoundReader,
    private readonly games: GamesService,
  ) {}

  async get(credential: Credential, id: string): Promise<RoundDto> {
    return show(await this.reader.one(this.database, credential, id), credential);
  }

  async events(credential: Credential, id: string): Promise<RoundEvent[]> {
    const { log } = await this.reader.one(this.database, credential, id);
    engineOfLog(log);
    return log;
  }

  async list(credential: Credential, query: RoundQuery): Promise<Page<RoundDto>> {
    const { data, nextCursor } = await searchRounds(this.database, credential, query);
    const rounds = await this.reader.many(
      this.database,
      credential,
      data.map(({ id }) => id),
    );
    return { data: rounds.map((round) => show(round, credential)), nextCursor };
  }

  async void(tx: Transaction, credential: KeyCredential, id: string, reason: string): Promise<RoundDto> {
    const { gameId } = await this.reader.one(tx, credential, id);
    return this.games.change(
      tx,
      await this.games.lock(tx, { operatorId: credential.operatorId, gameId }),
      (move) => {
        const { round, game } = move;
        if (round?.id !== id) throw roundFinished();
        voidRound(move, round, credential.keyId, reason);
        return showRound(
          round,
          credential,
          { ...viewContextOf(game, round), voidReason: reason },
          move.events,
        );
      },
    );
  }
}

function show(round: LoggedRound, credential: Credential): RoundDto {
  return showRound(readRound(round.log), credential, round);
}
