import type { PGlite } from '@electric-sql/pglite';

/** How PGlite's engine leaves a statement that has failed in the ordinary way. */
const STATEMENT_FAILED = 100;
const LAST_WORDS = /\b(?:PANIC|FATAL): +(.*)/;

/**
 * PGlite, stopped for good at its first crash. PostgreSQL gives up when it cannot write its log, as on a full disk.
 * PGlite passes over that, and runs the broken engine again in a loop that may never end.
 */
export class EmbeddedEngine {
  /** Resolves when the engine crashes. */
  readonly crashed: Promise<Error>;
  private crash: Error | null = null;
  private lastWords: string | undefined;
  private announce!: (crash: Error) => void;
  private pglite!: PGlite;

  private constructor() {
    this.crashed = new Promise((resolve) => (this.announce = resolve));
  }

  static async open(folder: string): Promise<EmbeddedEngine> {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded only when it is used
    const { PGlite } = require('@electric-sql/pglite') as typeof import('@electric-sql/pglite');
    const engine = new EmbeddedEngine();
    // Only the cause is kept: the other lines quote statements, which may hold a seed.
    const onStderr = (line: string) => {
      engine.lastWords ??= LAST_WORDS.exec(line)?.[1];
      return false;
    };
    try {
      engine.pglite = await PGlite.create(folder, { onStderr });
    } catch (error) {
      throw engine.noteCrash(error);
    }
    engine.lastWords = undefined;
    engine.stopAtCrash();
    return engine;
  }

  /** Takes and returns messages of PostgreSQL's wire protocol. */
  answer(message: Buffer): Promise<Buffer> {
    return this.pglite.runExclusive(async () => {
      if (this.crash) throw this.crash;
      try {
        return Buffer.from(await this.pglite.execProtocolRaw(message));
      } catch (error) {
        throw this.noteCrash(error);
      }
    });
  }

  /** After a crash nothing more is written, and the next start recovers from the log. */
  async close(): Promise<void> {
    if (!this.crash) await this.pglite.close();
  }

  /** PGlite's loop catches all that a step throws, and then restores the stack. Throwing there is the one way out. */
  private stopAtCrash(): void {
    const module = this.pglite.Module;
    const { _PostgresMainLoopOnce: step, stackRestore } = module;
    module._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (error) {
        if ((error as { status?: number }).status !== STATEMENT_FAILED) this.noteCrash(error);
        throw error;
      }
    };
    module.stackRestore = (pointer) => {
      if (this.crash) throw this.crash;
      return stackRestore(pointer);
    };
  }

  private noteCrash(error: unknown): Error {
    const { message } = error as { message?: string };
    this.crash ??= new Error(this.lastWords ?? message ?? 'the engine gave no cause');
    this.announce(this.crash);
    return this.crash;
  }
}
