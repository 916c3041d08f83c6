import { LATEST_VERSION } from '../../core/formats/versions';
import { newId } from '../ids';

/** The database clears marks after `MARK_LIFE_MS`, so an instance forgets them well before. */
const REMEMBER_MS = 7 * 86_400_000;
export const MARK_LIFE_MS = 30 * 86_400_000;

interface Slot {
  id: string;
  count: number;
}

export interface Write {
  /** The argument of the database's `begin_write`. */
  writer: string;
  /** `unknown` if the connection was lost, since the database may still be at it. */
  end(outcome: 'committed' | 'failed' | 'unknown'): void;
}

export interface WriteOptions {
  /** For a write whose loss would not matter. */
  forget?: boolean;
  /** For the write that halts play, on a history that lacks this instance's commits. Its mark then stands for them. */
  unchecked?: boolean;
}

/**
 * Proof of this instance's commits. Each write raises the count in a row of `commit_marks`, and first checks the
 * rows of the writes before it. Writes at the same time use different rows, so none waits for another.
 */
export class CommitMarks {
  /** When `pitboss recover` last ran, as far as this instance knows; 0 if it never has. */
  recoveredAt = 0;
  /** The key that this instance signs with, once it has one. Each write checks that it is current. */
  signingKeyId: string | undefined;
  private known = new Map<string, number>();
  private knownSinceMs = 0;
  private readonly free: Slot[] = [];

  /** The count that each slot must have reached. */
  expected(nowMs: number): Record<string, number> {
    if (nowMs - this.knownSinceMs > REMEMBER_MS) this.known.clear();
    return Object.fromEntries(this.known);
  }

  /** A recovery has dealt with whatever was lost before it. */
  startAfter(recoveredAt: number): void {
    this.recoveredAt = recoveredAt;
    this.known = new Map();
  }

  begin(nowMs: number, { forget, unchecked }: WriteOptions = {}): Write {
    // An unchecked write in a used slot would raise its count, and so hide the loss.
    const slot = (unchecked ? null : this.free.pop()) ?? { id: newId('req'), count: 0 };
    const count = ++slot.count;
    const { known, recoveredAt, signingKeyId } = this;
    const marks = this.expected(nowMs);
    const checks = unchecked ? {} : { marks, recoveredAt, signingKeyId };
    return {
      writer: JSON.stringify({ version: LATEST_VERSION, nowMs, slot: slot.id, count, ...checks }),
      end: (outcome) => {
        if (outcome !== 'unknown') this.free.push(slot);
        if (outcome !== 'committed' || forget) return;
        // This commit came after those that it checked, so it cannot survive without them.
        for (const [id, checked] of Object.entries(marks)) if (known.get(id) === checked) known.delete(id);
        known.set(slot.id, count);
        this.knownSinceMs = nowMs;
      },
    };
  }
}
