import type { RoundEvent, Scene } from 'pitboss/client';
import { narrate } from '../felt/narration';
import { netOf, ownBets } from '../felt/sums';
import type { Reel } from './playback';
import { remarksOn } from './remarks';

const LINES_KEPT = 40;

/** The last round that this session bet in. */
interface OwnRound {
  scene: Scene;
  remarks: string[];
  /** False once a later round has been dealt without this player. */
  latest: boolean;
}

/** The play as far as the felt has shown it. Nothing here tells a result before its cards are out. */
export class Story {
  own: OwnRound | null = null;
  /** How many of the player's rounds have ended on the felt. */
  roundsEnded = 0;
  /** What the player has won, less what they have lost, in the rounds that have ended. */
  net = 0;
  commentary: { key: string; text: string }[] = [];

  constructor(private readonly sessionId: string) {}

  /** `event` is null for a round that is laid out at once. */
  note(event: RoundEvent | null, scene: Scene, { log, round }: Required<Reel>): void {
    const text = event && narrate(event, scene, round);
    if (text)
      this.commentary = [...this.commentary.slice(-LINES_KEPT), { key: `${scene.id}/${event.seq}`, text }];
    const seen = log.slice(0, scene.lastSeq);
    if (seen.some((one) => one.type === 'bet_placed' && one.sessionId === this.sessionId)) {
      this.own = { scene, remarks: remarksOn(seen, round, this.sessionId), latest: true };
      if (!event || !scene.finishedAt) return;
      this.roundsEnded++;
      this.net += netOf(ownBets(scene));
    } else if (this.own && scene.boxes.length > 0) this.own.latest = false;
  }
}
