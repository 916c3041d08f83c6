import { ApiSchema } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ResponseField, schema } from './openapi/response-field';

export const WARNING_HEADER = 'Pitboss-Warning';

const CODES = [
  'client_seed_unused',
  'cut_unused',
  'stack_unused',
  'ready_unused',
  'empty_period',
  'plus_read_as_space',
  'too_many_decimals',
  'wallet_not_called',
  'parameter_ignored',
  'body_ignored',
  'report_behind',
] as const;

@ApiSchema({
  name: 'RequestWarning',
  description: 'The request succeeded, but may not do what its sender meant.',
})
export class RequestWarning {
  @ResponseField(schema.choice(CODES, 'empty_period')) code!: (typeof CODES)[number];
  @ResponseField(schema.text('from equals to, so the period is empty.')) detail!: string;
}

export interface Warned {
  warnings?: RequestWarning[];
}

/** Declares an answer's `warnings`. */
export function WarningsField(): PropertyDecorator {
  const list = schema.optional(schema.listOf(schema.object(RequestWarning)));
  return ResponseField({ ...list, example: [] }, 'About this request. Left out when there are none.');
}

const given = new WeakMap<FastifyReply, RequestWarning[]>();

/** A header reaches the caller of a download too. A detail must be in ASCII, and without quotes. */
export function warnInHeader(reply: FastifyReply, warnings: RequestWarning[]): void {
  if (warnings.length === 0) return;
  const all = [...(given.get(reply) ?? []), ...warnings];
  given.set(reply, all);
  reply.header(WARNING_HEADER, all.map(({ code, detail }) => `${code}; detail="${detail}"`).join(', '));
}

/** Adds to the request's warnings, and returns the body with all of them. */
export function warned<Body extends Warned>(
  reply: FastifyReply,
  body: Body,
  more = body.warnings ?? [],
): Body {
  warnInHeader(reply, more);
  const warnings = given.get(reply);
  return warnings ? { ...body, warnings } : body;
}
