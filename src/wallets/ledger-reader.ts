import type { Sql } from '../platform/database/database';
import type { Period } from '../platform/period';
import { toTotal, type Total } from '../platform/totals';
import type { EntryType } from './wallets.entities';

// The ledger as an audit reads it.

/** The ids between which all of an operator's entries of some period lie. Null where the ledger has nothing beyond. */
export interface EntryRange {
  afterId: number | null;
  beforeId: number | null;
}

export interface AuditedWallet {
  playerId: string;
  currency: string;
  balance: Total;
  entryCount: number;
  lastEntryId: number;
  /** As its last entry states it, and as the last one before the range does. */
  lastEntryBalance: Total;
  balanceBeforeRange: Total;
  /** Those of the period. */
  transferCount: number;
  adjustmentCount: number;
}

export interface AuditedEntry {
  id: number;
  atMs: number;
  playerId: string;
  currency: string;
  type: EntryType;
  amount: number;
  balanceAfter: Total;
  roundId: string | null;
  explained: boolean;
  hasWallet: boolean;
}

/** A ledger entry of a round. `sessionId` is null unless the wallet is that of the bet's player, in the table's currency. */
export interface RoundEntry {
  id: number;
  betId: string | null;
  sessionId: string | null;
  type: string;
  amount: number;
}

const ENTRIES_PER_BATCH = 2000;

/** An SQL expression for the entries of the round `r` at the table `t`, as a JSON list of `RoundEntry`. */
export const ENTRIES_OF_ROUND = `(
  SELECT coalesce(json_agg(json_build_object(
    'id', e.id, 'betId', e.bet_id, 'type', e.type, 'amount', e.amount, 'sessionId', (
      SELECT b.session_id FROM bets b
      WHERE b.round_id = e.round_id AND b.id = e.bet_id AND e.currency = t.currency COLLATE "C"
        AND e.player_id = (SELECT player_id FROM sessions WHERE id = b.session_id)
    )
  ) ORDER BY e.id), '[]') FROM ledger_entries e WHERE e.round_id = r.id
)`;

/** An SQL expression about the adjustment `a` behind the entry `e`. Other entries cost no lookup. */
const ofAdjustment = (value: string) => `CASE WHEN e.adjustment_id IS NOT NULL THEN (
  SELECT ${value} FROM adjustments a WHERE a.operator_id = e.operator_id AND a.id = e.adjustment_id) END`;

/** A statement for what each entry of the round `r` has staked or returned. It ends in its conditions. */
export const ENTRY_SUMS_OF_ROUND = `
  SELECT player_id, greatest(-amount, 0) AS staked, greatest(amount, 0) AS returned FROM ledger_entries WHERE round_id = r.id`;

/** Takes the operator, the time and id to go on after, the time to stop before, and the limit. */
export const ENTRIES_BY_TIME = `
  SELECT id, 'ent_' || id AS "entryId", at, player_id AS "playerId", type, currency, amount,
    balance_after AS "balanceAfter", round_id AS "roundId", bet_id AS "betId", transfer_id AS "transferId",
    (SELECT external_id FROM players WHERE id = e.player_id) AS "externalId",
    (SELECT currency_decimals FROM wallets WHERE player_id = e.player_id AND currency = e.currency) AS "currencyDecimals",
    coalesce((SELECT reference FROM transfers WHERE id = e.transfer_id), ${ofAdjustment('reference')}) AS reference,
    adjustment_id AS "adjustmentId", ${ofAdjustment('reason')} AS "adjustmentReason"
  FROM ledger_entries e WHERE operator_id = $1 AND (at, id) > ($2, $3) AND at < $4 ORDER BY at, id LIMIT $5`;

/** The adjustments of the operator $1 from $2 and before $3, each with the table of its round, if it names one. */
export const ADJUSTMENTS_OF_PERIOD = `
  SELECT created_at, player_id, currency, amount, (SELECT table_id FROM rounds WHERE id = a.round_id),
    (SELECT currency_decimals FROM wallets WHERE player_id = a.player_id AND currency = a.currency)
  FROM adjustments a WHERE operator_id = $1 AND created_at >= $2 AND created_at < $3`;

/** Ids follow dates to within seconds, so an hour on each side is enough. */
const RANGE = `
  SELECT (
    SELECT id FROM ledger_entries WHERE operator_id = $1 AND at < $2::timestamptz - interval '1 hour' ORDER BY at DESC, id DESC LIMIT 1
  ) AS "afterId", (
    SELECT id FROM ledger_entries WHERE operator_id = $1 AND at >= $3::timestamptz + interval '1 hour' ORDER BY at, id LIMIT 1
  ) AS "beforeId"`;

const OF_WALLET = 'player_id = w.player_id AND currency = w.currency';
const IN_PERIOD = 'created_at >= $3 AND created_at < $4';

/** One statement sees a wallet and its last entry at one moment. Later entries are left for the next check. */
const WALLETS = `
  SELECT player_id AS "playerId", currency, balance, entry_count AS "entryCount",
    coalesce(last.id, 0) AS "lastEntryId", coalesce(last.balance_after, 0) AS "lastEntryBalance",
    coalesce((SELECT balance_after FROM ledger_entries WHERE ${OF_WALLET} AND id <= $2 ORDER BY id DESC LIMIT 1), 0) AS "balanceBeforeRange",
    (SELECT count(*) FROM transfers WHERE ${OF_WALLET} AND ${IN_PERIOD}) AS "transferCount",
    (SELECT count(*) FROM adjustments WHERE operator_id = w.operator_id AND ${OF_WALLET} AND ${IN_PERIOD}) AS "adjustmentCount"
  FROM wallets w
  LEFT JOIN LATERAL (SELECT id, balance_after FROM ledger_entries WHERE ${OF_WALLET} ORDER BY id DESC LIMIT 1) AS last ON true
  WHERE player_id = ANY($1::text[])`;

/** Player after player, between the entries $4 and $5, but the first of them from after entry $2. */
const ENTRIES = `
  SELECT id, player_id AS "playerId", currency, type, amount, balance_after AS "balanceAfter", round_id AS "roundId",
    (extract(epoch FROM at) * 1000)::bigint AS "atMs",
    (SELECT true FROM wallets w WHERE w.player_id = e.player_id AND w.currency = e.currency) AS "hasWallet",
    CASE WHEN type IN ('deposit', 'withdrawal') THEN (
      SELECT (t.player_id, t.currency, t.type, t.balance) = (e.player_id, e.currency, e.type, e.balance_after)
        AND e.amount = CASE t.type WHEN 'deposit' THEN t.amount ELSE -t.amount END
      FROM transfers t WHERE t.id = e.transfer_id
    ) WHEN type = 'adjustment' THEN ${ofAdjustment(
      '(a.player_id, a.currency, a.amount, a.balance) = (e.player_id, e.currency, e.amount, e.balance_after)',
    )}
    ELSE (SELECT r.operator_id = e.operator_id FROM rounds r WHERE r.id = e.round_id) END AS explained
  FROM (
    SELECT n, entry.* FROM unnest($1::text[]) WITH ORDINALITY AS player (id, n), LATERAL (
      SELECT * FROM ledger_entries WHERE player_id = player.id AND id > CASE n WHEN 1 THEN $2::bigint ELSE $4 END
        AND id < coalesce($5, 9223372036854775807)
      ORDER BY id LIMIT $3
    ) entry LIMIT $3
  ) e ORDER BY n, id`;

/** What a session has staked and got back, from its ledger entries. Bets that were taken back do not count. */
export async function sumsOfSession(
  sql: Sql,
  operatorId: string,
  { id, playerId }: { id: string; playerId: string },
): Promise<{ staked: Total; returned: Total }> {
  // OFFSET 0 pins the plan. With stale statistics, a join may read all of the operator's entries for each bet.
  const [sums] = await sql.query<{ staked: string | null; returned: string | null }>(
    `SELECT -sum(e.amount) FILTER (WHERE e.type = 'stake') AS staked, sum(e.amount) FILTER (WHERE e.type <> 'stake') AS returned
     FROM bets b, LATERAL (SELECT type, amount FROM ledger_entries WHERE round_id = b.round_id AND bet_id = b.id OFFSET 0) e
     WHERE b.operator_id = $1 AND b.player_id = $2 AND b.session_id = $3 AND NOT b.withdrawn`,
    [operatorId, playerId, id],
  );
  return { staked: toTotal(sums?.staked ?? '0'), returned: toTotal(sums?.returned ?? '0') };
}

export async function entryRangeOf(sql: Sql, operatorId: string, { from, to }: Period): Promise<EntryRange> {
  const [range] = await sql.query<EntryRange>(RANGE, [operatorId, from ?? '-infinity', to ?? 'infinity']);
  return range!;
}

export function walletsOf(
  sql: Sql,
  playerIds: string[],
  { afterId }: EntryRange,
  { from, to }: Period,
): Promise<AuditedWallet[]> {
  return sql.query(WALLETS, [playerIds, afterId ?? 0, from ?? '-infinity', to ?? 'infinity']);
}

/** Holds no connection between its batches. */
export async function* entriesOf(
  sql: Sql,
  playerIds: string[],
  range: EntryRange,
): AsyncGenerator<AuditedEntry> {
  const afterId = range.afterId ?? 0;
  let last: AuditedEntry | undefined;
  do {
    const left = playerIds.slice(last ? playerIds.indexOf(last.playerId) : 0);
    const entries = await sql.query<AuditedEntry>(ENTRIES, [
      left,
      last?.id ?? afterId,
      ENTRIES_PER_BATCH,
      afterId,
      range.beforeId,
    ]);
    yield* entries;
    last = entries[ENTRIES_PER_BATCH - 1];
  } while (last);
}
