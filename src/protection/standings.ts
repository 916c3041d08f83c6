import { zoneHistoryOf, type ZoneHistory } from '../operators/zone-changes';
import type { Connection } from '../platform/database/database';
import { toTotal, type Total } from '../platform/totals';
import { periodAt, type Span } from './calendar';
import { carriedUsageOf, countsAlike } from './carried-usage';
import { limitsOf, type Limit } from './limits';
import type { LimitPeriod } from './protection.entities';
import { limitReached, type Headroom } from './protection-problems';
import { usageSince, type Account, type Usage } from './usage';

/** How much of a limit is left. */
export interface Standing extends Headroom {
  limit: Limit;
  /** A loss is negative while the player is ahead. */
  used: Total;
  /** Until then, only the player's own stakes and deposits can lower `remaining`. */
  steadyUntilMs: number;
}

const LONGEST_PERIOD_MS = 32 * 86_400_000;

/** Where a player stands against these limits of theirs: the one with least left first, and of those, the last to reset. */
export async function standingsOf(
  sql: Connection,
  limits: readonly Limit[],
  nowMs: number,
  stakingSessionId?: string,
): Promise<Standing[]> {
  if (!limits[0]) return [];
  const zones = await zoneHistoryOf(sql, limits[0].operatorId, nowMs - LONGEST_PERIOD_MS);
  const carried = await carriedUsageOf(sql, limits[0], nowMs);
  const read = new Map<string, Usage>();
  const usageOf = async (limit: Limit, { fromMs }: Span) => {
    const of = limit.kind === 'deposit' ? 'deposits' : 'play';
    const key = `${of} ${limit.currency} ${fromMs}`;
    const usage = read.get(key) ?? (await usageSince(sql, of, { ...limit, stakingSessionId }, fromMs));
    read.set(key, usage);
    return usage;
  };

  const standings: Standing[] = [];
  for (const limit of limits) {
    const [present, ...former] = periodsAt(limit.period, zones, nowMs);
    const usage = await usageOf(limit, present);
    let used = usage.tally.used(limit.kind);
    let resetsAtMs = present.toMs;
    for (const span of former) {
      const { tally, firstMs } = await usageOf(limit, span);
      const there = tally.used(limit.kind);
      const binds = there > used || (there === used && span.toMs > resetsAtMs);
      if (binds && Math.min(firstMs, usage.firstMs) <= span.leftAtMs) [used, resetsAtMs] = [there, span.toMs];
    }
    const earlier = carried.find((each) => countsAlike(each, limit));
    if (earlier)
      [used, resetsAtMs] = [used + BigInt(earlier.used), Math.max(resetsAtMs, earlier.until.getTime())];
    const left = BigInt(limit.amount) - used;
    const remaining = toTotal(left > 0n ? left : 0n);
    standings.push({ limit, used: toTotal(used), remaining, resetsAtMs, steadyUntilMs: present.toMs });
  }
  return standings.sort((a, b) => Number(a.remaining) - Number(b.remaining) || b.resetsAtMs - a.resetsAtMs);
}

/** A period that was running when the operator changed its zone runs to its end, for those who had used some of it. */
function periodsAt(
  period: LimitPeriod,
  { timeZone, changes }: ZoneHistory,
  nowMs: number,
): [present: Span, ...former: (Span & { leftAtMs: number })[]] {
  const lastLeft = new Map(changes.map(({ formerZone, atMs }) => [formerZone, atMs]));
  const former = [...lastLeft].map(([zone, leftAtMs]) => ({ ...periodAt(period, zone, leftAtMs), leftAtMs }));
  return [periodAt(period, timeZone, nowMs), ...former.filter(({ toMs }) => toMs > nowMs)];
}

/** The same for the limits that cover stakes, or deposits, in one currency. */
export async function standingsFor(
  connection: Connection,
  of: 'play' | 'deposits',
  { operatorId, playerId, currency, stakingSessionId }: Account,
  nowMs: number,
): Promise<Standing[]> {
  const limits = (await limitsOf(connection, operatorId, playerId)).filter(
    (limit) => limit.currency === currency && (limit.kind === 'deposit') === (of === 'deposits'),
  );
  return standingsOf(connection, limits, nowMs, stakingSessionId);
}

/** The caller holds the player's lock, which every deposit and every change of a limit takes. */
export async function checkDepositLimits(
  tx: Connection,
  account: Account,
  amount: number,
  nowMs: number,
): Promise<void> {
  const [tightest] = await standingsFor(tx, 'deposits', account, nowMs);
  if (tightest && amount > tightest.remaining) throw limitReached(tightest);
}
