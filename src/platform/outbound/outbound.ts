import { Agent } from 'undici';
import { Problem } from '../problems/problem';
import { VERSION } from '../version';
import { AddressGuard } from './address-guard';
import { CANCELLED, Exchange, type Outcome } from './exchange';
import { CallFailure } from './failures';
import { systemResolver, type Resolver } from './resolver';
import { signatureHeaders } from './signature';

export interface SignedCall {
  url: string;
  /** Its `webhook-id`. */
  id: string;
  /** JSON. */
  body: string;
  secrets: readonly string[];
  /** For all of it: the lookup, the connection and the answer. */
  timeoutMs: number;
  signal?: AbortSignal;
}

const USER_AGENT = `Pitboss/${VERSION}`;

/**
 * A request fails if the other side closes the connection at that moment, and it cannot safely be sent again. So we
 * close first: before the time that a `Keep-Alive` header names, or else before the 2 s of the least patient servers.
 */
const KEEP_ALIVE = { keepAliveTimeout: 1500, keepAliveTimeoutThreshold: 1000, keepAliveMaxTimeout: 30_000 };

/**
 * Makes the signed calls to operators' servers. A call never waits for another's connection, even to the same host,
 * so each caller must bound how many it makes at once.
 */
export class Outbound {
  private readonly guard: AddressGuard;
  private readonly agent: Agent;

  constructor({ allowPrivate, resolver }: { allowPrivate: boolean; resolver?: Resolver }) {
    this.guard = new AddressGuard(allowPrivate, resolver ?? systemResolver({ localNames: allowPrivate }));
    this.agent = new Agent({
      ...KEEP_ALIVE,
      // Each call has one timer of its own instead.
      headersTimeout: 0,
      bodyTimeout: 0,
      // With `autoSelectFamily` a socket takes all addresses from the lookup, and tries them in turn.
      connect: { lookup: this.guard.lookup, autoSelectFamily: true, timeout: 10_000 },
    });
  }

  /** Refuses a URL that could not be called, with a 400 for the field at `pointer`. */
  async checkUrl(url: string, pointer: string): Promise<void> {
    try {
      await this.guard.check(url);
    } catch (error) {
      throw error instanceof CallFailure ? Problem.invalid(pointer, error.message) : error;
    }
  }

  /** Sends the request at most once, follows no redirect, and never throws. After a `failure` it may have arrived. */
  post({ url, id, body, secrets, timeoutMs, signal }: SignedCall): Promise<Outcome> {
    if (signal?.aborted) return Promise.resolve({ failure: CANCELLED });
    return new Promise((resolve) => {
      const exchange = new Exchange(timeoutMs, signal, resolve);
      try {
        const { origin, pathname, search } = this.guard.parse(url);
        const headers = signatureHeaders(id, body, secrets);
        headers['content-type'] = 'application/json';
        headers['user-agent'] = USER_AGENT;
        this.agent.dispatch({ origin, path: pathname + search, method: 'POST', headers, body }, exchange);
      } catch (error) {
        exchange.onResponseError(null, error);
      }
    });
  }

  /** Closes the connections. Calls that are under way fail. */
  close(): Promise<void> {
    return this.agent.destroy();
  }
}
