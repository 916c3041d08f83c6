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
import { isUnanswered } from '../shared/explain';
import { Playback, type Reel } from './playback';
import { remarksOn } from './remarks';
import { readStack } from './stack';
import { tableNews } from './table-news';

const LINES_KEPT = 40;
const CATCH_UP_AGAIN_MS = 5000;
const ENDED = 'This session has ended.';

/** The last round that this session bet in, as far as the felt has shown it. */
interface OwnRound {
  scene: Scene;
  remarks: string[];
  /** False once a later round has been dealt without this player. */
  latest: boolean;
}

/** One session as the page knows it, kept in step with the service. Every request of play is here. */
export class LiveTable {
  readonly playback = new Playback(
    (event, scene) => this.shown(event, scene),
    () => document.hidden || prefersStillness(),
  );
  seats: Seat[] = [];
  own: OwnRound | null = null;
  /** How many of the player's rounds have ended on the felt. */
  roundsEnded = 0;
  /** A change to the table, until the player's next request. */
  news: string | null = null;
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
  /** Whether the session and the table need reading again. */
  private outdated = false;
  private catchingUp = false;

  private constructor(
    readonly api: Pitboss,
    public session: Session,
    public table: Table,
  ) {
    this.standing = session;
    if (session.status === 'ended') this.end(ENDED);
  }

  /** All that a reload needs: the session names its open round, and that round's log redraws the table. */
  static async join(api: Pitboss, sessionId: string): Promise<LiveTable> {
    const session = await api.get('/v1/sessions/{id}', { path: { id: sessionId } });
    const live = new LiveTable(
      api,
      session,
      await api.get('/v1/tables/{id}', { path: { id: session.tableId } }),
    );
    const id =
      session.currentRoundId ?? (await api.get('/v1/rounds', { query: { sessionId, limit: 1 } })).data[0]?.id;
    if (id) live.playback.resume(await api.get('/v1/rounds/{id}', { path: { id } }), await live.logOf(id));
    return live;
  }

  /** Follows the game until the function that this returns is called. */
  follow(): () => void {
    if (!this.over) this.listen().catch((error: unknown) => this.fail(error));
    return () => this.leaving.abort();
  }

  get balance(): number {
    return this.standing.balance - this.playback.unshownReturns;
  }

  /** What keeps the player from a new bet. A stake in an open round may yet come back, so its player is not broke. */
  get obstacle(): 'closed' | 'broke' | 'none' {
    if (this.table.status === 'closed') return 'closed';
    const { newest } = this.playback;
    const riding = !newest?.finishedAt && newest?.bets.some((bet) => bet.mine);
    return this.balance < this.table.minBet && !riding ? 'broke' : 'none';
  }

  /** The client adds a fresh seed. Naming the commitment proves that it was made before that seed was known. */
  bet(bets: BetRequest['bets'], stack: string) {
    const shoeCommitment = this.standing.nextShoeCommitment ?? undefined;
    return this.send(() => this.api.bet(this.session.id, { bets, stack: readStack(stack), shoeCommitment }));
  }

  act(round: Round, request: ActionRequest) {
    return this.send(() =>
      this.api.act(round.id, request).catch((error: unknown) => {
        if (!isProblem(error, 'decision_closed', 'round_finished')) throw error;
        this.heard.set(round.id, Infinity);
        throw new Error(`Your choice to ${request.type} came too late.`);
      }),
    );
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
    this.update({ busy: true, error: null, news: null });
    try {
      const round = await request();
      if (round) this.take(round, round.events);
    } catch (error) {
      // A refusal often means that the page was behind: new limits, a new shoe, a deadline that passed.
      if (isProblem(error)) this.outdated = true;
      // The page says by itself that the table is closed, and stops saying so when it opens.
      if (!isProblem(error, 'table_closed')) this.fail(error);
    }
    this.update({ busy: false });
    void this.catchUp();
  }

  private async listen(): Promise<void> {
    const onConnection = (connected: boolean) => {
      if (connected && !this.connected) {
        this.error = null;
        this.outdated = true;
        void this.catchUp();
      }
      this.update({ connected });
    };
    for await (const message of this.api.stream(this.session.id, {
      signal: this.leaving.signal,
      onConnection,
    })) {
      if ('seats' in message) this.update({ seats: message.seats });
      if (message.type === 'session_ended') break;
      if (['snapshot', 'table_changed', 'balance_changed'].includes(message.type)) this.outdated = true;
      if (message.type === 'balance_changed' && isProblem(this.error, 'insufficient_funds'))
        this.error = null;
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
    // The session has ended. If the player is leaving just now, the answer to that comes first.
    this.outdated = !this.leaving.signal.aborted;
    void this.catchUp();
  }

  /**
   * Events are the same for all. One's own cards, actions and balance come from reading the round again. Reads go
   * one at a time, so that an older balance never overtakes a newer one.
   */
  private async catchUp(): Promise<void> {
    if (this.catchingUp || this.busy || this.over) return;
    this.catchingUp = true;
    try {
      for (;;) {
        const reel = this.playback.reels.find((one) => this.isBehind(one));
        if (reel) await this.readAgain(reel);
        else if (this.outdated && !this.busy) await this.refresh();
        else break;
      }
    } catch (error) {
      // The masthead tells of an outage.
      if (!isUnanswered(error)) this.fail(error);
      setTimeout(() => void this.catchUp(), CATCH_UP_AGAIN_MS);
    }
    this.catchingUp = false;
  }

  private async readAgain({ id, log }: Reel): Promise<void> {
    const heard = this.heard.get(id);
    const round = await this.api.get('/v1/rounds/{id}', { path: { id } });
    const events = log.length < round.lastSeq ? await this.logOf(id) : [];
    if (this.heard.get(id) === heard) this.heard.delete(id);
    this.take(round, events);
  }

  private isBehind({ id, log, round }: Reel): boolean {
    return !round || log.length !== round.lastSeq || round.lastSeq < (this.heard.get(id) ?? 0);
  }

  private async logOf(id: string): Promise<RoundEvent[]> {
    return (await this.api.get('/v1/rounds/{id}/events', { path: { id } })).data;
  }

  private take(round: Round, events: RoundEvent[]): void {
    const { newest } = this.playback;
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
    this.outdated = false;
    const [session, table] = await Promise.all([
      this.api.get('/v1/sessions/{id}', { path: { id: this.session.id } }),
      this.api.get('/v1/tables/{id}', { path: { id: this.table.id } }),
    ]).catch((error: unknown) => {
      this.outdated = true;
      throw error;
    });
    if (this.standing === before) this.standing = session;
    if (session.status === 'ended') this.end(ENDED);
    const news = table.status === 'closed' ? null : (tableNews(this.table, table) ?? this.news);
    this.update({ session, table, news });
  }

  private shown(event: RoundEvent | null, scene: Scene): void {
    const text = event && narrate(event, scene, this.table);
    if (text)
      this.commentary = [...this.commentary.slice(-LINES_KEPT), { key: `${scene.id}/${event.seq}`, text }];
    this.noteOwnRound(scene);
    if (event && scene.finishedAt && this.own?.scene === scene) this.roundsEnded++;
    this.onChange();
  }

  private noteOwnRound(scene: Scene): void {
    const { log = [], round } = this.playback.reels[0] ?? {};
    const seen = log.slice(0, scene.lastSeq);
    const { id } = this.session;
    if (round && seen.some((event) => event.type === 'bet_placed' && event.sessionId === id))
      this.own = { scene, remarks: remarksOn(seen, round, id), latest: true };
    else if (this.own && scene.boxes.length > 0) this.own.latest = false;
  }

  private fail(error: unknown): void {
    if (isProblem(error, 'token_superseded')) this.end('This seat was opened in another window.');
    else if (isProblem(error, 'unauthenticated', 'session_ended')) this.end(ENDED);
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
