import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { claimOf, type Claim } from '../platform/idempotency/claim';
import type { IdempotentCall } from '../platform/idempotency/idempotency';
import { Problem } from '../platform/problems/problem';
import type { Party } from '../platform/sharing/shares';
import { partyOf, type Credential } from './credential';

export type AuthenticatedRequest = FastifyRequest & { credential: Credential };

/** Who is calling, and the little of HTTP that a controller needs. */
export class Call<Who extends Credential = Credential> implements IdempotentCall {
  private abandoned?: AbortController;

  constructor(
    readonly credential: Who,
    readonly reply: FastifyReply,
  ) {}

  get operatorId(): string {
    return this.credential.operatorId;
  }

  get party(): Party {
    return partyOf(this.credential);
  }

  /** Aborted when the caller hangs up. Only reads heed it: a change is carried through. */
  get signal(): AbortSignal {
    if (this.abandoned) return this.abandoned.signal;
    const abandoned = (this.abandoned = new AbortController());
    const response = this.reply.raw;
    const abort = () => abandoned.abort(new Problem('request_timeout', 'The caller has hung up.'));
    if (response.destroyed) abort();
    else response.once('close', () => response.writableFinished || abort());
    return abandoned.signal;
  }

  /** A query parameter with each unescaped `+` read as itself, and not as a space. Null if it has none. */
  readWithPlus(name: string): string | null {
    const { url, query } = this.reply.request;
    const text = new URLSearchParams(url.slice(url.indexOf('?')).replaceAll('+', '%2B')).get(name);
    return text === (query as Record<string, unknown>)[name] ? null : text;
  }

  claim(input: object): Claim | null {
    const { headers, method, routeOptions, params } = this.reply.request;
    const route = `${routeOptions.url} ${JSON.stringify(params)}`;
    // A POST is hashed without its method, as in the first release, whose records must still match.
    return claimOf(
      headers['idempotency-key'],
      scopeOf(this.credential),
      method === 'POST' ? route : `${method} ${route}`,
      input,
    );
  }
}

/** Whose set of idempotency keys a request uses. What a browser holds must not reach the set of the operator's servers. */
function scopeOf(credential: Credential): string {
  if (credential.role === 'player') return credential.sessionId;
  if (credential.role === 'launch') return `launch ${credential.sessionId} ${credential.generation}`;
  return credential.role === 'publishable' ? credential.keyId : credential.operatorId;
}

export const Caller = createParamDecorator((_: unknown, context) => {
  const { credential } = context.getArgByIndex<AuthenticatedRequest>(0);
  return new Call(credential, context.getArgByIndex<FastifyReply>(1));
});
