import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { RoundEvent } from '../../src/core/engine/events';
import { CARD_EVENTS } from './dealt-cards';
import type { Floor } from './floor';
import type { ToldStream } from './history';

const RECONNECT_MS = 250;

/** Stands for the content of such a message, whose names are not part of the log. */
export const SEATS_CHANGED = 'seats_changed';

/** The log does not hold these, so they are not compared with it. */
const NOTICES = new Set(['table_changed', 'balance_changed', 'session_ended']);

export const checksumOf = (message: string) => crc32(message);

/** Reads a session's stream to its end, as an EventSource does: after any break it resumes, on the next instance. */
export class Follower {
  /** Settles at the first snapshot, or at the end if none comes. */
  readonly started: Promise<unknown>;
  readonly ended: Promise<void>;
  isOver = false;
  private readonly stopping = new AbortController();
  private onSnapshot = () => {};
  private told: ToldStream | null = null;
  private snapshotAt = performance.now();
  private lastId: string | undefined;

  constructor(
    readonly sessionId: string,
    private token: string,
    private readonly floor: Floor,
    firstInstance: number,
  ) {
    const snapshot = new Promise<void>((resolve) => (this.onSnapshot = resolve));
    this.ended = this.follow(firstInstance);
    this.started = Promise.race([snapshot, this.ended]);
  }

  renew(token: string): void {
    this.token = token;
  }

  stop(): void {
    this.isOver = true;
    this.stopping.abort();
  }

  private async follow(firstInstance: number): Promise<void> {
    for (let instance = firstInstance; !this.isOver; instance++) {
      // A connection that breaks is a matter of course here.
      await this.connect(instance).catch(() => undefined);
      if (!this.isOver) await sleep(RECONNECT_MS);
    }
  }

  private async connect(instance: number): Promise<void> {
    const { token, lastId, floor } = this;
    const url = `${floor.site.at(instance).url}/v1/sessions/${this.sessionId}/stream?streamToken=${token}`;
    const headers = lastId ? { 'last-event-id': lastId } : {};
    const request = get(url, { headers, agent: false, signal: this.stopping.signal }).on('error', () => {});
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) {
      const problem = JSON.parse(await text(response)) as { code: string };
      if (response.statusCode !== 503 && token === this.token) this.takeRefusal(problem);
      return;
    }
    if (lastId) floor.history.counts.streamsResumed++;
    const parser = createParser({ onEvent: (message) => this.take(message) });
    await finished(response.setEncoding('utf8').on('data', (chunk: string) => parser.feed(chunk)));
  }

  private takeRefusal(problem: { code: string }): void {
    // The player is about to be told the new token.
    if (problem.code === 'token_superseded') return;
    this.isOver = true;
    if (this.metRewind()) this.excuse();
    else if (problem.code !== 'session_ended')
      this.floor.history.complain(`The stream of ${this.sessionId} was refused: ${JSON.stringify(problem)}`);
  }

  private take({ id = '', event = '', data }: EventSourceMessage): void {
    const { history } = this.floor;
    this.lastId = id;
    history.counts.streamMessages++;
    if (event === 'snapshot') return this.startAgain(parseInt(id));
    if (NOTICES.has(event)) return;
    if (CARD_EVENTS.has(event)) history.cards.note(JSON.parse(data) as RoundEvent);
    if (history.mayBeLostSince(this.snapshotAt)) this.excuse();
    else this.told?.messages.push(checksumOf(event === SEATS_CHANGED ? event : data));
  }

  private startAgain(firstVersion: number): void {
    if (this.metRewind()) this.excuse();
    this.told = { sessionId: this.sessionId, firstVersion, messages: [], whole: true };
    this.floor.history.streams.push(this.told);
    this.snapshotAt = performance.now();
    this.onSnapshot();
  }

  private metRewind(): boolean {
    return this.snapshotAt < this.floor.history.rewind.recoveredAt;
  }

  private excuse(): void {
    if (this.told) this.told.whole = false;
  }
}
