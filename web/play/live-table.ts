import { isProblem } from 'pitboss/client';
import type { Pitboss, Round, RoundEvent, Seat, Session, Table } from 'pitboss/client';
import { prefersStillness } from '../felt/flight';
import { ownBets } from '../felt/sums';
import { Follower, logOf } from './follower';
import { Playback } from './playback';
import { Story } from './story';
import { tableNews } from './table-news';

const ENDED = 'This session has ended.';

/** One session as the page knows it. The player's moves and the `Follower` bring it what the service says. */
export class LiveTable {
  readonly follower = new Follower(this);
  readonly story: Story;
  readonly playback = new Playback(
    (event, scene, reel) => {
      this.story.note(event, scene, reel);
      this.onChange();
    },
    () => document.hidden || prefersStillness(),
  );
  seats: Seat[] = [];
  /** A change to the table, until the player's next bet. */
  news: string | null = null;
  /** The balance and the next shoe's commitment, from whichever answer was the latest. */
  standing: Pick<Session, 'balance' | 'nextShoeCommitment'>;
  connected = true;
  busy = false;
  error: unknown = null;
  /** Why this page can play no more, once it cannot. */
  over: string | null = null;
  onChange = () => {};

  private constructor(
    readonly api: Pitboss,
    public session: Session,
    public table: Table,
  ) {
    this.story = new Story(session.id);
    this.standing = session;
    if (session.status === 'ended') this.end(ENDED);
  }

  /** All that a reload needs: the session names its open round, and that round's log redraws the table. */
  static async join(api: Pitboss, sessionId: string): Promise<LiveTable> {
    const session = await api.get('/v1/sessions/{id}', { path: { id: sessionId } });
    const table = await api.get('/v1/tables/{id}', { path: { id: session.tableId } });
    const live = new LiveTable(api, session, table);
    const id =
      session.currentRoundId ?? (await api.get('/v1/rounds', { query: { sessionId, limit: 1 } })).data[0]?.id;
    if (id) live.playback.resume(await api.get('/v1/rounds/{id}', { path: { id } }), await logOf(api, id));
    return live;
  }

  get balance(): number {
    return this.standing.balance - this.playback.unshownReturns;
  }

  /** Whether the player has a bet in a round that is still open. */
  get riding(): boolean {
    const { newest } = this.playback;
    return !newest?.finishedAt && ownBets(newest).length > 0;
  }

  /** What keeps the player from a new bet. A stake in an open round may yet come back, so its player is not broke. */
  get obstacle(): 'closed' | 'broke' | 'none' {
    if (this.table.status === 'closed') return 'closed';
    return this.balance < this.table.minBet && !this.riding ? 'broke' : 'none';
  }

  /** Makes one of the player's requests. They go one at a time. */
  async send(request: () => Promise<Round | void>): Promise<void> {
    if (this.busy) return;
    this.update({ busy: true, error: null });
    try {
      const round = await request();
      if (round) this.takeRound(round, round.events);
    } catch (error) {
      // A refusal often means that the page was behind: new limits, a new shoe, a deadline that passed.
      if (isProblem(error)) this.follower.outdated = true;
      // The page says by itself that the table is closed, and stops saying so when it opens.
      if (!isProblem(error, 'table_closed')) this.fail(error);
    }
    this.update({ busy: false });
    void this.follower.catchUp();
  }

  takeRound(round: Round, events: RoundEvent[]): void {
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

  /** `latest` is false if a round's answer came while the session was being read. */
  takeSession(session: Session, table: Table, latest: boolean): void {
    if (latest) this.standing = session;
    if (session.status === 'ended') this.end(ENDED);
    const news = table.status === 'closed' ? null : (tableNews(this.table, table) ?? this.news);
    this.update({ session, table, news });
  }

  fail(error: unknown): void {
    if (isProblem(error, 'token_superseded')) this.end('This seat was opened in another window.');
    else if (isProblem(error, 'unauthenticated', 'session_ended')) this.end(ENDED);
    else this.update({ error });
  }

  end(reason: string): void {
    this.follower.stop();
    this.update({ over: this.over ?? reason, connected: true });
  }

  update(changes: Partial<LiveTable>): void {
    Object.assign(this, changes);
    this.onChange();
  }
}
