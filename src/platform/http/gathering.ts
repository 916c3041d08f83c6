import { LRUCache } from 'lru-cache';

/** A larger group would save little more. */
const LARGEST_GROUP = 16;
/**
 * Whoever moves again this soon is a program that waits for each answer, and would be slowed by every pause.
 * It waits only for the requests that have already arrived.
 */
const HURRIED_MS = 100;

/**
 * Lets people's moves in as groups, `gatherMs` apart. A move that comes alone costs several times as much: it has its
 * statement and its flush to itself, and finds the processor's caches cold. After a quiet moment a move waits for nothing.
 */
export class Gathering {
  private readonly lastMovesMs = new LRUCache<string, number>({ max: 1000 });
  private readonly group: (() => void)[] = [];
  private letInAtMs = -Infinity;
  private timer: NodeJS.Timeout | undefined;
  private soon: NodeJS.Immediate | undefined;

  constructor(private readonly gatherMs: number) {}

  join(caller: string, goOn: () => void): void {
    const nowMs = performance.now();
    const hurried = nowMs - (this.lastMovesMs.get(caller) ?? -Infinity) < HURRIED_MS;
    this.lastMovesMs.set(caller, nowMs);
    this.group.push(goOn);
    const waitMs = this.letInAtMs + this.gatherMs - nowMs;
    if (waitMs <= 0 || this.group.length >= LARGEST_GROUP) this.letIn();
    else if (hurried) this.soon ??= setImmediate(() => this.letIn());
    else this.timer ??= setTimeout(() => this.letIn(), waitMs);
  }

  private letIn(): void {
    clearTimeout(this.timer);
    clearImmediate(this.soon);
    this.timer = this.soon = undefined;
    this.letInAtMs = performance.now();
    for (const goOn of this.group.splice(0)) goOn();
  }
}
