import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/**
 * The address that a client's failures count against. Some balancers add the client's port, and an IPv6
 * subscriber has a whole /64: either would give a guesser a new allowance with each connection.
 */
export function clientAddress({ ip, socket }: Pick<FastifyRequest, 'ip' | 'socket'>): string {
  const spellings = [ip, /^\[(.*)\]/.exec(ip)?.[1], /^(.*):\d+$/.exec(ip)?.[1], socket.remoteAddress];
  const valid = spellings.find((text) => text !== undefined && ipaddr.isValid(text));
  if (valid === undefined) return 'unknown';
  const address = ipaddr.process(valid);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
