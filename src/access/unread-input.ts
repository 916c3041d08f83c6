import type { ExecutionContext, Type } from '@nestjs/common';
import { PARAMTYPES_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum.js';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { fieldsOf } from '../platform/input/field';
import { warnInHeader } from '../platform/warnings';
import type { Access } from './operation';

/**
 * Warns of what a route does not read. The first release let it pass, so it cannot be refused.
 * A route that has always had a query refuses unknown parameters in `InputPipe`.
 */
export function warnOfUnreadInput(context: ExecutionContext, access: Access): void {
  const request = context.getArgByIndex<FastifyRequest>(0);
  const reply = context.getArgByIndex<FastifyReply>(1);
  if (request.method === 'DELETE' && Object.keys(request.body ?? {}).length > 0)
    warnInHeader(reply, [
      { code: 'body_ignored', detail: 'A DELETE takes no body, so this one had no effect.' },
    ]);
  if (!request.url.includes('?')) return;

  const type = queryTypeOf(context);
  if (type && !access.lenientQuery) return;
  const known = [...((type && fieldsOf(type)?.keys()) ?? [])];
  const query = request.query as Record<string, unknown>;
  const unread = Object.keys(query).filter((name) => !known.includes(name));
  if (unread.length === 0) return;

  const takes = `This route takes ${known.length > 0 ? `only ${known.join(' and ')}` : 'nothing'} in its query.`;
  // So that `InputPipe` does not refuse them.
  for (const name of unread) delete query[name];
  // The caller's own text goes into a header, so it is cut short and kept to safe characters.
  const names = unread.slice(0, 5).map((name) => name.slice(0, 40).replace(/[^\w.-]/g, '?'));
  warnInHeader(reply, [{ code: 'parameter_ignored', detail: `${names.join(', ')} had no effect. ${takes}` }]);
}

/** The class of the handler's `@Query()`, if it has one. */
function queryTypeOf(context: ExecutionContext): Type<object> | undefined {
  const [controller, { name }] = [context.getClass<object>(), context.getHandler()];
  const args = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, name) ?? {}) as Record<
    string,
    { index: number }
  >;
  const types = Reflect.getMetadata(
    PARAMTYPES_METADATA,
    controller.prototype as object,
    name,
  ) as Type<object>[];
  const query = Object.entries(args).find(([key]) => key.startsWith(`${RouteParamtypes.QUERY}:`))?.[1];
  return query && types[query.index];
}
