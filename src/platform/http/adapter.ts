import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { newId } from '../ids';
import { BODY_LIMIT_BYTES, parseJsonBody } from '../input/json-body';
import { Problem } from '../problems/problem';
import { PROBLEM_TYPE, type ProblemFilter } from '../problems/problem.filter';
import { exactJson } from './exact-json';
import { addHeaders } from './hooks';
import { withoutExtraSlashes } from './routing';

const RECEIVE_LIMIT_MS = 10_000;
/** Room for every stream and as many callers again. One more is closed unanswered. */
const MOST_CONNECTIONS = 20_000;

/** Fastify, with a bound on what a sender may take, and a problem for all that it refuses by itself. */
export function createAdapter(config: Config, problems: ProblemFilter): FastifyAdapter {
  const adapter = new FastifyAdapter({
    skipMiddie: true,
    rewriteUrl: withoutExtraSlashes,
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout: RECEIVE_LIMIT_MS,
    keepAliveTimeout: config.keepAliveSeconds * 1000,
    http: {
      headersTimeout: RECEIVE_LIMIT_MS,
      requestTimeout: RECEIVE_LIMIT_MS,
      connectionsCheckingInterval: 1000,
    },
    return503OnClosing: false,
    trustProxy: config.trustedProxies > 0 && ((_address: string, hop: number) => hop < config.trustedProxies),
    genReqId: ({ headers }: { headers: Record<string, unknown> }) => {
      const own = headers['x-request-id'];
      return typeof own === 'string' && /^[\w.:-]{1,64}$/.test(own) ? own : newId('req');
    },
    frameworkErrors: (error: FastifyError, _request: FastifyRequest, reply: FastifyReply) =>
      problems.send(error, addHeaders(reply)),
    clientErrorHandler: refuseConnection,
  });

  const fastify = adapter.getInstance();
  fastify.server.maxConnections = MOST_CONNECTIONS;
  fastify.setReplySerializer(exactJson);
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    ['application/json', 'application/merge-patch+json'],
    { parseAs: 'buffer' },
    ({ headers }, bytes, done) => {
      let body: unknown;
      try {
        body = parseJsonBody(bytes as Buffer, headers['content-encoding']);
      } catch (error) {
        return done(error as Error);
      }
      done(null, body);
    },
  );
  return adapter;
}

/** For what never became a request: broken HTTP, oversized headers, and senders that are too slow. */
function refuseConnection(error: { code: string }, socket: Socket): void {
  if (!socket.writable || error.code === 'ECONNRESET') return void socket.destroy();
  const problem =
    error.code === 'ERR_HTTP_REQUEST_TIMEOUT'
      ? new Problem('request_timeout', `Send the whole request within ${RECEIVE_LIMIT_MS / 1000} seconds.`)
      : Problem.invalid('', 'The request is not well-formed HTTP, or its URL and headers are over 16 KiB.');
  const body = JSON.stringify(problem.body());
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroySoon();
}
