import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Authenticator } from '../access/authenticator';
import { partyOf, type Credential } from '../access/credential';
import { GameSignals } from '../games/game-signals';
import { Database } from '../platform/database/database';
import { Log } from '../platform/log';
import { Metrics } from '../platform/metrics';
import { Problem } from '../platform/problems/problem';
import { Repeater } from '../platform/repeater';
import { Shares } from '../platform/sharing/shares';
import { MOVES_PER_READ, readMoves, type Place } from './move-messages';
import { readNotices } from './notices';
import type { Watcher } from './watcher';

/** One operator's players get 10,000 of them. */
const MOST_STREAMS = 15_000;
const MOST_PER_SESSION = 8;
const GAMES_PER_READ = 200;
const GATHER_MS = 20;
/** Bounds how late a notice comes or a lost signal makes a message, and how long a revoked key's streams stay open. */
const POLL_MS = 2000;

/** Feeds every open stream of this instance from the log, so that a stream tells only what is committed. */
@Injectable()
export class StreamHub implements OnModuleDestroy {
  private readonly watchers = new Map<string, Set<Watcher>>();
  private readonly changed = new Set<string>();
  private readonly feeding: Repeater;
  private readonly polling: Repeater;
  private readonly places = new Shares(MOST_STREAMS);
  private closing = false;

  constructor(
    private readonly database: Database,
    private readonly signals: GameSignals,
    private readonly authenticator: Authenticator,
    log: Log,
    metrics: Metrics,
  ) {
    this.feeding = new Repeater('feeding streams', log, () => this.feed());
    this.polling = new Repeater('polling for streams', log, () => this.poll());
    metrics.gauge('pitboss_streams', 'Open event streams.', () => this.places.used);
  }

  checkRoom(credential: Credential): void {
    if (this.closing || !this.places.hasRoomFor(partyOf(credential))) throw Problem.overloaded();
  }

  add(watcher: Watcher): void {
    const { gameId, sessionId, response } = watcher;
    if (response.destroyed) return;
    const watchers = this.watchers.get(gameId) ?? new Set();
    const party = partyOf(watcher.credential);
    // Its own oldest is closed, since that client has probably disconnected.
    const siblings = [...watchers].filter(
      (other) =>
        other.sessionId === sessionId &&
        partyOf(other.credential).at(-1) === party.at(-1) &&
        !other.response.destroyed,
    );
    if (siblings.length >= MOST_PER_SESSION) siblings[0]?.response.destroy();
    this.watchers.set(gameId, watchers.add(watcher));
    this.places.take(party);
    response.on('drain', () => this.wake(gameId));
    response.once('close', () => {
      this.places.giveBack(party);
      watchers.delete(watcher);
      if (watchers.size === 0) this.watchers.delete(gameId);
    });
    this.signals.listen((changedId) => this.wake(changedId));
    this.polling.runWithin(POLL_MS);
    this.wake(gameId);
  }

  async onModuleDestroy(): Promise<void> {
    this.closing = true;
    await Promise.all([this.feeding.stop(), this.polling.stop()]);
    for (const watcher of this.all()) watcher.close();
  }

  private all(): Watcher[] {
    return [...this.watchers.values()].flatMap((watchers) => [...watchers]);
  }

  private isOfEarlierEra({ position }: Watcher): boolean {
    return position.era !== this.database.marks.recoveredAt;
  }

  private wake(gameId: string): void {
    if (!this.watchers.has(gameId)) return;
    this.changed.add(gameId);
    this.feeding.runWithin(GATHER_MS);
  }

  private async feed(): Promise<number> {
    // The watchers of a game mostly stand at the same place, and then share one read.
    const places = new Map<string, Place & { watchers: Watcher[] }>();
    for (const gameId of [...this.changed].slice(0, GAMES_PER_READ)) {
      this.changed.delete(gameId);
      for (const watcher of this.watchers.get(gameId) ?? []) {
        if (!watcher.canTakeMore) continue;
        const {
          position: { version },
          anchor,
          credential: { operatorId },
        } = watcher;
        const key = `${gameId} ${version} ${anchor?.atMs}`;
        const place = places.get(key) ?? { operatorId, gameId, version, anchor, watchers: [] };
        places.set(key, place);
        place.watchers.push(watcher);
      }
    }
    const wanted = [...places.values()];
    const read = wanted.length > 0 ? await readMoves(this.database, wanted) : [];
    // A rewind may have been recovered already. Without its era, a stream would start again twice.
    if (read.some((moves) => !moves)) await this.database.catchUp();
    for (const [index, { gameId, watchers }] of wanted.entries()) {
      const moves = read[index];
      for (const watcher of watchers) {
        if (!moves || this.isOfEarlierEra(watcher)) await watcher.restart();
        else for (const move of moves) watcher.tell(move);
      }
      if (moves?.length === MOVES_PER_READ) this.changed.add(gameId);
    }
    return this.changed.size > 0 ? GATHER_MS : Infinity;
  }

  private async poll(): Promise<number> {
    const watchers = this.all();
    if (watchers.length === 0) return Infinity;
    for (const watcher of watchers) watcher.keepAlive();
    const stopped = new Set(await this.authenticator.stopped(watchers.map(({ credential }) => credential)));
    const rows = await this.database.query<{ id: string; version: number }>(
      'SELECT id, version FROM games WHERE operator_id = ANY ($1) AND id = ANY ($2)',
      [[...new Set(watchers.map(({ credential }) => credential.operatorId))], [...this.watchers.keys()]],
    );
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const watcher of watchers) {
      // A higher version is a move whose signal was lost, and a lower one is a rewind.
      const moved = versions.get(watcher.gameId) !== watcher.position.version - 1;
      if (stopped.has(watcher.credential)) watcher.close();
      else if (moved || this.isOfEarlierEra(watcher)) this.wake(watcher.gameId);
    }
    const notices = await readNotices(
      this.database,
      watchers.map(({ noticed }) => noticed),
    );
    for (const [index, news] of notices) watchers[index]?.notify(news);
    return POLL_MS;
  }
}
