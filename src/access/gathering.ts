import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Config } from '../platform/config';
import type { TokenCredential } from './credential';

/** A larger group would save little more. */
const LARGEST_GROUP = 24;
/** Whoever moves again this soon is a program that waits for each answer, and would be slowed by every pause. */
const HURRIED_MS = 100;

/**
 * Lets people's moves in as groups, a moment apart. A move that comes alone costs three times as much: it has its
 * statement and its flush to itself, and finds the processor's caches cold. After a quiet moment a move waits for nothing.
 */
@Injectable()
export class Gathering {
  private readonly lastMovesMs = new LRUCache<string, number>({ max: 1000 });
  private readonly group: (() => void)[] = [];
  private letInAtMs = -Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly config: Config) {}

  /** Undefined if the move may go on at once. */
  wait({ sessionId }: TokenCredential): Promise<void> | undefined {
    const nowMs = performance.now();
    const hurried = nowMs - (this.lastMovesMs.get(sessionId) ?? -Infinity) < HURRIED_MS;
    this.lastMovesMs.set(sessionId, nowMs);
    const waitMs = this.letInAtMs + this.config.gatherMs - nowMs;
    if (hurried || waitMs <= 0 || this.group.length + 1 >= LARGEST_GROUP) return void this.letIn();
    this.timer ??= setTimeout(() => this.letIn(), waitMs);
    return new Promise((resolve) => this.group.push(resolve));
  }

  private letIn(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.letInAtMs = performance.now();
    for (const goOn of this.group.splice(0)) goOn();
  }
}
