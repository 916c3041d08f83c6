import { setMaxListeners } from 'node:events';
import type { Dispatcher } from 'undici';
import { CallFailure, failureOf } from './failures';

export type Outcome = { status: number; body: string } | { failure: string };

export const CANCELLED = 'The call was cancelled.';
export const LARGEST_ANSWER_KB = 64;

/** Follows one request, and ends exactly once: with the whole answer, or as soon as a bound is passed. */
export class Exchange implements Dispatcher.DispatchHandler {
  private readonly timer: NodeJS.Timeout;
  private readonly chunks: Buffer[] = [];
  private bytes = 0;
  private status = 0;
  private ended = false;
  private controller: Dispatcher.DispatchController | null = null;

  constructor(
    timeoutMs: number,
    private readonly signal: AbortSignal | undefined,
    private readonly tell: (outcome: Outcome) => void,
  ) {
    this.timer = setTimeout(() => this.giveUp(`No answer came within ${timeoutMs} ms.`), timeoutMs);
    if (!signal) return;
    // Many calls may share one signal.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', this.cancel);
  }

  /** Runs just before the request is written. So a call that has ended while it connected is never sent. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    if (this.ended || this.controller) controller.abort(new CallFailure('The connection was lost.'));
    else this.controller = controller;
  }

  onResponseStart(_: unknown, status: number): void {
    this.status = status;
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.bytes += chunk.length;
    if (this.bytes > LARGEST_ANSWER_KB * 1024)
      this.giveUp(`The answer is larger than ${LARGEST_ANSWER_KB} KB.`);
    else this.chunks.push(chunk);
  }

  onResponseEnd(): void {
    this.end({ status: this.status, body: Buffer.concat(this.chunks).toString() });
  }

  onResponseError(_: unknown, error: unknown): void {
    this.end({ failure: failureOf(error) });
  }

  private readonly cancel = () => this.giveUp(CANCELLED);

  private giveUp(failure: string): void {
    this.end({ failure });
    this.controller?.abort(new CallFailure(failure));
  }

  private end(outcome: Outcome): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.timer);
    this.signal?.removeEventListener('abort', this.cancel);
    this.tell(outcome);
  }
}
