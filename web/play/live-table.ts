import { isProblem } from 'pitboss/client';
import type {
  ActionRequest,
  BetRequest,
  Pitboss,
  Round,
  RoundEvent,
  Scene,
  Seat,
  Session,
  Table,
} from 'pitboss/client';
import { prefersStillness } from '../felt/flight';
import { narrate } from '../felt/words';
import { Playback } from './playback';

const HISTORY_LENGTH = 10;
const LINES_KEPT = 40;
const CATCH_UP_AGAIN_MS = 5000;

/** One session as the page knows it, kept in step with the service. All of the page's requests are here. */
export class LiveTable {
  readonly playback = new Playback(
    (event, scene) => this.shown(event, scene),
    () => document.hidden || prefersStillness(),
  );
  seats: Seat[] = [];
  history: Round[] = [];
  commentary: { key: string; text: string }[] = [];
  /** The balance and the next shoe's commitment, from whichever answer was the latest. */
  standing: Pick<Session, 'balance' | 'nextShoeCommitment'>;
  connected = true;
  busy = false;
  error: unknown = null;
  /** Why this page can play no more, once it cannot. */
  over: string | null = null;
  onChange = () => {};
  private readonly leaving = new AbortController();
  /** The highest `seq` heard of in each round that may need reading again. */
  private readonly heard = new Map<string, number>();
  private catchingUp = false;

  private constructor(
    readonly api: Pitboss,
    public session: Session,
    public table: Table,
  ) {
    this.standing = session;
  }

  /** All that a reload needs: the session names its open round, and that round's log redraws the table. */
  static async join(api: Pitboss, sessionId: string): Promise<LiveTable> {
    const session = await api.get('/v1/sessions/{id}', { path: { id: sessionId } });
    const live = new LiveTable(
      api,
      session,
      await api.get('/v1/tables/{id}', { path: { id: session.tableId } }),
    );
    await live.refresh();
    const id =
      session.currentRoundId ??
      live.history.find((round) => round.bets.some((bet) => bet.sessionId === sessionId))?.id;
    if (id) live.playback.resume(await api.get('/v1/rounds/{id}', { path: { id } }), await live.logOf(id));
    if (!live.over) live.listen().catch((error: unknown) => live.fail(error));
    return live;
  }

  get balance(): number {
    return this.standing.balance - this.playback.unshownReturns;
  }

  /** The client adds a fresh seed. Naming the commitment proves that it was made before that seed was known. */
  bet(request: BetRequest) {
    const shoeCommitment = this.standing.nextShoeCommitment ?? undefined;
    return this.send(() => this.api.bet(this.session.id, { ...request, shoeCommitment }));
  }

  act(round: Round, request: ActionRequest) {
    return this.send(() => this.api.act(round.id, request));
  }

  takeBack({ id }: Round) {
    return this.send(() => this.api.delete('/v1/rounds/{id}/bets', { path: { id } }));
  }

  leave() {
    return this.send(async () => {
      await this.api.delete('/v1/sessions/{id}', { path: { id: this.session.id } });
      this.end('You have left the table.');
    });
  }

  private async send(request: () => Promise<Round | void>): Promise<void> {
    if (this.busy) return;
    this.update({ busy: true, error: null });
    try {
      const round = await request();
      if (round) this.take(round, round.events);
    } catch (error) {
      // A refusal often means that the page was behind: new limits, a new shoe, a deadline that passed.
      if (isProblem(error)) await this.refresh().catch(() => undefined);
      this.fail(error);
    }
    this.update({ busy: false });
    void this.catchUp();
  }

  private async listen(): Promise<void> {
    const onConnection = (connected: boolean) => {
      if (connected && !this.connected) {
        this.error = null;
        this.refresh().catch((error: unknown) => this.fail(error));
      }
      this.update({ connected });
    };
    for await (const message of this.api.stream(this.session.id, {
      signal: this.leaving.signal,
      onConnection,
    })) {
      if ('seats' in message) this.update({ seats: message.seats });
      if (message.type === 'snapshot') {
        // The round on the felt may have ended just before the stream began.
        for (const { id, round } of this.playback.reels) if (!round?.finishedAt) this.heard.set(id, Infinity);
        if (message.round) this.take(message.round, []);
      } else if ('seq' in message) {
        this.heard.set(message.roundId, Math.max(message.seq, this.heard.get(message.roundId) ?? 0));
        this.playback.add(message.roundId, [message]);
      }
      // Events come in bursts, and one read serves a whole burst.
      setTimeout(() => void this.catchUp(), 20);
    }
    await this.refresh();
  }

  /** Events are the same for all. One's own cards, actions and balance come from reading the round again. */
  private async catchUp(): Promise<void> {
    if (this.catchingUp || this.busy || this.over) return;
    this.catchingUp = true;
    try {
      for (let reel; (reel = this.playback.reels.find((one) => this.isBehind(one)));) {
        const { id } = reel;
        this.heard.delete(id);
        const round = await this.api.get('/v1/rounds/{id}', { path: { id } });
        this.take(round, reel.log.length < round.lastSeq ? await this.logOf(id) : []);
      }
    } catch (error) {
      this.fail(error);
      setTimeout(() => void this.catchUp(), CATCH_UP_AGAIN_MS);
    }
    this.catchingUp = false;
  }

  private isBehind({ id, log, round }: Playback['reels'][number]): boolean {
    return !round || log.length !== round.lastSeq || round.lastSeq < (this.heard.get(id) ?? 0);
  }

  private async logOf(id: string): Promise<RoundEvent[]> {
    return (await this.api.get('/v1/rounds/{id}/events', { path: { id } })).data;
  }

  private take(round: Round, events: RoundEvent[]): void {
    const newest = this.playback.reels.at(-1)?.round;
    const stale =
      newest &&
      (newest.id === round.id ? newest.lastSeq > round.lastSeq : newest.createdAt > round.createdAt);
    if (!stale)
      this.standing = {
        balance: round.balance ?? this.standing.balance,
        nextShoeCommitment: round.nextShoeCommitment,
      };
    this.playback.add(round.id, events, round);
    this.onChange();
  }

  private async refresh(): Promise<void> {
    const before = this.standing;
    const [session, table, rounds] = await Promise.all([
      this.api.get('/v1/sessions/{id}', { path: { id: this.session.id } }),
      this.api.get('/v1/tables/{id}', { path: { id: this.table.id } }),
      this.api.get('/v1/rounds', { query: { tableId: this.table.id, limit: HISTORY_LENGTH } }),
    ]);
    if (this.standing === before) this.standing = session;
    if (session.status === 'ended') this.end('This session has ended.');
    this.update({ session, table, history: rounds.data });
  }

  private shown(event: RoundEvent | null, scene: Scene): void {
    const text = event && narrate(event, scene, this.table);
    if (text)
      this.commentary = [...this.commentary.slice(-LINES_KEPT), { key: `${scene.id}/${event.seq}`, text }];
    if (event && scene.finishedAt && this.playback.reels.length === 1)
      this.refresh().catch((error: unknown) => this.fail(error));
    this.onChange();
  }

  private fail(error: unknown): void {
    if (isProblem(error, 'token_superseded')) this.end('This seat was opened in another window.');
    else if (isProblem(error, 'unauthenticated', 'session_ended')) this.end('This session has ended.');
    else this.update({ error });
  }

  private end(reason: string): void {
    this.leaving.abort();
    this.update({ over: this.over ?? reason, connected: true });
  }

  private update(changes: Partial<LiveTable>): void {
    Object.assign(this, changes);
    this.onChange();
  }
}
