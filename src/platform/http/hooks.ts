import cors from '@fastify/cors';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { Config } from '../config';
import { Log } from '../log';
import { Metrics } from '../metrics';
import { Problem } from '../problems/problem';
import { WARNING_HEADER } from '../warnings';
import { Gathering } from './gathering';
import { explainMissingRoute } from './routing';

const SECURITY_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};
const DOCS_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

export function addHeaders(reply: FastifyReply): FastifyReply {
  return reply.headers(SECURITY_HEADERS).header('x-request-id', reply.request.id);
}

/** What every request gets: security headers, CORS, an id, a log line and a measurement. */
export async function addHooks(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  const { corsOrigins, metricsPort, gatherMs } = app.get(Config);
  const log = app.get(Log);
  const { requestSeconds } = app.get(Metrics);

  const gathering = new Gathering(gatherMs);
  fastify.addHook('onRequest', ({ routeOptions, headers }, _reply, done) =>
    'move' in routeOptions.config ? gathering.join(headers.authorization ?? '', done) : done(),
  );

  fastify.addHook('onRequest', (request, reply, done) => {
    addHeaders(reply);
    if (request.url.startsWith('/docs')) reply.header('content-security-policy', DOCS_POLICY);
    done();
  });

  await app.register(cors, {
    origin: corsOrigins,
    methods: 'GET, POST, PUT, PATCH, DELETE',
    exposedHeaders: `Retry-After, ETag, Date, Idempotent-Replayed, X-Request-Id, ${WARNING_HEADER}`,
    maxAge: 7200,
    strictPreflight: false,
  });

  fastify.addHook('onRequest', ({ url }, _reply, done) => done(badEscapesIn(url)));
  explainMissingRoute(fastify);

  fastify.addHook('onResponse', (request, reply, done) => {
    // The route's pattern is logged, never the URL, which may carry a stream token or a secret sent by mistake.
    const { method, id: requestId } = request;
    const route = request.routeOptions.url ?? 'unknown';
    const { statusCode: status, elapsedTime } = reply;
    if (metricsPort !== null) requestSeconds.observe({ method, route, status }, elapsedTime / 1000);
    if (status >= 400 || route.startsWith('/v1/')) {
      const id = status < 400 ? (request.params as { id?: string }).id : undefined;
      log.request({ requestId, method, route, id, status, ms: Math.round(elapsedTime) });
    }
    done();
  });
}

/** The query's parser keeps a bad escape as it stands, so a search would look for other text and find nothing. */
function badEscapesIn(url: string): Problem | undefined {
  try {
    if (url.startsWith('/v1/') && url.includes('%')) decodeURIComponent(url);
  } catch {
    return Problem.invalid('', 'The query is not percent-encoded UTF-8. Write é as %C3%A9, and % as %25.');
  }
}
