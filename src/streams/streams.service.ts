import type { OutgoingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { tokenSuperseded } from '../access/authenticator';
import type { Call } from '../access/call';
import type { Credential } from '../access/credential';
import type { Session } from '../games/games.entities';
import type { Game } from '../games/play/game';
import { sessionEnded } from '../games/play/seats';
import { viewContextOf } from '../games/play/view-context';
import { GameReader } from '../games/store/game-reader';
import { Database } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { showRound } from '../rounds/round-view';
import { SessionsService } from '../sessions/sessions.service';
import { balanceOf } from '../wallets/wallet-sql';
import { StreamHub } from './stream-hub';
import { showSeats, type SnapshotDto } from './stream.dto';
import { readMoves } from './move-messages';
import { message, positionOf, Watcher, type Position } from './watcher';

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'x-accel-buffering': 'no',
  connection: 'close',
};

@Injectable()
export class StreamsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly games: GameReader,
    private readonly hub: StreamHub,
  ) {}

  async open({ credential, reply }: Call, sessionId: string, lastEventId?: string): Promise<void> {
    const session = await this.database.read((connection) =>
      this.sessions.find(connection, credential, sessionId),
    );
    const { game } = await this.games.read(this.database, session);
    const position = lastEventId
      ? await this.resumeAt(lastEventId, session, game)
      : { version: game.version + 1, sent: 0 };
    const snapshot = lastEventId ? '' : message(await this.snapshot(credential, session, game), position);

    this.hub.checkRoom();
    reply.hijack();
    const response = reply.raw.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
    if (reply.request.method === 'HEAD') return void response.end();
    const watcher = new Watcher(game.id, sessionId, credential, position, response);
    // A resumed stream may have nothing to say yet, and its headers go out with the first write.
    watcher.write(snapshot || ': resumed\n\n');
    this.hub.add(watcher);
  }

  private async snapshot(credential: Credential, session: Session, game: Game): Promise<SnapshotDto> {
    const seat = game.seatOf(session.id);
    if (!seat) throw sessionEnded();
    if (credential.role === 'player' && seat.generation > credential.generation) throw tokenSuperseded();
    const balance = await balanceOf(this.database, { ...session, currency: game.table.currency });
    return {
      type: 'snapshot',
      seats: showSeats(game.state.seats, (playerId) => game.nameOf(playerId)),
      round:
        game.open && showRound(game.open.round, credential, viewContextOf(game, game.open.round, balance)),
    };
  }

  private async resumeAt(lastEventId: string, session: Session, game: Game): Promise<Position> {
    const position = positionOf(lastEventId.trim());
    if (!position || position.version <= session.firstVersion || position.version > game.version + 1) {
      throw Problem.invalid(
        '/lastEventId',
        'lastEventId must be the id of a message of this stream. Leave it out to start from a snapshot.',
      );
    }
    // A session that has ended is told what it missed. After that it is refused, which stops an EventSource for good.
    if (session.lastVersion !== null && position.version >= session.lastVersion) {
      const [[last] = []] = await readMoves(this.database, [
        { gameId: game.id, version: session.lastVersion },
      ]);
      if (position.version > session.lastVersion || position.sent >= (last?.messages.length ?? 0))
        throw sessionEnded();
    }
    return position;
  }
}
