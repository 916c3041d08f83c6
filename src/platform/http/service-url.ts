import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';

/** The address that links are made from, with no slash at its end. */
export function serviceUrl({ publicUrl }: Config, { protocol, host }: FastifyRequest): string {
  return publicUrl ?? `${protocol}://${host}`;
}
