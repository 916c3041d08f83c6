import { Problem } from '../platform/problems/problem';
import type { Total } from '../platform/totals';
import type { LimitChange } from './protection.entities';

/** What a refusal tells of a limit. */
export interface Headroom {
  limit: Pick<LimitChange, 'kind' | 'period'>;
  remaining: Total;
  resetsAtMs: number;
}

export function limitReached({ limit: { kind, period }, remaining, resetsAtMs }: Headroom): Problem {
  const resetsAt = new Date(resetsAtMs).toISOString();
  return new Problem(
    'limit_reached',
    `This could pass the player's ${kind} limit for the ${period}. ${remaining} is left of it, and it starts again at ${resetsAt}.`,
    { kind, period, remaining, resetsAt },
  );
}

export function realityCheckDue(sessionId: string): Problem {
  return new Problem(
    'reality_check_due',
    `Show the player their time and net result. Once they have seen it, POST /v1/sessions/${sessionId}/reality-checks.`,
  );
}

export function tooSoon(nextBetMs: number): Problem {
  const nextBetAt = new Date(nextBetMs).toISOString();
  return new Problem(
    'too_soon',
    `This table keeps a least time between rounds. Bet again from ${nextBetAt}.`,
    {
      nextBetAt,
    },
  );
}
