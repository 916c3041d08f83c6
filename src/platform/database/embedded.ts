import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { Duplex } from 'node:stream';
import type { Log } from '../log';
import { StartError } from '../start-error';
import { EmbeddedEngine } from './embedded-engine';
import { checkFolder, databaseIn, hasDatabase } from './embedded-folder';
import { lockFolder } from './folder-lock';

/** AuthenticationOk, then ReadyForQuery. */
const WELCOME = Buffer.from('520000000800000000' + '5a0000000549', 'hex');
const TERMINATE = 'X'.charCodeAt(0);

export interface EmbeddedDatabase {
  /** A socket for the `pg` driver. No port is opened. */
  stream: () => Duplex;
  crashed: Promise<Error>;
  close: () => Promise<void>;
}

export async function openEmbedded(dataDir: string, log: Log): Promise<EmbeddedDatabase> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new StartError(
      `PITBOSS_DATA_DIR must be a folder that can be written: ${(error as Error).message}.`,
    );
  }
  const unlock = await lockFolder(dataDir);
  try {
    checkFolder(dataDir);
    const folder = databaseIn(dataDir);
    if (!hasDatabase(dataDir)) {
      log.info({ dataDir }, 'making the embedded database; the first start takes some seconds');
      // Made aside and then moved, so that an interrupted first start leaves no half-made database.
      const draft = `${folder}.new`;
      rmSync(draft, { recursive: true, force: true });
      await (await EmbeddedEngine.open(draft)).close();
      renameSync(draft, folder);
    }
    const engine = await EmbeddedEngine.open(folder);
    return {
      stream: () => new EmbeddedSocket(engine),
      crashed: engine.crashed,
      close: () => engine.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    if (error instanceof StartError) throw error;
    throw new StartError(
      `Cannot open the embedded database in PITBOSS_DATA_DIR (${dataDir}): ${String(error)}.`,
    );
  }
}

/** Speaks PostgreSQL's wire protocol to the embedded engine, so that the real driver serves both databases. */
class EmbeddedSocket extends Duplex {
  private welcomed = false;

  constructor(private readonly engine: EmbeddedEngine) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.answer(Buffer.concat(chunks.map(({ chunk }) => chunk))).then((answer) => {
      // The engine answers at once; without this pause a run of queries would keep every request waiting.
      setImmediate(() => (answer ? this.push(answer) : this.destroy()));
      done();
    }, done);
  }

  private async answer(message: Buffer): Promise<Buffer | null> {
    if (!this.welcomed) {
      this.welcomed = true;
      return WELCOME;
    }
    if (message[0] === TERMINATE) return null;
    return this.engine.answer(message);
  }
}
