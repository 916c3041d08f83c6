import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../problems/problem';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

/** Forgives the API's paths a slash at the end, and the second one at the start that comes of joining URLs. */
export function withoutExtraSlashes({ url = '' }: IncomingMessage): string {
  const [, path, query = ''] = /^\/+((?:v1|health)\/[^?]*[^/?])\/*(\?.*)?$/.exec(url) ?? [];
  return path === undefined ? url : `/${path}${query}`;
}

/** Refuses a method that a known path lacks, and sends `/play/` on to `/play`, where its relative links hold. */
export function explainMissingRoute(fastify: FastifyInstance): void {
  const methodsOf = (url: string) => METHODS.filter((method) => fastify.findRoute({ method, url }));

  fastify.addHook('onRequest', (request: FastifyRequest, reply: FastifyReply, done) => {
    if (!request.is404) return done();
    const [path = ''] = request.url.split('?');
    const allowed = methodsOf(path).join(', ');
    if (allowed) {
      reply.header('allow', allowed);
      return done(
        new Problem('method_not_allowed', `This path takes ${allowed}, and not ${request.method}.`),
      );
    }
    const page = /\/([\w.]+)\/$/.exec(path)?.[1];
    if (!page || methodsOf(path.slice(0, -1)).length === 0) return done();
    // Relative, so that it holds under a proxy's path prefix.
    void reply.redirect(`../${page}${request.url.slice(path.length)}`, 308);
  });
}
