import { CHANGE_TOLERANCE_MS } from '../core/verify/tables';
import type { ZoneHistory } from '../operators/zone-changes';
import { periodAt } from './calendar';
import { slotOf } from './limits';
import type { LimitChange, LimitPeriod } from './protection.entities';
import { Tally, type Flow } from './tally';

export type DatedFlow = Flow & { atMs: number; currency: string };

export type PastChange = Pick<
  LimitChange,
  'kind' | 'period' | 'currency' | 'setBy' | 'amount' | 'effectiveAt'
>;

/** A limit that a stake or a deposit took past its amount. */
export interface Excess {
  limit: PastChange;
  used: bigint;
}

interface Counter {
  currency: string;
  period: LimitPeriod;
  zone: string;
  toMs: number;
  tally: Tally;
}

/**
 * Holds one player's flows, in their order, against the limits of their time. A change is dated before it commits,
 * so around each one the looser side counts.
 */
export class LimitHistory {
  private readonly slots = new Map<string, PastChange[]>();
  /** One for each zone that the operator has had, since a new zone's period reaches back before the change. */
  private readonly counters = new Map<string, Counter>();

  /** `changes` are those that took hold, oldest first. */
  constructor(
    changes: readonly PastChange[],
    private readonly zones: ZoneHistory,
  ) {
    for (const change of changes) {
      const { currency, period } = change;
      const slot = this.slots.get(slotOf(change));
      if (slot) slot.push(change);
      else this.slots.set(slotOf(change), [change]);
      for (const zone of [zones.timeZone, ...zones.changes.map(({ formerZone }) => formerZone)]) {
        const counter = { currency, period, zone, toMs: -Infinity, tally: new Tally() };
        this.counters.set(`${currency} ${period} ${zone}`, counter);
      }
    }
  }

  add(flow: DatedFlow): Excess | null {
    for (const counter of this.counters.values()) {
      if (counter.currency !== flow.currency) continue;
      if (flow.atMs >= counter.toMs) {
        counter.tally.restart();
        counter.toMs = periodAt(counter.period, counter.zone, flow.atMs).toMs;
      }
      counter.tally.add(flow);
    }
    return flow.type === 'stake' || flow.type === 'deposit' ? this.excessAfter(flow) : null;
  }

  private excessAfter({ type, currency, atMs }: DatedFlow): Excess | null {
    const nextZoneChange = this.zones.changes.find((change) => change.atMs >= atMs - CHANGE_TOLERANCE_MS);
    if (nextZoneChange && nextZoneChange.atMs <= atMs + CHANGE_TOLERANCE_MS) return null;
    const zone = nextZoneChange?.formerZone ?? this.zones.timeZone;
    for (const slot of this.slots.values()) {
      const limit = loosestAround(slot, atMs);
      if (limit?.currency !== currency || (limit.kind === 'deposit') !== (type === 'deposit')) continue;
      const used = this.counters.get(`${currency} ${limit.period} ${zone}`)?.tally.used(limit.kind) ?? 0n;
      if (used > amountOf(limit)) return { limit, used };
    }
    return null;
  }
}

const amountOf = ({ amount }: PastChange) => amount ?? Infinity;

/** Undefined if the slot had no limit yet. */
function loosestAround(slot: PastChange[], atMs: number): PastChange | undefined {
  const lastBy = (ms: number) => slot.findLastIndex(({ effectiveAt }) => effectiveAt.getTime() <= ms);
  const first = lastBy(atMs - CHANGE_TOLERANCE_MS);
  if (first < 0) return undefined;
  return slot
    .slice(first, lastBy(atMs + CHANGE_TOLERANCE_MS) + 1)
    .reduce((loosest, change) => (amountOf(change) > amountOf(loosest) ? change : loosest));
}
