import { zoneHistoryOf } from '../operators/zone-changes';
import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import { LimitHistory, type DatedFlow, type PastChange } from '../protection/limit-history';
import { OPERATOR_FLOWS } from '../protection/usage';
import { entriesOf, entryRangeOf, type EntryRange } from '../wallets/ledger-reader';
import type { Reconciliation } from './reconciliation';

type AuditedFlow = DatedFlow & { entryId?: string; transactionId?: string };

const BATCH = 2000;
/** A limit's period is at most a month, and some days are added for a round that began before it. */
const LOOK_BACK_MS = 35 * 86_400_000;

const NEXT_PLAYERS_CHANGES = `
  SELECT player_id AS "playerId", kind, period, currency, amount, set_by AS "setBy", effective_at AS "effectiveAt"
  FROM limit_changes WHERE operator_id = $1 AND status = 'in_force' AND player_id = (
    SELECT min(player_id) FROM limit_changes WHERE operator_id = $1 AND status = 'in_force' AND player_id > $2)
  ORDER BY number`;

/** Within a millisecond, a round's return comes before the next round's stake. */
const OPERATOR_FLOWS_AFTER = `
  SELECT t.created_at AS at, t.type || t.id || f.type AS place, t.id AS "transactionId", t.currency,
    t.round_id AS "roundId", f.type, f.amount
  FROM ${OPERATOR_FLOWS}
  WHERE t.operator_id = $1 AND t.player_id = $2 AND t.created_at >= $3 AND t.created_at < $5
    AND (t.created_at, t.type || t.id || f.type) > ($3, $4)
    AND (t.type = 'credit' OR t.status = 'confirmed')
  ORDER BY at, place LIMIT ${BATCH}`;

/** Each stake and deposit of a player with limits, against the limits of its time. What came after `untilMs` is left. */
export async function reconcileLimits(
  sql: Sql,
  operatorId: string,
  untilMs: number,
  reconciliation: Reconciliation,
): Promise<void> {
  const zones = await zoneHistoryOf(sql, operatorId, 0);
  const { from, to } = reconciliation.period;
  const needed = { from: from && new Date(from.getTime() - LOOK_BACK_MS), to };
  const range = await entryRangeOf(sql, operatorId, needed);
  for (let playerId = ''; ;) {
    const changes = await sql.query<PastChange & { playerId: string }>(NEXT_PLAYERS_CHANGES, [
      operatorId,
      playerId,
    ]);
    if (!changes[0]) return;
    playerId = changes[0].playerId;
    const history = new LimitHistory(changes, zones);
    const flows = merged(ledgerFlows(sql, playerId, range), operatorFlows(sql, operatorId, playerId, needed));
    for await (const flow of flows) {
      if (flow.atMs > untilMs) break;
      const excess = history.add(flow);
      if (!excess || reconciliation.sideOf(flow.atMs) !== 'within') continue;
      const { type, amount, currency, entryId, transactionId, roundId } = flow;
      const { kind, period, setBy, amount: most } = excess.limit;
      const detail = `A ${type} of ${amount} took the ${setBy}'s ${kind} limit of ${most} a ${period} to ${excess.used}.`;
      reconciliation.disagree({ kind: 'limit', playerId, currency, entryId, transactionId, roundId, detail });
    }
  }
}

async function* ledgerFlows(
  sql: Sql,
  playerId: string,
  range: EntryRange,
): AsyncGenerator<AuditedFlow, void> {
  for await (const { id, type, amount, ...entry } of entriesOf(sql, [playerId], range)) {
    if (type === 'deposit' || type === 'stake' || type === 'refund' || type === 'payout')
      yield { ...entry, type, amount: BigInt(amount < 0 ? -amount : amount), entryId: `ent_${id}` };
  }
}

async function* operatorFlows(
  sql: Sql,
  operatorId: string,
  playerId: string,
  { from, to }: Period,
): AsyncGenerator<AuditedFlow, void> {
  type Row = Omit<AuditedFlow, 'atMs' | 'amount'> & { at: Date; place: string; amount: number };
  let last: Row | undefined;
  do {
    const after = [last?.at ?? from ?? '-infinity', last?.place ?? ''];
    const rows = await sql.query<Row>(OPERATOR_FLOWS_AFTER, [
      operatorId,
      playerId,
      ...after,
      to ?? 'infinity',
    ]);
    for (const row of rows) yield { ...row, atMs: row.at.getTime(), amount: BigInt(row.amount) };
    last = rows[BATCH - 1];
  } while (last);
}

/** Both kinds of funding in the order of time. Each keeps its own order. */
async function* merged(
  first: AsyncGenerator<AuditedFlow, void>,
  second: AsyncGenerator<AuditedFlow, void>,
): AsyncGenerator<AuditedFlow> {
  let other = await second.next();
  for await (const flow of first) {
    for (; !other.done && other.value.atMs < flow.atMs; other = await second.next()) yield other.value;
    yield flow;
  }
  for (; !other.done; other = await second.next()) yield other.value;
}
