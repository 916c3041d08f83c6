import {
  applyDecorators,
  HttpCode,
  RequestMethod,
  SetMetadata,
  UseInterceptors,
  type Type,
} from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants.js';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiExtension,
  ApiExtraModels,
  ApiOperation,
  ApiResponse,
  getSchemaPath,
  type ApiResponseOptions,
} from '@nestjs/swagger';
import { Problem, PROBLEMS, type ProblemCode } from '../platform/problems/problem';
import { ProblemDto } from '../platform/problems/problem.dto';
import { PROBLEM_TYPE } from '../platform/problems/problem.filter';
import type { Role } from './credential';
import { PoolTurns } from './pool-turns';

export const ACCESS = Symbol('access');

export interface Access {
  roles: readonly Role[] | 'public';
  /** A bet or an action: a token that is remembered is taken on trust, since the commit checks it. */
  move?: boolean;
  /** Whether `?streamToken=` serves as the credential. */
  streamToken?: boolean;
  /** For a route that was released without a query: unknown parameters are still let through. */
  lenientQuery?: boolean;
}

interface DeclaredAnswer {
  status: number;
  about: string;
  type?: Type<object>;
  /** For an answer that is not JSON. */
  content?: Record<string, { schema: object; example: unknown }>;
  headers?: Record<string, { description: string; schema: object }>;
}

export interface OperationSpec extends Access {
  id: string;
  summary: string;
  description?: string;
  /** The first is the usual one. */
  answers: [DeclaredAnswer, ...DeclaredAnswer[]];
  /** Beyond those that every route of its method can give. */
  problems?: ProblemCode[];
  /** It mostly waits for other things than the database, and takes its own turns at the pool, as a move does. */
  ownTurns?: boolean;
}

const ANY_ROUTE: ProblemCode[] = [
  'invalid_request',
  'unauthenticated',
  'token_superseded',
  'forbidden',
  'rate_limited',
  'unavailable',
];
const WITH_BODY: ProblemCode[] = ['request_timeout', 'payload_too_large', 'unsupported_media_type'];
const IDEMPOTENT: ProblemCode[] = ['request_in_flight', 'idempotency_key_reused'];
const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };

/** Declares who may use a route, to the guard and to the OpenAPI document alike. It goes above the route's method. */
export function Operation(spec: OperationSpec): MethodDecorator {
  const {
    id: operationId,
    summary,
    description,
    roles,
    move,
    streamToken,
    lenientQuery,
    ownTurns,
    answers,
  } = spec;
  const security: Record<string, string[]>[] = roles === 'public' ? [] : [{ bearer: [] }];
  if (streamToken) security.push({ streamToken: [] });
  return (target, property, descriptor) =>
    applyDecorators(
      SetMetadata(ACCESS, { roles, move, streamToken, lenientQuery } satisfies Access),
      ...(roles === 'public' || move || ownTurns ? [] : [UseInterceptors(PoolTurns)]),
      ...(move ? [RouteConfig({ move })] : []),
      HttpCode(answers[0].status),
      ApiOperation({ operationId, summary, description, security }),
      ApiExtension('x-roles', roles === 'public' ? [] : roles),
      ApiExtraModels(ProblemDto),
      ...answers.map(({ about, ...answer }) => ApiResponse({ ...answer, description: about })),
      ...problemResponses(problemsOf(spec, descriptor.value as object)).map((response) =>
        ApiResponse(response),
      ),
    )(target, property, descriptor);
}

function problemsOf({ roles, problems = [] }: OperationSpec, handler: object): ProblemCode[] {
  if (roles === 'public') return problems;
  const method = Reflect.getMetadata(METHOD_METADATA, handler) as RequestMethod | undefined;
  if (method === undefined) throw new Error('@Operation goes above @Get, @Post and the like.');
  const path = Reflect.getMetadata(PATH_METADATA, handler) as string;
  return [
    ...ANY_ROUTE,
    ...(path.includes(':') ? (['not_found'] as const) : []),
    ...problems,
    ...(method === RequestMethod.GET ? [] : [...WITH_BODY, ...IDEMPOTENT]),
  ];
}

function problemResponses(problems: ProblemCode[]): ApiResponseOptions[] {
  const codes = [...new Set(problems)];
  return codes
    .filter((code, index) => codes.findIndex((other) => PROBLEMS[other][0] === PROBLEMS[code][0]) === index)
    .map((code) => {
      const [status, title] = PROBLEMS[code];
      const alike = codes.filter((other) => PROBLEMS[other][0] === status);
      const example = new Problem(code, `${title}.`).body();
      return {
        status,
        description: alike.map((other) => `\`${other}\`: ${PROBLEMS[other][1]}.`).join(' '),
        headers: status === 429 || status === 503 ? RETRY_AFTER : undefined,
        content: { [PROBLEM_TYPE]: { schema: { $ref: getSchemaPath(ProblemDto) }, example } },
      };
    });
}
