import { Piscina } from 'piscina';
import type * as tasks from './tasks';

type Tasks = typeof tasks;

export interface WorkerOptions {
  threads: number;
  /** Threads start with their first task, end when long idle, and give way to the rest of the process. */
  background?: boolean;
}

const IDLE_MS = 60_000;
// Elsewhere a thread's niceness can be the whole process's.
const NICENESS = process.platform === 'linux' ? 5 : 0;
const BACKGROUND = {
  minThreads: 0,
  idleTimeout: IDLE_MS,
  niceIncrement: NICENESS,
  // Left alone, each thread would take 48 MB for its short-lived garbage.
  resourceLimits: { maxYoungGenerationSizeMb: 6 },
};

/** Runs the functions of tasks.ts on worker threads. */
export class Workers {
  private readonly pool: Piscina;
  private closed = false;

  constructor({ threads, background }: WorkerOptions) {
    this.pool = new Piscina({
      filename: require.resolve('./tasks'),
      name: 'analyse',
      maxThreads: threads,
      minThreads: threads,
      ...(background && BACKGROUND),
    });
  }

  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    // The pool would start a new thread for it.
    if (this.closed) return Promise.reject(new Error('The threads have been ended.'));
    return this.pool.run(input, { name }) as Promise<Awaited<ReturnType<Tasks[Name]>>>;
  }

  /** Cuts `total` into batches of at most `batchSize`, and keeps every thread busy until all are done. */
  async inBatches(
    total: number,
    batchSize: number,
    work: (batch: number, size: number) => Promise<void>,
  ): Promise<void> {
    let next = 0;
    const lane = async () => {
      while (next * batchSize < total) {
        const batch = next++;
        await work(batch, Math.min(batchSize, total - batch * batchSize));
      }
    };
    await Promise.all(Array.from({ length: 2 * this.pool.maxThreads }, lane));
  }

  /** Ends the threads. Tasks that are not done are rejected. */
  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }
}
