import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { SessionToken } from '../access/access.entities';
import {
  hashSecret,
  newSecret,
  type Credential,
  type KeyCredential,
  type TokenCredential,
} from '../access/credential';
import type { Enquiry } from '../games/funding/enquiry';
import { Fundings } from '../games/funding/fundings';
import { Session, StoredGame } from '../games/games.entities';
import { GamesService } from '../games/games.service';
import { newGameState, type Seat } from '../games/play/game-state';
import { leave, renewSeat, sessionEnded, sitDown } from '../games/play/seats';
import { storedStateOf } from '../games/store/stored-state';
import { Clock } from '../platform/clock/clock';
import { Database, type Connection, type Transaction } from '../platform/database/database';
import { Existing } from '../platform/idempotency/idempotency';
import { newId } from '../platform/ids';
import { given, newestFirst, type Page } from '../platform/paging';
import { found, Problem } from '../platform/problems/problem';
import type { Player } from '../players/player.entity';
import { barOf } from '../players/player-problems';
import { PlayersService } from '../players/players.service';
import type { Table } from '../tables/tables.entities';
import { TablesService } from '../tables/tables.service';
import { showSessions } from './session-view';
import type { NewSessionDto, OpenedSessionDto, SessionDto, SessionQuery } from './session.dto';
import { carriedOver } from './time-at-play';

@Injectable()
export class SessionsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly games: GamesService,
    private readonly fundings: Fundings,
    private readonly players: PlayersService,
    private readonly tables: TablesService,
  ) {}

  /** It runs within `Enquiries.run`, since the operator's wallet may have to be asked. */
  async open(
    tx: Transaction,
    key: KeyCredential,
    input: NewSessionDto,
    enquiry: Enquiry,
  ): Promise<OpenedSessionDto | Existing<OpenedSessionDto>> {
    const player = await this.players.lock(tx, key.operatorId, input.playerId);
    const table = await this.tables.find(tx, key, input.tableId);
    const renewed = await this.renew(tx, key, player, input);
    const bar = !renewed && barOf(player, this.clock.now());
    if (bar) throw bar;
    const seat = renewed?.seat ?? (await this.seat(tx, key, table, input, enquiry.newId('ses')));
    const account = { sessionId: seat.sessionId, player, table, walletToken: input.walletToken };
    await this.fundings.of(table).open(tx, { ...account, playing: renewed?.playing ?? false }, enquiry);
    const session = await this.issueTokens(tx, key, seat);
    return renewed ? new Existing(session) : session;
  }

  /** New tokens for a session that goes on. The operator's wallet is not asked. */
  async reissue(
    tx: Transaction,
    key: KeyCredential,
    { playerId, tableId }: Session,
  ): Promise<OpenedSessionDto> {
    const player = await this.players.lock(tx, key.operatorId, playerId);
    const renewed = await this.renew(tx, key, player, { playerId, tableId });
    if (!renewed) throw sessionEnded();
    return this.issueTokens(tx, key, renewed.seat);
  }

  /** The seat that the player has at this table, with a new generation; null if they sit nowhere. */
  private async renew(
    tx: Transaction,
    { keyId }: KeyCredential,
    player: Player,
    { tableId, box }: NewSessionDto,
  ): Promise<{ seat: Seat; playing: boolean } | null> {
    const session = await tx.manager.findOneBy(Session, { playerId: player.id, endedAt: IsNull() });
    if (!session) return null;
    const locked = await this.games.lock(tx, session);
    const seat = locked.game.seatOf(session.id);
    if (!seat) return null;
    // A blocked or excluded player gets new tokens only to play out a round.
    const bar = barOf(player, locked.nowMs);
    if (bar && !locked.game.hasBet(seat)) throw bar;
    if (session.tableId !== tableId) {
      throw new Problem(
        'player_already_seated',
        'This player has a session at another table. End that one first.',
        { sessionId: session.id },
      );
    }
    await this.games.change(tx, locked, (move) => renewSeat(move, seat, box));
    await tx.manager.update(Session, session.id, { keyId, box: seat.box, tokenGeneration: seat.generation });
    return { seat, playing: locked.game.hasBet(seat) };
  }

  private async seat(
    tx: Transaction,
    { operatorId, keyId }: KeyCredential,
    table: Table,
    { playerId, box }: NewSessionDto,
    sessionId: string,
  ): Promise<Seat> {
    const tableId = table.id;
    // Named after its table, so that all who come to a shared one find the same game.
    const gameId = table.seating === 'shared' ? tableId.replace('tbl', 'gam') : newId('gam');
    const game = { id: gameId, operatorId, tableId, version: 0, state: storedStateOf(newGameState()) };
    await tx.manager.createQueryBuilder().insert().into(StoredGame).values(game).orIgnore().execute();
    const { atPlaySince, lastDealAt } = await carriedOver(tx, operatorId, playerId, this.clock.now());
    const [seat, { version, atMs }] = await this.games.change(
      tx,
      await this.games.lock(tx, { operatorId, gameId }),
      (move) =>
        [
          sitDown(move, { sessionId, playerId, keyId, box, lastDealMs: lastDealAt?.getTime() }),
          move,
        ] as const,
    );
    await tx.manager.insert(Session, {
      id: sessionId,
      operatorId,
      playerId,
      tableId,
      gameId,
      keyId,
      box: seat.box,
      tokenGeneration: seat.generation,
      firstVersion: version,
      staked: 0,
      returned: 0,
      atPlaySince,
      createdAt: new Date(atMs),
    });
    return seat;
  }

  private async issueTokens(
    tx: Transaction,
    { operatorId, keyId }: KeyCredential,
    { sessionId, generation }: Seat,
  ): Promise<OpenedSessionDto> {
    const token = newSecret('token');
    const streamToken = newSecret('streamToken');
    const common = { operatorId, sessionId, keyId, generation };
    await tx.manager.insert(SessionToken, [
      { ...common, secretHash: hashSecret(token), streamOnly: false },
      { ...common, secretHash: hashSecret(streamToken), streamOnly: true },
    ]);
    return { ...(await this.show(tx, operatorId, sessionId)), token, streamToken };
  }

  private async show(connection: Connection, operatorId: string, id: string): Promise<SessionDto> {
    return found((await showSessions(connection, operatorId, [id], this.clock.now()))[0], 'session');
  }

  /** The session, if this credential may see it. */
  async find({ manager }: Connection, credential: Credential, id: string): Promise<Session> {
    if (credential.role === 'player' && credential.sessionId !== id) throw Problem.notFound('session');
    return found(await manager.findOneBy(Session, { operatorId: credential.operatorId, id }), 'session');
  }

  get(credential: Credential, id: string): Promise<SessionDto> {
    return this.database.read(async (connection) => {
      await this.find(connection, credential, id);
      return this.show(connection, credential.operatorId, id);
    });
  }

  /** Asks the operator's wallet again, if that funds the table. It runs within `Enquiries.run`. */
  async askBalance(
    tx: Transaction,
    credential: Credential,
    id: string,
    enquiry: Enquiry,
  ): Promise<SessionDto> {
    const { operatorId, playerId, tableId, endedAt } = await this.find(tx, credential, id);
    if (endedAt) throw sessionEnded();
    const player = await this.players.find(tx, credential, playerId);
    const table = await this.tables.find(tx, credential, tableId);
    await this.fundings.of(table).open(tx, { sessionId: id, player, table, playing: false }, enquiry);
    return this.show(tx, operatorId, id);
  }

  list(operatorId: string, query: SessionQuery): Promise<Page<SessionDto>> {
    const { playerId, tableId, status } = query;
    const endedAt = status && (status === 'open' ? IsNull() : Not(IsNull()));
    return this.database.read(async (connection) => {
      const sessions = connection.manager
        .createQueryBuilder(Session, 'session')
        .where(given({ operatorId, playerId, tableId, endedAt }));
      const { data, nextCursor } = await newestFirst(sessions, query);
      return {
        data: await showSessions(
          connection,
          operatorId,
          data.map(({ id }) => id),
          this.clock.now(),
        ),
        nextCursor,
      };
    });
  }

  /** The player has seen their time and result, so the interval starts again. */
  async noteRealityCheck(tx: Transaction, token: TokenCredential, id: string): Promise<SessionDto> {
    const { operatorId, playerId } = token;
    await this.find(tx, token, id);
    await this.players.lockForChange(tx, token, playerId);
    const open = { operatorId, id, endedAt: IsNull() };
    const { affected } = await tx.manager.update(Session, open, { atPlaySince: this.clock.date() });
    if (!affected) throw sessionEnded();
    return this.show(tx, operatorId, id);
  }

  /** Ending a session that has ended is no error, so that the request can be repeated. */
  async end(tx: Transaction, credential: Credential, id: string): Promise<void> {
    const locked = await this.games.lock(tx, await this.find(tx, credential, id));
    const seat = locked.game.seatOf(id);
    if (seat) await this.games.change(tx, locked, (move) => leave(move, [seat]));
  }
}
