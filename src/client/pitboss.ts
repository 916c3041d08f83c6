import createClient, { type Client } from 'openapi-fetch';
import type { paths } from './api.generated';
import type { CallOptions, Inputs, Item, ListRoute, Method, Output, Route } from './operations';
import { errorOf } from './problem';
import { randomHex, retrying, type Fetch, type RetryOptions } from './retry';
import { resumingStream, type StreamOptions } from './stream';
import type { ActionRequest, BetRequest, Round, StreamMessage } from './types';

export interface PitbossOptions extends RetryOptions {
  /** Where the service is, such as `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** A key's secret, or a session's token. */
  token: string;
  fetch?: Fetch;
}

type AnyInput = CallOptions & { path?: object; query?: object; body?: unknown };
type AnyRequest = (method: Method, route: string, init: object) => Promise<AnyResult>;
type AnyResult = { data?: unknown; error?: unknown; response: Response };

/** The `Date` header counts whole seconds, so a smaller difference between the clocks is noise. */
const CLOCK_TOLERANCE_MS = 2000;

/** The service as one credential sees it. A call gives the answer's body, or throws a `PitbossError`. */
export class Pitboss {
  /** The underlying openapi-fetch client, with the same retries, for when a status or a header is wanted. */
  readonly raw: Client<paths>;
  readonly #options: PitbossOptions;
  readonly #fetch: Fetch;
  #clockAheadMs = 0;

  constructor(options: PitbossOptions) {
    if (!isHttpUrl(options.baseUrl)) {
      throw new TypeError('baseUrl must be the address of the service, such as http://127.0.0.1:3000.');
    }
    if (typeof options.token !== 'string' || !/^[\x21-\x7e]+$/.test(options.token.trim())) {
      throw new TypeError("token must be a key's secret or a session's token, without spaces.");
    }
    this.#options = { ...options, baseUrl: options.baseUrl.replace(/\/+$/, ''), token: options.token.trim() };
    const send = options.fetch ?? ((request) => fetch(request));
    this.#fetch = async (request) => this.#readClock(await send(request));
    this.raw = createClient<paths>({
      baseUrl: this.#options.baseUrl,
      headers: this.#authorization(),
      fetch: retrying(this.#fetch, options),
    });
  }

  /** The same service with another credential, such as a new session's token. */
  as(token: string): Pitboss {
    return new Pitboss({ ...this.#options, token });
  }

  get<R extends Route<'get'>>(route: R, ...[input]: Inputs<'get', R>) {
    return this.#call('get', route, input) as Promise<Output<'get', R>>;
  }

  post<R extends Route<'post'>>(route: R, ...[input]: Inputs<'post', R>) {
    return this.#call('post', route, input) as Promise<Output<'post', R>>;
  }

  put<R extends Route<'put'>>(route: R, ...[input]: Inputs<'put', R>) {
    return this.#call('put', route, input) as Promise<Output<'put', R>>;
  }

  patch<R extends Route<'patch'>>(route: R, ...[input]: Inputs<'patch', R>) {
    return this.#call('patch', route, input) as Promise<Output<'patch', R>>;
  }

  delete<R extends Route<'delete'>>(route: R, ...[input]: Inputs<'delete', R>) {
    return this.#call('delete', route, input) as Promise<Output<'delete', R>>;
  }

  /** Every item of a list, newest first. Pages are read as they are needed. */
  async *list<R extends ListRoute>(route: R, ...[input]: Inputs<'get', R>): AsyncGenerator<Item<R>, void> {
    const given: AnyInput = input ?? {};
    let query = { limit: 100, ...given.query } as object;
    for (;;) {
      const page = (await this.#call('get', route, { ...given, query })) as {
        data: Item<R>[];
        nextCursor: string | null;
      };
      yield* page.data;
      if (!page.nextCursor) return;
      query = { ...query, cursor: page.nextCursor };
    }
  }

  /** Places bets, with a fresh client seed unless the request has one. A request without a bet needs none. */
  bet(sessionId: string, request: BetRequest, options: CallOptions = {}): Promise<Round> {
    const needsSeed = !request.clientSeed && request.bets?.length !== 0;
    if (options.idempotencyKey !== undefined && needsSeed) {
      const advice =
        'Give a clientSeed with your own idempotencyKey: a fresh one would make a repeat differ.';
      return Promise.reject(new TypeError(advice));
    }
    const body = needsSeed ? { ...request, clientSeed: request.clientSeed ?? randomHex() } : request;
    return this.post('/v1/sessions/{id}/rounds', { ...options, path: { id: sessionId }, body });
  }

  /** Answers one of a round's open decisions. */
  act(roundId: string, request: ActionRequest, options: CallOptions = {}): Promise<Round> {
    return this.post('/v1/rounds/{id}/actions', { ...options, path: { id: roundId }, body: request });
  }

  /** A snapshot of the session's game, then all that happens in it. A lost connection is resumed. */
  stream(sessionId: string, options: StreamOptions = {}): AsyncGenerator<StreamMessage, void> {
    const url = `${this.#options.baseUrl}/v1/sessions/${encodeURIComponent(sessionId)}/stream`;
    return resumingStream(this.#fetch, url, this.#authorization(), options);
  }

  /** The service's time in milliseconds. Count down to deadlines by this: a device's clock may be wrong. */
  now(): number {
    return Date.now() + this.#clockAheadMs;
  }

  async #call(method: Method, route: string, input: unknown = {}): Promise<unknown> {
    const { path, query, body, idempotencyKey, headers, signal } = input as AnyInput;
    const { data, error, response } = await (this.raw.request as AnyRequest)(method, route, {
      params: { path, query },
      headers: { 'idempotency-key': idempotencyKey, ...headers },
      parseAs: 'text',
      body,
      signal,
    });
    if (!response.ok) throw errorOf(response, error);
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return isJson && data ? JSON.parse(data as string) : data;
  }

  #authorization(): Record<string, string> {
    return { authorization: `Bearer ${this.#options.token}` };
  }

  #readClock(response: Response): Response {
    const aheadMs = Date.parse(response.headers.get('date') ?? '') + 500 - Date.now();
    if (!Number.isNaN(aheadMs)) this.#clockAheadMs = Math.abs(aheadMs) > CLOCK_TOLERANCE_MS ? aheadMs : 0;
    return response;
  }
}

/** Older phones lack `URL.canParse`. */
function isHttpUrl(text: string): boolean {
  try {
    new URL(text);
    return /^https?:/i.test(text);
  } catch {
    return false;
  }
}
