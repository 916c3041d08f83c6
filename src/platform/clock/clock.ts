import { uptime } from 'node:os';

const LEAST_SLEEP_MS = 2000;

/** Grows only while the machine sleeps, since its uptime counts that and a process's timers do not. */
const sleptMs = () => 1000 * uptime() - performance.now();

/**
 * The time that all instances share. It counts on from where it was last set, so that no step of this machine's
 * or the database's clock moves it, and it never goes back. `ClockKeeper` sets it.
 */
export class Clock {
  private originMs = NaN;
  private latestMs = 0;
  private sleptMs = sleptMs();

  get isSet(): boolean {
    return !Number.isNaN(this.originMs);
  }

  now(): number {
    return (this.latestMs = Math.max(this.latestMs, Math.floor(this.at(performance.now()))));
  }

  date(): Date {
    return new Date(this.now());
  }

  /** The time at a reading of `performance.now()`. */
  at(tickMs: number): number {
    return this.originMs + tickMs;
  }

  set(timeMs: number, tickMs: number): void {
    this.originMs = timeMs - tickMs;
  }

  /** Adds the time for which the machine has slept since the last call. */
  countSleep(): void {
    const [before, now] = [this.sleptMs, sleptMs()];
    if (now - before > LEAST_SLEEP_MS) this.originMs += now - before;
    this.sleptMs = now;
  }
}
