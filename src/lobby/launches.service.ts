import { Injectable } from '@nestjs/common';
import type { KeyCredential, LaunchCredential } from '../access/credential';
import { sealLaunch } from '../access/launch-secrets';
import type { Enquiry } from '../games/funding/enquiry';
import { Session } from '../games/games.entities';
import { GamesService } from '../games/games.service';
import { frameOriginsOf } from '../operators/frame-origins';
import { Clock } from '../platform/clock/clock';
import type { Transaction } from '../platform/database/database';
import { bodyOf } from '../platform/idempotency/idempotency';
import { Keyring } from '../platform/keyring/keyring';
import { Problem, type ProblemCode } from '../platform/problems/problem';
import { PlayersService } from '../players/players.service';
import { SessionsService } from '../sessions/sessions.service';
import { TablesService } from '../tables/tables.service';
import type { LaunchDto, LaunchedSessionDto, NewLaunchDto } from './launch.dto';
import { Seating } from './seating';

const LIFE_MS = 5 * 60_000;

/** Links that take a player from a lobby to their seat. */
@Injectable()
export class LaunchesService {
  constructor(
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    private readonly tables: TablesService,
    private readonly players: PlayersService,
    private readonly games: GamesService,
    private readonly sessions: SessionsService,
    private readonly seating: Seating,
  ) {}

  async create(
    tx: Transaction,
    key: KeyCredential,
    input: NewLaunchDto,
    serviceUrl: string,
    enquiry: Enquiry,
  ): Promise<LaunchDto> {
    const { operatorId, keyId } = key;
    const { tableId, walletToken, language = null, lobbyUrl = null, cashierUrl = null } = input;
    const table = await this.tables.find(tx, key, tableId);
    const { id: playerId } = bodyOf(await this.players.create(tx, operatorId, input, enquiry.newId('ply')));
    await this.seating.leaveOtherTable(tx, playerId, table);
    // Nobody is given these tokens. The page gets the next ones.
    const { id: sessionId } = bodyOf(
      await this.sessions.open(tx, key, { playerId, tableId, walletToken }, enquiry),
    );
    const { tokenGeneration: generation } = await tx.manager.findOneByOrFail(Session, {
      operatorId,
      id: sessionId,
    });
    const expiresAtMs = this.clock.now() + LIFE_MS;
    const lobby = { language, lobbyUrl, cashierUrl };
    const secret = sealLaunch({ operatorId, keyId, sessionId, generation, expiresAtMs, lobby }, this.keyring);
    const url = `${serviceUrl}/play?operator=${operatorId}#launch=${secret}`;
    return { url, expiresAt: new Date(expiresAtMs).toISOString(), playerId, sessionId };
  }

  /** Renews the launch's session, as the key that made the launch. That uses the launch up. */
  async redeem(tx: Transaction, launch: LaunchCredential): Promise<LaunchedSessionDto> {
    const { operatorId, keyId, sessionId, lobby } = launch;
    // The page can then offer the way back, in the player's language.
    const refusal = (code: ProblemCode, cause: string) =>
      new Problem(code, `${cause} Launch the game again.`, {
        language: lobby.language,
        lobbyUrl: lobby.lobbyUrl,
      });
    if (launch.expiresAtMs <= this.clock.now())
      throw refusal('launch_expired', 'This launch is over five minutes old.');

    const session = await this.sessions.find(tx, launch, sessionId);
    await this.players.lock(tx, operatorId, session.playerId);
    const seat = (await this.games.lock(tx, session)).game.seatOf(sessionId);
    if (!seat) throw refusal('session_ended', "This launch's session has ended.");
    if (seat.generation !== launch.generation)
      throw refusal('launch_used', 'This launch was opened already, or a later one has replaced it.');
    const opened = await this.sessions.reissue(tx, { role: 'operator', operatorId, keyId }, session);
    return { ...opened, ...lobby, frameOrigins: await frameOriginsOf(tx, operatorId) };
  }
}
