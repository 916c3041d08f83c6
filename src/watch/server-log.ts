import { isObject } from '../core/shapes';
import type { Checkpoint, ExportEnd } from '../core/verify/evidence';
import { readCheckpoint } from '../core/verify/file';
import { quote, Unreadable } from '../core/verify/findings';
import { failureOf } from '../platform/outbound/failures';
import { CannotWatch, Outage } from './errors';
import { stepOf, type Step } from './step';

const SILENCE_MS = 60_000;
/** An answer is held in memory. This is room for the largest record that the verifier reads. */
const MOST_BYTES = 128 * 2 ** 20;

class TooLarge extends Outage {}

/** Where the log comes from. Nothing that it gives is checked yet. */
export interface LogSource {
  head(): Promise<Checkpoint>;
  /** It may stop short of `to`, but not at `from`. */
  range(from: number, to: number): Promise<Step>;
}

/** An operator's log on a live server. */
export class ServerLog implements LogSource {
  constructor(
    private readonly url: string,
    private readonly key: string,
    private readonly stop?: AbortSignal,
  ) {}

  head(): Promise<Checkpoint> {
    return this.get('/v1/audit/checkpoint', async (text) => (await readCheckpoint([text])).checkpoint);
  }

  async range(from: number, to: number): Promise<Step> {
    try {
      return await this.get(`/v1/audit/export?from=${from}&to=${to}`, (text) => readRange(text, from, to));
    } catch (error) {
      if (!(error instanceof TooLarge) || to - from <= 1) throw error;
      return this.range(from, from + Math.ceil((to - from) / 8));
    }
  }

  private async get<Result>(path: string, read: (text: string) => Promise<Result>): Promise<Result> {
    const { status, text } = await this.download(path);
    if (status !== 200) throw refusal(path, status, text);
    try {
      return await read(text);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      throw new Outage(`The answer to ${path} cannot be read. ${error.message}`);
    }
  }

  private async download(path: string): Promise<{ status: number; text: string }> {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), SILENCE_MS);
    const abort = () => silence.abort();
    this.stop?.addEventListener('abort', abort);
    try {
      this.stop?.throwIfAborted();
      const { status, body } = await fetch(this.url.replace(/\/+$/, '') + path, {
        // An old answer from a cache would look like a log that has lost records.
        headers: { authorization: `Bearer ${this.key}`, 'cache-control': 'no-cache' },
        redirect: 'manual',
        signal: silence.signal,
      });
      const chunks: Uint8Array[] = [];
      let bytes = 0;
      for await (const chunk of body ?? []) {
        timer.refresh();
        chunks.push(chunk);
        if ((bytes += chunk.length) > MOST_BYTES)
          throw new TooLarge(`The answer to ${path} is far too large.`);
      }
      return { status, text: Buffer.concat(chunks).toString() };
    } catch (error) {
      if (error instanceof Outage) throw error;
      if (silence.signal.aborted) throw new Outage(`The server sent nothing for ${SILENCE_MS / 1000} s.`);
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new Outage(
        cause.syscall === 'getaddrinfo' ? "The server's name cannot be found." : failureOf(cause),
      );
    } finally {
      clearTimeout(timer);
      this.stop?.removeEventListener('abort', abort);
    }
  }
}

async function readRange(text: string, from: number, to: number): Promise<Step> {
  const lastLine = text.trimEnd().lastIndexOf('\n') + 1;
  const end = (await readCheckpoint([text.slice(lastLine)]).catch(() => {
    throw new Unreadable('It does not end with a checkpoint: it is cut off, or is no export.');
  })) as ExportEnd;
  if (end.from !== from || end.checkpoint.size < to)
    throw new Unreadable('It is of another range than was asked for. Does a proxy drop the query?');
  return stepOf(text.slice(0, lastLine), end);
}

function refusal(path: string, status: number, text: string): Error {
  const detail = detailIn(text);
  const said = `${path} answered ${status}${detail ? ` (${quote(detail, 200)})` : ''}.`;
  if (detail && (status === 401 || status === 403))
    return new CannotWatch(`${said} PITBOSS_KEY must be a valid auditor's or admin's key.`);
  // A proxy may answer anything while the server is away.
  const wrongAddress = status === 404 || (status >= 300 && status < 400);
  return new Outage(wrongAddress ? `${said} Is --url the server's own address?` : said);
}

function detailIn(text: string): unknown {
  try {
    const problem: unknown = JSON.parse(text);
    return isObject(problem) ? problem.detail : null;
  } catch {
    return null;
  }
}
