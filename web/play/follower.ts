import type { Pitboss, StreamMessage } from 'pitboss/client';
import { isUnanswered } from '../shared/explain';
import type { LiveTable } from './live-table';
import type { Reel } from './playback';

const CATCH_UP_AGAIN_MS = 5000;

export async function logOf(api: Pitboss, id: string) {
  return (await api.get('/v1/rounds/{id}/events', { path: { id } })).data;
}

/** Keeps a `LiveTable` in step with the service: it listens to the stream, and reads again what has changed. */
export class Follower {
  /** Whether the session and the table need reading again. */
  private outdated = false;
  private readonly stopping = new AbortController();
  /** The highest `seq` heard of in each round that may need reading again. */
  private readonly heard = new Map<string, number>();
  /** Whether that read is to ask the operator's wallet, which tells nobody of a deposit. */
  private walletOutdated = false;
  private catchingUp = false;

  constructor(private readonly live: LiveTable) {}

  start(): void {
    if (!this.live.over) this.listen().catch((error: unknown) => this.live.fail(error));
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Has the session and the table read again. */
  refresh(): void {
    this.outdated = true;
    void this.catchUp();
  }

  askWallet(): void {
    this.walletOutdated = true;
    this.refresh();
  }

  /** Has a round read again, whatever has been heard of it. */
  doubt(roundId: string): void {
    this.heard.set(roundId, Infinity);
  }

  /**
   * Events are the same for all. One's own cards, actions and balance come from reading the round again. Reads go
   * one at a time, so that an older balance never overtakes a newer one.
   */
  async catchUp(): Promise<void> {
    const { live } = this;
    if (this.catchingUp || live.busy || live.over) return;
    this.catchingUp = true;
    try {
      for (;;) {
        const reel = live.playback.reels.find((one) => this.isBehind(one));
        if (reel) await this.readRound(reel);
        else if (this.outdated && !live.busy) await this.readSession();
        else break;
      }
    } catch (error) {
      // The masthead tells of an outage.
      if (!isUnanswered(error)) live.fail(error);
      setTimeout(() => void this.catchUp(), CATCH_UP_AGAIN_MS);
    }
    this.catchingUp = false;
  }

  private async listen(): Promise<void> {
    const { live } = this;
    const { signal } = this.stopping;
    const onConnection = (connected: boolean) => {
      if (connected && !live.connected) {
        live.error = null;
        this.refresh();
      }
      live.update({ connected });
    };
    for await (const message of live.api.stream(live.session.id, { signal, onConnection })) {
      if (message.type === 'session_ended') break;
      this.hear(message);
      // Events come in bursts, and one read serves a whole burst.
      setTimeout(() => void this.catchUp(), 20);
    }
    // The session has ended. If the player is leaving just now, the answer to that comes first.
    if (!signal.aborted) this.refresh();
  }

  private hear(message: StreamMessage): void {
    const { live } = this;
    if ('seats' in message) live.update({ seats: message.seats });
    if (['snapshot', 'table_changed', 'balance_changed'].includes(message.type)) this.outdated = true;
    if (message.type === 'snapshot') {
      // The round on the felt may have ended just before the stream began.
      for (const { id, round } of live.playback.reels) if (!round?.finishedAt) this.doubt(id);
      if (message.round) live.takeRound(message.round, []);
    } else if ('seq' in message) {
      this.heard.set(message.roundId, Math.max(message.seq, this.heard.get(message.roundId) ?? 0));
      live.playback.add(message.roundId, [message]);
    }
  }

  private isBehind({ id, log, round }: Reel): boolean {
    return !round || log.length !== round.lastSeq || round.lastSeq < (this.heard.get(id) ?? 0);
  }

  private async readRound({ id, log }: Reel): Promise<void> {
    const { api } = this.live;
    const heard = this.heard.get(id);
    const round = await api.get('/v1/rounds/{id}', { path: { id } });
    const events = log.length < round.lastSeq ? await logOf(api, id) : [];
    if (this.heard.get(id) === heard) this.heard.delete(id);
    this.live.takeRound(round, events);
  }

  private async readSession(): Promise<void> {
    const { live } = this;
    const before = live.standing;
    const path = { id: live.session.id };
    // A wallet that fails is not asked again by itself.
    const ask = this.walletOutdated;
    this.outdated = this.walletOutdated = false;
    const [session, table] = await Promise.all([
      ask
        ? live.api.post('/v1/sessions/{id}/balance', { path })
        : live.api.get('/v1/sessions/{id}', { path }),
      live.api.get('/v1/tables/{id}', { path: { id: live.table.id } }),
    ]).catch((error: unknown) => {
      this.outdated = true;
      throw error;
    });
    live.takeSession(session, table, live.standing === before);
  }
}
