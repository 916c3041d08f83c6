import type { paths } from './api.generated';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** The routes that have this method. */
export type Route<M extends Method> = {
  [R in keyof paths]: paths[R][M] extends { responses: unknown } ? R : never;
}[keyof paths];

/** What is not JSON, as the audit export, is text. */
type Content<Message> = Message extends { content: { 'application/json': infer Body } }
  ? Body
  : Message extends { content: object }
    ? string
    : undefined;

type ParametersOf<Operation> = Operation extends { parameters: infer Given }
  ? Pick<Given, keyof Given & ('path' | 'query')>
  : never;

type BodyOf<Operation> = Operation extends { requestBody: infer Body }
  ? { body: Content<Body> }
  : { body?: Operation extends { requestBody?: infer Body } ? Content<Body> : never };

export interface CallOptions {
  /** For a POST, PUT, PATCH or DELETE. Give your own to repeat a request safely after your program restarts. */
  idempotencyKey?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export type Input<M extends Method, R extends Route<M>> = ParametersOf<paths[R][M]> &
  BodyOf<paths[R][M]> &
  CallOptions;

/** The input may be left out where nothing in it is required. */
export type Inputs<M extends Method, R extends Route<M>> =
  object extends Input<M, R> ? [input?: Input<M, R>] : [input: Input<M, R>];

export type Output<M extends Method, R extends Route<M>> = paths[R][M] extends { responses: infer Responses }
  ? Content<Responses[keyof Responses & (200 | 201 | 204)]>
  : never;

/** The routes that answer in pages. */
export type ListRoute = {
  [R in Route<'get'>]: Output<'get', R> extends { nextCursor: string | null } ? R : never;
}[Route<'get'>];

export type Item<R extends Route<'get'>> = Output<'get', R> extends { data: (infer One)[] } ? One : never;
