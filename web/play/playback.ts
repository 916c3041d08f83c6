import { sceneOf, type Round, type RoundEvent, type Scene } from 'pitboss/client';
import { ownBets, sumOf } from '../felt/sums';

/** What is known of one round: its log so far, and the round as it was last read. */
export interface Reel {
  id: string;
  log: RoundEvent[];
  round?: Round;
}

/** How long the table rests after an event. Those not named are shown together with the next. */
const REST_MS: Record<string, number> = {
  card_dealt: 330,
  card_revealed: 450,
  hand_split: 400,
  stake_added: 250,
  dealer_peeked: 400,
  hand_settled: 200,
  side_bet_settled: 200,
  round_settled: 300,
};

/** How long the cards of the player's own round stay, though another player has opened the next. */
const RESULT_MS = 4000;

/**
 * Shows rounds at a dealer's pace, one event after the other. Events come both in answers and on the stream,
 * twice or out of order, so each is filed by its `seq`.
 */
export class Playback {
  scene: Scene | null = null;
  /** The round on the felt, then those that wait their turn. */
  readonly reels: Reel[] = [];
  private readonly past = new Set<string>();
  private shown = 0;
  private resting = false;
  /** The round whose result is still fresh. */
  private lingering: string | null = null;

  constructor(
    private readonly onShown: (event: RoundEvent | null, scene: Scene, reel: Required<Reel>) => void,
    private readonly hurried: () => boolean,
  ) {}

  /** The round on the felt, unless cards are still on their way to it. */
  get current(): Round | undefined {
    return this.dealing ? undefined : this.newest;
  }

  /** The newest round that has been read, wherever the felt is. */
  get newest(): Round | undefined {
    return this.reels.findLast(({ round }) => round)?.round;
  }

  /** Bets that come in before the deal do not count, so that they interrupt nobody who is making one. */
  get dealing(): boolean {
    return this.reels.some(({ log, round }, index) => {
      const dealt = round?.shoeId ?? log.some(({ type }) => type === 'deal_started');
      return dealt && (index > 0 || this.shown < log.length || this.shown !== round?.lastSeq);
    });
  }

  /** Winnings that are in the wallet already, but whose cards have yet to be shown. */
  get unshownReturns(): number {
    const returns = (round?: Pick<Scene, 'bets'> | null) => sumOf(ownBets(round), 'returned');
    const shown = this.scene?.id === this.reels[0]?.id ? returns(this.scene) : 0;
    return this.reels.reduce((sum, reel) => sum + returns(reel.round), -shown);
  }

  /** Whether the felt has still to show the end of this round. */
  isYetToEnd(id: string): boolean {
    return this.reels.some((reel) => reel.id === id) && !(this.scene?.id === id && this.scene.finishedAt);
  }

  add(id: string, events: readonly RoundEvent[], round?: Round): void {
    if (this.past.has(id)) return;
    let reel = this.reels.find((known) => known.id === id);
    if (!reel) this.reels.push((reel = { id, log: [] }));
    for (const event of events) if (event.seq === reel.log.length + 1) reel.log.push(event);
    if (round && round.lastSeq >= (reel.round?.lastSeq ?? 0)) reel.round = round;
    this.advance();
  }

  /** Lays out a round at once, as after a reload. */
  resume(round: Round, log: RoundEvent[]): void {
    const reel = { id: round.id, log, round };
    this.reels.push(reel);
    this.shown = round.lastSeq;
    this.onShown(null, (this.scene = sceneOf(log, this.shown, round)), reel);
  }

  private advance(): void {
    while (!this.resting) {
      const [reel, next] = this.reels;
      if (!reel?.round) return;
      const event = reel.log[this.shown];
      if (event && event.seq <= reel.round.lastSeq && reel.round.lastSeq <= reel.log.length) {
        this.scene = sceneOf(reel.log, ++this.shown, reel.round);
        this.onShown(event, this.scene, { ...reel, round: reel.round });
        if (this.scene.finishedAt && this.scene.bets.some((bet) => bet.mine)) this.linger(reel.id);
        this.rest(REST_MS[event.type] ?? 0);
      } else if (next && reel.round.finishedAt && this.shown === reel.round.lastSeq) {
        if (this.lingering === reel.id && this.canWait(next)) return;
        this.past.add(reel.id);
        this.reels.shift();
        this.shown = 0;
      } else return;
    }
  }

  private linger(id: string): void {
    this.lingering = id;
    setTimeout(() => {
      if (this.lingering === id) this.lingering = null;
      this.advance();
    }, RESULT_MS);
  }

  /** A round can wait for the felt until it is dealt, or the player bets in it. */
  private canWait({ round }: Reel): boolean {
    return this.reels.length === 2 && !round?.shoeId && !round?.bets.some((bet) => bet.mine);
  }

  private rest(ms: number): void {
    // More than one round behind, as after a lost connection, nobody wants to watch.
    if (ms === 0 || this.hurried() || this.reels.length > 2) return;
    this.resting = true;
    setTimeout(() => {
      this.resting = false;
      this.advance();
    }, ms);
  }
}
