import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database';
import { DatabaseMonitor } from '../platform/database/database-monitor';
import { Problem } from '../platform/problems/problem';

const READY_WITHIN_MS = 2000;
const LEAST_PAUSE_MS = 250;
const QUIET_AFTER_FAULT_MS = 5000;

/** A commit of no moves. It takes the way of every move, and waits for the standby as they do. */
const NO_MOVES = {
  name: 'apply_no_moves',
  text: 'SELECT FROM apply_moves($1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)',
};
/** Writes a temporary file of over a megabyte. */
const NEEDS_ROOM = `SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 100000)`;

/** Tells whether a move could be committed now. */
@Injectable()
export class Readiness {
  private probe: Promise<void> | null = null;
  private endedMs = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly monitor: DatabaseMonitor,
  ) {}

  /** Callers share a probe, and probes keep a distance, since anybody may ask and each one writes. */
  check(): Promise<void> {
    return (this.probe ??= this.nextProbe().finally(() => (this.probe = null)));
  }

  private async nextProbe(): Promise<void> {
    const waitMs = this.endedMs + LEAST_PAUSE_MS - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    try {
      await this.probeOnce();
    } catch (error) {
      if (error instanceof Problem) throw error;
      throw new Problem(
        'unavailable',
        "The database cannot commit moves. The server's log says why.",
        {},
        error,
      );
    } finally {
      this.endedMs = performance.now();
    }
  }

  private async probeOnce(): Promise<void> {
    const { connections } = this.database;
    if (connections.abandoned.count > 0) {
      throw new Problem(
        'unavailable',
        'The database does not confirm commits. Check it, and its synchronous standby.',
      );
    }
    await this.database.write((sql, writer) => sql.query(NO_MOVES, [writer]), {
      forget: true,
      holdLimitMs: READY_WITHIN_MS,
    });
    if (this.monitor.halted) throw Problem.halted();

    // A small write still fits on a full disk, so after that fault the probe asks for real room.
    const faultMs = connections.storageFaultMs;
    if (faultMs === null) return;
    if (performance.now() - faultMs < QUIET_AFTER_FAULT_MS) throw Problem.noRoom();
    await this.database.plainTransaction((tx) => tx.query(NEEDS_ROOM), READY_WITHIN_MS);
    if (connections.storageFaultMs === faultMs) connections.storageFaultMs = null;
  }
}
