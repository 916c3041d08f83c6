import { setTimeout as sleep } from 'node:timers/promises';
import type { ExportReport } from '../core/verify/export';
import { CannotWatch, Outage } from './errors';
import { FaultFolder, type Accusation } from './fault';
import { claimFolder } from './folder';
import type { LogSource } from './server-log';
import { Watcher, type Outcome, type WatchOptions } from './watcher';

export interface FollowOptions extends WatchOptions {
  keysFile?: string;
  /** How long to wait once it has caught up; null to end then. */
  everyMs: number | null;
  stop?: AbortSignal;
  onCaughtUp?: (report: ExportReport) => void;
  onOutage?: (why: string, pauseMs: number) => void;
}

export type Ending =
  { kind: 'caught_up' | 'stopped' } | ({ kind: 'fault'; remembered: boolean } & Accusation);

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
const TRIES_FOR_ONCE = 3;

/** Follows a log until its first fault. Throws `CannotWatch` for what is not the house's doing. */
export async function follow(source: LogSource, options: FollowOptions): Promise<Ending> {
  await claimFolder(options.folder, options.keysFile);
  const faults = new FaultFolder(options.folder);
  const remembered = await faults.read();
  if (remembered) return { kind: 'fault', remembered: true, ...(await faults.complete(remembered)) };
  const outcome = await watch(source, options);
  if (!outcome) return { kind: 'stopped' };
  return 'fault' in outcome ? { kind: 'fault', remembered: false, ...outcome } : { kind: 'caught_up' };
}

/** Null if it was told to stop. */
async function watch(source: LogSource, options: FollowOptions): Promise<Outcome | null> {
  const { everyMs, stop, onProgress } = options;
  let failures = 0;
  let watcher: Watcher | undefined;
  try {
    watcher = await Watcher.open({
      ...options,
      onProgress: (checked, size) => {
        failures = 0;
        onProgress?.(checked, size);
        stop?.throwIfAborted();
      },
    });
    for (;;) {
      let pauseMs: number;
      try {
        const outcome = await watcher.catchUp(source);
        if ('fault' in outcome) return outcome;
        options.onCaughtUp?.(outcome.report);
        if (everyMs === null) return outcome;
        pauseMs = everyMs;
      } catch (error) {
        if (!(error instanceof Outage) || stop?.aborted) throw error;
        pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS);
        if (everyMs === null && failures === TRIES_FOR_ONCE)
          throw new CannotWatch(`Cannot get the log from the server. ${error.message}`);
        options.onOutage?.(error.message, pauseMs);
      }
      await sleep(pauseMs, null, { signal: stop });
    }
  } catch (error) {
    if (stop?.aborted) return null;
    throw error;
  } finally {
    await watcher?.close();
  }
}
