import { LRUCache } from 'lru-cache';

/** A larger group would save little more. */
const LARGEST_GROUP = 16;
/** Whoever moves this soon after an answer, twice running, is a program, and would be slowed by every wait. */
const HURRIED_MS = 40;
/** After so many waits in a row whose second half brought nobody, there is no waiting for a time. */
const MOST_VAIN_WAITS = 2;
const REST_MS = 1000;

/**
 * Lets people's moves in as groups, `gatherMs` apart. A move that comes alone costs several times as much: it has its
 * statement and its flush to itself, and finds the processor's caches cold. After a quiet moment a move waits for nothing.
 */
export class Gathering {
  private readonly lastMovesMs = new LRUCache<string, [earlier: number, later: number]>({ max: 1000 });
  private readonly group: (() => void)[] = [];
  private letInAtMs = -Infinity;
  private joinedAtMs = -Infinity;
  private restUntilMs = -Infinity;
  private vainWaits = 0;
  private timer: NodeJS.Timeout | undefined;
  private soon: NodeJS.Immediate | undefined;

  constructor(private readonly gatherMs: number) {}

  join(caller: string, goOn: () => void): void {
    const nowMs = (this.joinedAtMs = performance.now());
    const [earlierMs, laterMs] = this.lastMovesMs.get(caller) ?? [-Infinity, -Infinity];
    this.lastMovesMs.set(caller, [laterMs, nowMs]);
    // Both of those may have been held.
    const hurried = nowMs - earlierMs < 2 * (this.gatherMs + HURRIED_MS);
    this.group.push(goOn);
    const waitMs = this.letInAtMs + this.gatherMs - nowMs;
    if (waitMs <= 0 || this.group.length >= LARGEST_GROUP) this.letIn();
    // These still go with the requests that have arrived already.
    else if (hurried || nowMs < this.restUntilMs) this.soon ??= setImmediate(() => this.letIn());
    else this.timer ??= setTimeout(() => this.endWait(), waitMs);
  }

  /** Waits are in vain where play is thin, or where a script takes sessions in turn and is itself waiting. */
  private endWait(): void {
    const nowMs = performance.now();
    this.vainWaits = nowMs - this.joinedAtMs > this.gatherMs / 2 ? this.vainWaits + 1 : 0;
    if (this.vainWaits >= MOST_VAIN_WAITS) this.restUntilMs = nowMs + REST_MS;
    this.letIn();
  }

  private letIn(): void {
    clearTimeout(this.timer);
    clearImmediate(this.soon);
    this.timer = this.soon = undefined;
    this.letInAtMs = performance.now();
    for (const goOn of this.group.splice(0)) goOn();
  }
}
