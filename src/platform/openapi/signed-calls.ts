import { applyDecorators, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, getSchemaPath } from '@nestjs/swagger';
import type { JsonSchema } from '../../core/shapes';

type Body = Type<object> | JsonSchema;

export interface SignedCallSpec {
  id: string;
  summary: string;
  description?: string;
  /** What follows the URL in the route's body, such as `/debit`. */
  path?: string;
  body: Body;
  /** By status, or by a range such as `2XX`. */
  answers: Record<string, { about: string; body?: Body }>;
}

const HEADERS = [
  ['webhook-id', 'The same each time that this message is sent.', 'msg_3rKx9QaV7mT2cLw8d'],
  ['webhook-timestamp', 'When this try was sent, in seconds since 1970.', '1769882400'],
  [
    'webhook-signature',
    'A Standard Webhooks signature for each secret, with spaces between.',
    'v1,c2lnbmF0dXJl',
  ],
].map(([name, description, example]) => ({
  name,
  in: 'header',
  required: true,
  description,
  schema: { type: 'string', example },
}));

/** Describes, as callbacks, the calls that Pitboss makes to the `url` in a route's body. It goes below `@Operation`. */
export function SignedCalls(...calls: SignedCallSpec[]): MethodDecorator {
  const bodies = calls.flatMap(({ body, answers }) => [
    body,
    ...Object.values(answers).map((each) => each.body),
  ]);
  const callbacks = calls.map((call) => [
    call.id,
    { [`{$request.body#/url}${call.path ?? ''}`]: pathItem(call) },
  ]);
  return applyDecorators(
    ApiExtraModels(...bodies.filter((body) => typeof body === 'function')),
    ApiOperation({ callbacks: Object.fromEntries(callbacks) as Record<string, never> }),
  );
}

function pathItem({ id: operationId, summary, description, body, answers }: SignedCallSpec): object {
  const responses = Object.entries(answers).map(([status, answer]): [string, object] => [
    status,
    { description: answer.about, content: answer.body && content(answer.body) },
  ]);
  return {
    post: {
      operationId,
      summary,
      description,
      security: [],
      parameters: HEADERS,
      requestBody: { required: true, content: content(body) },
      responses: Object.fromEntries(responses),
    },
  };
}

function content(body: Body): object {
  return {
    'application/json': { schema: typeof body === 'function' ? { $ref: getSchemaPath(body) } : body },
  };
}
