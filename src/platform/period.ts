import type { FastifyReply } from 'fastify';
import { Problem } from './problems/problem';
import { warnInHeader, type RequestWarning } from './warnings';

/** Includes `from`, and excludes `to`. */
export interface Period {
  from?: Date;
  to?: Date;
}

export function isWithin({ from, to }: Period, at: Date): boolean {
  return (!from || at >= from) && (!to || at < to);
}

const EMPTY_PERIOD: RequestWarning = {
  code: 'empty_period',
  detail:
    'from equals to, so the period is empty: to is not part of it. For one whole day, give the next day as to.',
};

/**
 * A route with a period calls this first, and passes its answer through `warned`. A period that runs backwards is
 * refused. An empty one is only warned of, since a program that polls may well ask for one.
 */
export function acceptPeriod(reply: FastifyReply, { from, to }: Period): void {
  if (!from || !to || from < to) return;
  if (from > to) throw Problem.invalid('/to', 'to must not be before from. Swap them.');
  warnInHeader(reply, [EMPTY_PERIOD]);
}
