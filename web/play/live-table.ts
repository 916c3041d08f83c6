import { isProblem } from 'pitboss/client';
import type { Pitboss, Round, RoundEvent, Scene, Seat, Session, Table } from 'pitboss/client';
import { prefersStillness } from '../felt/flight';
import { netOf, ownBets } from '../felt/sums';
import { words } from '../words';
import { Follower, logOf } from './follower';
import { Playback, type Reel } from './playback';
import { sameTerms } from './rule-sheet';
import { Story } from './story';

type Ending = 'left' | 'session_ended' | 'token_superseded';

/** One session as the page knows it. The player's moves and the `Follower` bring it what the service says. */
export class LiveTable {
  readonly follower = new Follower(this);
  readonly story: Story;
  readonly playback: Playback = new Playback(
    (event, scene, reel) => this.shown(event, scene, reel),
    // Where the table sets a least time for a round, nothing that the player does may hurry its result.
    () => this.table.minRoundSeconds === 0 && (document.hidden || prefersStillness()),
  );
  seats: Seat[] = [];
  /** The table as it was when the player sat down, or last agreed to its terms. */
  agreed: Table;
  /** Shown until the player's next bet. */
  news: string | null = null;
  /** The balance and the next shoe's commitment, from whichever answer was the latest. */
  standing: Pick<Session, 'balance' | 'nextShoeCommitment'>;
  connected = true;
  busy = false;
  error: unknown = null;
  /** Why this page can play no more, once it cannot. */
  over: Ending | null = null;
  onChange = () => {};

  private constructor(
    readonly api: Pitboss,
    public session: Session,
    public table: Table,
  ) {
    this.story = new Story(session.id);
    this.story.net = session.net;
    this.agreed = table;
    this.standing = session;
    if (session.status === 'ended') this.end('session_ended');
  }

  /** All that a reload needs: the session names its open round, and that round's log redraws the table. */
  static async join(api: Pitboss, sessionId: string): Promise<LiveTable> {
    const session = await api.get('/v1/sessions/{id}', { path: { id: sessionId } });
    const table = await api.get('/v1/tables/{id}', { path: { id: session.tableId } });
    const live = new LiveTable(api, session, table);
    const id =
      session.currentRoundId ?? (await api.get('/v1/rounds', { query: { sessionId, limit: 1 } })).data[0]?.id;
    if (id) live.playback.resume(await api.get('/v1/rounds/{id}', { path: { id } }), await logOf(api, id));
    // The session has counted the open round so far, and the story will count all of it at its end.
    if (session.currentRoundId && live.riding) live.story.net -= netOf(ownBets(live.playback.newest));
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

  /** Whether every round that the player has bet in has ended, on the felt too. */
  get idle(): boolean {
    const { playback } = this;
    return !playback.reels.some(({ id, round }) => ownBets(round).length > 0 && playback.isYetToEnd(id));
  }

  /** What keeps the player from a new bet. A stake in an open round may yet come back, so its player is not broke. */
  get obstacle(): 'closed' | 'changed' | 'broke' | null {
    if (this.table.status === 'closed') return 'closed';
    if (this.table.version !== this.agreed.version) return 'changed';
    return this.balance < this.table.minBet && !this.riding ? 'broke' : null;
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
      if (isProblem(error)) this.follower.refresh();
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
    if (latest && this.idle && !this.busy && !session.currentRoundId) this.story.net = session.net;
    if (session.status === 'ended') this.end('session_ended');
    if (table.status !== this.table.status)
      this.news = table.status === 'open' ? words.remarks.openAgain : null;
    if (sameTerms(this.agreed, table)) this.agreed = table;
    this.update({ session, table });
  }

  fail(error: unknown): void {
    if (isProblem(error, 'token_superseded')) this.end('token_superseded');
    else if (isProblem(error, 'unauthenticated', 'session_ended')) this.end('session_ended');
    else this.update({ error });
  }

  end(reason: Ending): void {
    this.follower.stop();
    this.update({ over: this.over ?? reason, connected: true });
  }

  update(changes: Partial<LiveTable>): void {
    Object.assign(this, changes);
    this.onChange();
  }

  private shown(event: RoundEvent | null, scene: Scene, reel: Required<Reel>): void {
    this.story.note(event, scene, reel);
    // The session's result has changed at the end of a round, and the time of its next bet at the deal.
    const due = scene.finishedAt ?? (event?.type === 'deal_started' && this.table.minRoundSeconds > 0);
    if (event && due && ownBets(scene).length > 0) this.follower.refresh();
    this.onChange();
  }
}
