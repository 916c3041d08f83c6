import type { ProblemCode } from './types';

export type Fetch = (request: Request) => Promise<Response>;

export interface RetryOptions {
  /** How many times a request is sent again before its failure is thrown. Default 8. */
  retries?: number;
  /** How long one try may take. Default 30,000. */
  timeoutMs?: number;
  /** Refusals that are thrown at once, though their status would be retried, such as `wallet_unavailable`. */
  giveUpOn?: readonly ProblemCode[];
}

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 10_000;
/** A caller would rather hear of a longer `Retry-After` than hang. */
const LONGEST_RETRY_AFTER_MS = 60_000;
const WRITES = ['POST', 'PUT', 'PATCH', 'DELETE'];
const PASSING_STATUSES = [429, 502, 503, 504];

/** 128 bits from the platform's secure generator. Unlike `randomUUID`, it works on a plain-HTTP page too. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}

/** `Retry-After` as seconds or as a date, or 0 without one. */
export function retryAfterMs({ headers }: Response): number {
  const value = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(value)) return Number(value) * 1000;
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  return Math.max(0, Date.parse(value) - now || 0);
}

/** Doubles with each failure, and is spread so that the clients of a restarted server do not return together. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}

/** A fetch that gives every write an idempotency key, and keeps that key through every retry. */
export function retrying(
  fetch: Fetch,
  { retries = 8, timeoutMs = 30_000, giveUpOn = [] }: RetryOptions,
): Fetch {
  return async (request) => {
    if (WRITES.includes(request.method) && !request.headers.has('idempotency-key')) {
      request.headers.set('idempotency-key', randomHex());
    }
    for (let failures = 0; ; failures++) {
      let waitMs = 0;
      try {
        const response = await fetchWhole(fetch, request, timeoutMs);
        waitMs = retryAfterMs(response);
        const final = failures >= retries || waitMs > LONGEST_RETRY_AFTER_MS;
        if (final || !(await willPass(response, giveUpOn))) return response;
      } catch (error) {
        if (failures >= retries || request.signal.aborted) throw error;
      }
      await pause(waitMs + backoffMs(failures), request.signal);
      request.signal.throwIfAborted();
    }
  };
}

/** Reads the body too, since a connection can be lost in the middle of an answer. */
async function fetchWhole(fetch: Fetch, request: Request, timeoutMs: number): Promise<Response> {
  const attempt = new AbortController();
  const cancel = () => attempt.abort(request.signal.reason);
  const timer = setTimeout(() => {
    attempt.abort(new DOMException(`No answer within ${timeoutMs} ms.`, 'TimeoutError'));
  }, timeoutMs);
  request.signal.addEventListener('abort', cancel);
  try {
    request.signal.throwIfAborted();
    const response = await fetch(new Request(request.clone(), { signal: attempt.signal }));
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, response);
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener('abort', cancel);
  }
}

async function willPass(response: Response, giveUpOn: readonly string[]): Promise<boolean> {
  if (response.status !== 409 && !PASSING_STATUSES.includes(response.status)) return false;
  const problem = (await response
    .clone()
    .json()
    .catch(() => null)) as { code?: string } | null;
  if (giveUpOn.includes(problem?.code ?? '')) return false;
  return response.status !== 409 || problem?.code === 'request_in_flight';
}
