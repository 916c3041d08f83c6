import type { Database } from '../platform/database/database';
import type { EntryType } from '../wallets/wallets.entities';
import { inBatches } from './batches';
import type { Reconciliation } from './reconciliation';

interface WalletRow {
  playerId: string;
  currency: string;
  balance: number;
  entryCount: number;
  lastEntryId: number;
  transferCount: number;
}

interface EntryRow {
  id: number;
  playerId: string;
  currency: string;
  type: EntryType;
  amount: number;
  balanceAfter: number;
  roundId: string | null;
  explained: boolean;
  hasWallet: boolean;
}

type Sums = WalletRow & { sum: number; lastBalance: number; entries: number; transfers: number };

const PLAYERS_PER_BATCH = 200;
const ENTRIES_PER_BATCH = 2000;
const TOTALS = {
  deposit: 'deposits',
  withdrawal: 'withdrawals',
  stake: 'staked',
  refund: 'returned',
  payout: 'returned',
} as const;

const PLAYERS = `
  SELECT id, created_at AS at FROM players
  WHERE operator_id = $1 AND (created_at, id) > ($2, $3) AND created_at < $4 ORDER BY created_at, id LIMIT $5`;

/** One statement sees a wallet and its last entry at one moment. Later entries are left for the next check. */
const WALLETS = `
  SELECT player_id AS "playerId", currency, balance, entry_count AS "entryCount",
    coalesce((SELECT id FROM ledger_entries e WHERE e.player_id = w.player_id AND e.currency = w.currency ORDER BY id DESC LIMIT 1), 0) AS "lastEntryId",
    (SELECT count(*) FROM transfers t WHERE t.player_id = w.player_id AND t.currency = w.currency) AS "transferCount"
  FROM wallets w WHERE player_id = ANY($1::text[])`;

/** Player after player, the first of them from after entry $2. */
const ENTRIES = `
  SELECT id, player_id AS "playerId", currency, type, amount, balance_after AS "balanceAfter", round_id AS "roundId",
    (SELECT true FROM wallets w WHERE w.player_id = e.player_id AND w.currency = e.currency) AS "hasWallet",
    CASE WHEN type IN ('deposit', 'withdrawal') THEN (
      SELECT (t.player_id, t.currency, t.type, t.balance) = (e.player_id, e.currency, e.type, e.balance_after)
        AND e.amount = CASE t.type WHEN 'deposit' THEN t.amount ELSE -t.amount END
      FROM transfers t WHERE t.id = e.transfer_id
    ) ELSE (SELECT r.operator_id = e.operator_id FROM rounds r WHERE r.id = e.round_id) END AS explained
  FROM (
    SELECT n, entry.* FROM unnest($1::text[]) WITH ORDINALITY AS player (id, n), LATERAL (
      SELECT * FROM ledger_entries WHERE player_id = player.id AND id > CASE n WHEN 1 THEN $2::bigint ELSE 0 END
      ORDER BY id LIMIT $3
    ) entry LIMIT $3
  ) e ORDER BY n, id`;

/** Each wallet against its entries, each entry against the one before it, and against its transfer. */
export async function reconcileWallets(
  database: Database,
  operatorId: string,
  reconciliation: Reconciliation,
): Promise<void> {
  const scan = { operatorId, lowestId: '', size: PLAYERS_PER_BATCH };
  for await (const players of inBatches<{ id: string; at: Date }>(database, PLAYERS, scan)) {
    const playerIds = players.map(({ id }) => id);
    const wallets = new Map<string, Sums>();
    for (const wallet of await database.query<WalletRow>(WALLETS, [playerIds])) {
      wallets.set(keyOf(wallet), { ...wallet, sum: 0, lastBalance: 0, entries: 0, transfers: 0 });
    }
    for await (const entry of entriesOf(database, playerIds)) {
      const wallet = wallets.get(keyOf(entry));
      if (wallet && entry.id <= wallet.lastEntryId) addEntry(wallet, entry, reconciliation);
      else if (!entry.hasWallet) disagreeOn(entry, 'The entry has no wallet.', reconciliation);
    }
    for (const wallet of wallets.values()) closeWallet(wallet, reconciliation);
  }
}

function keyOf({ playerId, currency }: WalletRow | EntryRow): string {
  return `${playerId} ${currency}`;
}

async function* entriesOf(database: Database, playerIds: string[]): AsyncGenerator<EntryRow> {
  let last: EntryRow | undefined;
  do {
    const left = playerIds.slice(last ? playerIds.indexOf(last.playerId) : 0);
    const entries = await database.query<EntryRow>(ENTRIES, [left, last?.id ?? 0, ENTRIES_PER_BATCH]);
    yield* entries;
    last = entries[ENTRIES_PER_BATCH - 1];
  } while (last);
}

function disagreeOn(
  { id, playerId, currency, roundId }: EntryRow,
  detail: string,
  reconciliation: Reconciliation,
): void {
  reconciliation.disagree({ kind: 'entry', playerId, currency, entryId: `ent_${id}`, roundId, detail });
}

function addEntry(wallet: Sums, entry: EntryRow, reconciliation: Reconciliation): void {
  const { type, amount, balanceAfter } = entry;
  const isTransfer = type === 'deposit' || type === 'withdrawal';
  if (wallet.lastBalance + amount !== balanceAfter) {
    disagreeOn(
      entry,
      `The balance was ${wallet.lastBalance}, and a ${type} of ${amount} does not make it ${balanceAfter}.`,
      reconciliation,
    );
  }
  if (!entry.explained)
    disagreeOn(
      entry,
      `No ${isTransfer ? 'transfer' : 'round'} agrees with this ${type} of ${amount}.`,
      reconciliation,
    );
  wallet.sum += amount;
  wallet.lastBalance = balanceAfter;
  wallet.entries++;
  if (isTransfer) wallet.transfers++;
  reconciliation.checked.entries++;
  if (Object.hasOwn(TOTALS, type))
    reconciliation.totalsOf(entry.currency)[TOTALS[type]] += BigInt(Math.abs(amount));
}

function closeWallet({ playerId, currency, ...wallet }: Sums, reconciliation: Reconciliation): void {
  const disagree = (detail: string) =>
    reconciliation.disagree({ kind: 'wallet', playerId, currency, detail });
  if (wallet.sum !== wallet.balance) {
    disagree(`The wallet holds ${wallet.balance}, but its entries add up to ${wallet.sum}.`);
  } else if (wallet.entries !== wallet.entryCount) {
    disagree(`The wallet has had ${wallet.entryCount} entries, but the ledger holds ${wallet.entries}.`);
  }
  if (wallet.transfers !== wallet.transferCount) {
    disagree(
      `The wallet has had ${wallet.transferCount} transfers, but the ledger holds ${wallet.transfers}.`,
    );
  }
  reconciliation.totalsOf(currency).balances += BigInt(wallet.balance);
  reconciliation.checked.wallets++;
}
