import { isProblem } from 'pitboss/client';
import type { Pitboss, Round, RoundEvent, Scene, Seat, Session, Table } from 'pitboss/client';
import { prefersStillness } from '../felt/flight';
import { ownBets } from '../felt/sums';
import { words } from '../words';
import { Follower } from './follower';
import { obstacleOf } from './obstacle';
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
  sheet: 'help' | 'protection' | 'sideBets' | null = null;
  /** Whether the frame's parent wants no new round. */
  paused = false;
  /** The last one that the page has heard of. It may have ended since. */
  exclusion: { until: string | null } | null = null;
  /** Whether a bet was refused for it, whatever this device takes the time to be. */
  realityCheckDue = false;
  private readonly watchers = new Set<() => void>();

  constructor(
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

  get balance(): number {
    return this.standing.balance - this.playback.unshownReturns;
  }

  /** Whether every round that the player has bet in has ended, on the felt too. */
  get idle(): boolean {
    const { playback } = this;
    return !playback.reels.some(({ id, round }) => ownBets(round).length > 0 && playback.isYetToEnd(id));
  }

  get obstacle() {
    return obstacleOf(this);
  }

  /** Calls `watcher` at each change, until the function that this returns is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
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
      this.fail(error);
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
    this.update();
  }

  /** `latest` is false if a round's answer came while the session was being read. */
  takeSession(session: Session, table: Table, latest: boolean): void {
    if (session.balance > this.standing.balance && isProblem(this.error, 'insufficient_funds'))
      this.error = null;
    if (!session.realityCheckAt) this.realityCheckDue = false;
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
    // These three are told as obstacles, which go when their cause does.
    else if (isProblem(error, 'player_excluded'))
      this.update({ exclusion: { until: error.problem.until ?? null } });
    else if (isProblem(error, 'reality_check_due')) this.update({ realityCheckDue: true });
    else if (!isProblem(error, 'table_closed')) this.update({ error });
  }

  end(reason: Ending): void {
    this.follower.stop();
    this.update({ over: this.over ?? reason, connected: true });
  }

  update(changes: Partial<LiveTable> = {}): void {
    Object.assign(this, changes);
    for (const watcher of this.watchers) watcher();
  }

  private shown(event: RoundEvent | null, scene: Scene, reel: Required<Reel>): void {
    this.story.note(event, scene, reel);
    // The session's result has changed at the end of a round, and the time of its next bet at the deal.
    const due = scene.finishedAt ?? (event?.type === 'deal_started' && this.table.minRoundSeconds > 0);
    if (event && due && ownBets(scene).length > 0) this.follower.refresh();
    this.update();
  }
}
