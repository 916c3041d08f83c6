import type { Log } from './log';

const PAUSE_AFTER_FAILURE_MS = 500;

/** Runs a background task again and again, never twice at once. The task returns the pause before its next run. */
export class Repeater {
  private timer: NodeJS.Timeout | undefined;
  private dueAtMs = Infinity;
  private running: Promise<void> | null = null;
  private stopped = false;
  private failing = false;

  constructor(
    private readonly name: string,
    private readonly log: Log,
    private readonly task: () => Promise<number>,
  ) {}

  /** Asks for a run within `delayMs`; an earlier one that is already planned stays. */
  runWithin(delayMs: number): void {
    const dueAtMs = performance.now() + delayMs;
    if (this.stopped || dueAtMs >= this.dueAtMs) return;
    this.dueAtMs = dueAtMs;
    if (!this.running) this.plan();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.running;
  }

  private plan(): void {
    clearTimeout(this.timer);
    if (this.stopped || this.dueAtMs === Infinity) return;
    this.timer = setTimeout(
      () => void (this.running = this.run()),
      Math.max(0, this.dueAtMs - performance.now()),
    ).unref();
  }

  private async run(): Promise<void> {
    this.dueAtMs = Infinity;
    try {
      const pauseMs = await this.task();
      this.failing = false;
      this.dueAtMs = Math.min(this.dueAtMs, performance.now() + pauseMs);
    } catch (error) {
      // One line for an outage, not one for each try.
      if (!this.failing)
        this.log.warn({ task: this.name, error }, 'background task failed, and will be tried again');
      this.failing = true;
      this.dueAtMs = performance.now() + PAUSE_AFTER_FAILURE_MS;
    }
    this.running = null;
    this.plan();
  }
}
