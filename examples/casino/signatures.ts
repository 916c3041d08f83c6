import type { FastifyInstance } from 'fastify';
import { Webhook } from 'standardwebhooks';

/** Makes the routes of `app` take only JSON that Pitboss has signed with `secret`. */
export function requireSignature(app: FastifyInstance, secret: string): void {
  const webhook = new Webhook(secret);
  // The signature is over the text as it was sent, so that is parsed only after the check.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) => done(null, text));
  app.addHook('preValidation', async (request, reply) => {
    try {
      request.body = webhook.verify(request.body as string, request.headers as Record<string, string>);
    } catch {
      return reply.code(401).send({ code: 'bad_signature' });
    }
  });
}
