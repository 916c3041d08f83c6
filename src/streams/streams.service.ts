import type { OutgoingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { tokenSuperseded } from '../access/authenticator';
import type { Call } from '../access/call';
import type { Credential } from '../access/credential';
import type { Session } from '../games/games.entities';
import { sessionEnded } from '../games/play/seats';
import { viewContextOf } from '../games/play/view-context';
import { GameReader } from '../games/store/game-reader';
import { Database } from '../platform/database/database';
import { DatabaseMonitor } from '../platform/database/database-monitor';
import { exactJson } from '../platform/http/exact-json';
import { Problem } from '../platform/problems/problem';
import { showRound } from '../rounds/round-view';
import { SessionsService } from '../sessions/sessions.service';
import { balanceOf } from '../wallets/wallet-sql';
import { StreamHub } from './stream-hub';
import { showSeats, type SnapshotDto } from './stream.dto';
import { anchorBefore, readMoves } from './move-messages';
import { noticedNow, noticedUntil } from './notices';
import { message, positionOf, Watcher, type Start } from './watcher';

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'x-accel-buffering': 'no',
  connection: 'close',
};

/** A notice can be later than a move that followed its cause. So a resumed stream looks back this far. */
const NOTICE_LAG_MS = 10_000;

@Injectable()
export class StreamsService {
  constructor(
    private readonly database: Database,
    private readonly monitor: DatabaseMonitor,
    private readonly sessions: SessionsService,
    private readonly games: GameReader,
    private readonly hub: StreamHub,
  ) {}

  async open({ credential, reply }: Call, sessionId: string, lastEventId?: string): Promise<void> {
    const session = await this.database.read((connection) =>
      this.sessions.find(connection, credential, sessionId),
    );
    const snapshot = () => this.snapshot(credential, session);
    const start = (lastEventId && (await this.resume(lastEventId, session))) || (await snapshot());

    this.hub.checkRoom(credential);
    reply.hijack();
    const response = reply.raw.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
    if (reply.request.method === 'HEAD') return void response.end();
    this.hub.add(new Watcher(session.gameId, sessionId, credential, response, start, snapshot));
  }

  private async snapshot(credential: Credential, session: Session): Promise<Start> {
    const era = this.database.marks.recoveredAt;
    const { game } = await this.games.read(this.database, session);
    const seat = game.seatOf(session.id);
    if (!seat) throw sessionEnded();
    if (credential.role === 'player' && seat.generation > credential.generation) throw tokenSuperseded();
    const noticed = await noticedNow(this.database, session, game.table);
    const balance = await balanceOf(this.database, { ...session, currency: game.table.currency });
    const snapshot: SnapshotDto = {
      type: 'snapshot',
      seats: showSeats(game.state.seats, (playerId) => game.nameOf(playerId)),
      round:
        game.open && showRound(game.open.round, credential, viewContextOf(game, game.open.round, balance)),
    };
    const position = { version: game.version + 1, sent: 0, era };
    const anchor = await anchorBefore(this.database, session, position.version);
    return { position, anchor, noticed, text: message(snapshot.type, exactJson(snapshot), position) };
  }

  /** Null for an id from before a recovery, which may be of a lost history: that stream starts from a snapshot. */
  private async resume(lastEventId: string, session: Session): Promise<Start | null> {
    const position = positionOf(lastEventId.trim());
    // The id may be from an instance that has seen the recovery sooner.
    if (position && position.era > this.database.marks.recoveredAt) await this.monitor.lookAgain();
    if (position && position.era !== this.database.marks.recoveredAt) return null;
    if (this.monitor.halted) throw Problem.halted();
    const { game } = await this.games.read(this.database, session);
    if (!position || position.version <= session.firstVersion || position.version > game.version + 1) {
      throw Problem.invalid(
        '/lastEventId',
        'lastEventId must be the id of a message of this stream. Leave it out to start from a snapshot.',
      );
    }
    // A session that has ended is told what it missed. After that it is refused, which stops an EventSource for good.
    if (session.lastVersion !== null && position.version >= session.lastVersion) {
      const [moves] = await readMoves(this.database, [
        { ...session, version: session.lastVersion, anchor: null },
      ]);
      if (position.version > session.lastVersion || position.sent >= (moves?.[0]?.messages.length ?? 0))
        throw sessionEnded();
    }
    const anchor = await anchorBefore(this.database, session, position.version);
    const toldUntil = new Date(Math.max(session.createdAt.getTime(), (anchor?.atMs ?? 0) - NOTICE_LAG_MS));
    // A resumed stream may have nothing to say yet, and its headers go out with the first write.
    return { position, anchor, noticed: noticedUntil(toldUntil, session, game.table), text: ': resumed\n\n' };
  }
}
