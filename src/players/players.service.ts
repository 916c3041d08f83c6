import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Credential } from '../access/credential';
import { headingOf } from '../operators/report-heading';
import type { ChangesQuery, ReportPage } from '../operators/report-page';
import { Clock } from '../platform/clock/clock';
import { Database, type Connection, type Transaction } from '../platform/database/database';
import { requireVersion } from '../platform/database/least-version';
import { Existing } from '../platform/idempotency/idempotency';
import { Identifiers } from '../platform/identifiers';
import { newId } from '../platform/ids';
import { mapPage, newestFirst, type Page } from '../platform/paging';
import { found, Problem } from '../platform/problems/problem';
import { Recorder } from '../records/recorder';
import {
  viewPlayer,
  type NewPlayerDto,
  type PlayerHistoryEntryDto,
  type PlayerChangesDto,
  type PlayerDto,
  type PlayerQuery,
} from './player.dto';
import { Player } from './player.entity';
import { historyOf, keepReason } from './player-history';
import { playerErased } from './player-problems';

const EXTERNAL_IDS = new Identifiers('player', 'players', 'external_id');
/** Kept free, so that no erasure finds its new external id taken. */
const ERASED_ID = /^\s*erased:ply_/;

type AfterCreate = (tx: Transaction, player: Player) => Promise<Player>;

@Injectable()
export class PlayersService {
  private complete: AfterCreate = (_, player) => Promise.resolve(player);

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
  ) {}

  /** Lets erasure, which lies in a later folder, give a new player the protection of an erased one. */
  afterCreate(complete: AfterCreate): void {
    this.complete = complete;
  }

  async create(
    tx: Transaction,
    operatorId: string,
    { externalId, displayName }: NewPlayerDto,
    playerId = newId('ply'),
  ): Promise<PlayerDto | Existing<PlayerDto>> {
    await EXTERNAL_IDS.lock(tx, operatorId, externalId);
    const [id] = (await EXTERNAL_IDS.find(tx, operatorId, externalId)).ids;
    if (id) return new Existing(this.view(await tx.manager.findOneByOrFail(Player, { operatorId, id })));
    if (ERASED_ID.test(externalId))
      throw Problem.invalid(
        '/externalId',
        'externalId must not start with erased:ply_, which marks an erased player.',
      );
    const player: Player = {
      id: playerId,
      operatorId,
      externalId,
      displayName: displayName ?? null,
      status: 'active',
      excludedUntil: null,
      ownRealityCheckSeconds: null,
      operatorRealityCheckSeconds: null,
      erasedAt: null,
      createdAt: this.clock.date(),
    };
    await tx.manager.insert(Player, player);
    return this.view(await this.complete(tx, player));
  }

  /** The player, if this credential may see them. */
  async find({ manager }: Connection, credential: Credential, id: string): Promise<Player> {
    if (credential.role === 'player' && credential.playerId !== id) throw Problem.notFound('player');
    return found(await manager.findOneBy(Player, { operatorId: credential.operatorId, id }), 'player');
  }

  /** Locks go player, then game, then wallets, so that no two transactions wait for each other. */
  async lock(tx: Transaction, operatorId: string, id: string): Promise<Player> {
    return found(
      await tx.manager.findOne(Player, { where: { operatorId, id }, lock: { mode: 'for_no_key_update' } }),
      'player',
    );
  }

  /** Also waits for, and holds off, whoever asks for a player with their external id. */
  async lockWithExternalId(tx: Transaction, credential: Credential, id: string): Promise<Player> {
    const { operatorId, externalId } = await this.find(tx, credential, id);
    await EXTERNAL_IDS.lock(tx, operatorId, externalId);
    return this.lock(tx, operatorId, id);
  }

  /**
   * Locks the player and their game. Instances keep the seated players with their copy of a game, so it gets a new
   * version: no move that was decided on the player as they were can commit after this.
   */
  async lockForChange(tx: Transaction, credential: Credential, id: string): Promise<Player> {
    const { operatorId } = credential;
    if (credential.role === 'player' && credential.playerId !== id) throw Problem.notFound('player');
    const player = await this.lock(tx, operatorId, id);
    if (player.erasedAt) throw playerErased();
    await tx.query(
      `UPDATE games SET version = version + 1 WHERE operator_id = $1 AND id = (
         SELECT game_id FROM sessions WHERE operator_id = $1 AND player_id = $2 AND ended_at IS NULL)`,
      [operatorId, id],
    );
    return player;
  }

  async get(credential: Credential, id: string): Promise<PlayerDto> {
    return this.view(await this.database.read((connection) => this.find(connection, credential, id)));
  }

  list(operatorId: string, query: PlayerQuery, withPlus: string | null): Promise<Page<PlayerDto>> {
    return this.database.read(async (connection) => {
      const players = connection.manager.createQueryBuilder(Player, 'player').where({ operatorId });
      const named = query.externalId
        ? await EXTERNAL_IDS.search(connection, operatorId, query.externalId, withPlus)
        : null;
      // The one that a POST would find.
      if (named) players.andWhere({ id: In(named.ids.slice(0, 1)) });
      return {
        ...mapPage(await newestFirst(players, query), (player) => this.view(player)),
        warnings: named?.warnings,
      };
    });
  }

  history(
    credential: Credential,
    id: string,
    query: ChangesQuery,
  ): Promise<ReportPage<PlayerHistoryEntryDto>> {
    return this.database.read(async (connection) => {
      await this.find(connection, credential, id);
      const heading = await headingOf(connection, credential.operatorId, query, this.clock.date());
      return { ...heading, ...(await historyOf(connection, credential.operatorId, id, query)) };
    });
  }

  async change(
    tx: Transaction,
    credential: Credential,
    id: string,
    { realityCheckSeconds, reason, ...changes }: PlayerChangesDto,
  ): Promise<PlayerDto> {
    const { operatorId, keyId, role } = credential;
    if (reason !== undefined && changes.status === undefined)
      throw Problem.invalid(
        '/reason',
        'reason tells why a player is blocked or unblocked. Send it with status.',
      );
    const before = await this.lockForChange(tx, credential, id);
    if (role === 'player' && Object.values(changes).some((value) => value !== undefined)) {
      throw new Problem('forbidden', 'A session token changes only realityCheckSeconds.');
    }
    const player: Player = { ...before, ...changes };
    const { displayName, status } = player;
    if (before.status === 'blocked' && status === 'active' && role !== 'admin') {
      throw new Problem('forbidden', 'Only an admin key unblocks a player.');
    }
    await tx.manager.update(Player, { operatorId, id }, { displayName, status });
    if (realityCheckSeconds !== undefined) {
      const interval = role === 'player' ? 'ownRealityCheckSeconds' : 'operatorRealityCheckSeconds';
      player[interval] = realityCheckSeconds;
      if (realityCheckSeconds !== null) await requireVersion(tx, operatorId, 2);
      await tx.manager.update(Player, { operatorId, id }, { [interval]: realityCheckSeconds });
    }
    if (status !== before.status) {
      await this.recorder.write(tx, operatorId, this.clock.date(), {
        type: 'player_changed',
        playerId: id,
        status,
        keyId,
      });
      await keepReason(tx, operatorId, id, reason);
    }
    return this.view(player);
  }

  private view(player: Player): PlayerDto {
    return viewPlayer(player, this.clock.now());
  }
}
