import type { Sql } from '../platform/database/database';
import {
  entriesOf,
  entryRangeOf,
  walletsOf,
  type AuditedEntry,
  type AuditedWallet,
  type EntryRange,
} from '../wallets/ledger-reader';
import { inBatches } from './batches';
import type { Reconciliation } from './reconciliation';

/** What makes a ledger entry. */
type Source = 'transfer' | 'adjustment' | 'round';
type Sums = AuditedWallet & {
  sum: bigint;
  lastBalance: bigint;
  entries: number;
  sources: Record<Source, number>;
};

const PLAYERS_PER_BATCH = 200;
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

/**
 * Each wallet against its entries, each entry against the one before it, and against its transfer or adjustment.
 * For a period it reads only the entries in and around it, and starts from the balance that the last one before states.
 */
export async function reconcileWallets(
  sql: Sql,
  operatorId: string,
  reconciliation: Reconciliation,
): Promise<void> {
  const { period } = reconciliation;
  const range = await entryRangeOf(sql, operatorId, period);
  const scan = { operatorId, lowestId: '', size: PLAYERS_PER_BATCH };
  for await (const players of inBatches<{ id: string; at: Date }>(sql, PLAYERS, scan)) {
    const playerIds = players.map(({ id }) => id);
    const wallets = new Map<string, Sums>();
    for (const wallet of await walletsOf(sql, playerIds, range, period)) {
      const sources = { transfer: 0, adjustment: 0, round: 0 };
      const opening = BigInt(wallet.balanceBeforeRange);
      reconciliation.totalsOf(wallet.currency).openingBalances += opening;
      wallets.set(keyOf(wallet), { ...wallet, sum: opening, lastBalance: opening, entries: 0, sources });
    }
    for await (const entry of entriesOf(sql, playerIds, range)) {
      const wallet = wallets.get(keyOf(entry));
      if (wallet && entry.id <= wallet.lastEntryId) addEntry(wallet, entry, reconciliation);
      else if (!entry.hasWallet) disagreeOn(entry, 'The entry has no wallet.', reconciliation);
    }
    for (const wallet of wallets.values()) closeWallet(wallet, range, reconciliation);
  }
}

function keyOf({ playerId, currency }: AuditedWallet | AuditedEntry): string {
  return `${playerId} ${currency}`;
}

function disagreeOn(
  { id, playerId, currency, roundId }: AuditedEntry,
  detail: string,
  reconciliation: Reconciliation,
): void {
  reconciliation.disagree({ kind: 'entry', playerId, currency, entryId: `ent_${id}`, roundId, detail });
}

/** Every entry counts towards its wallet. Only those of the period are checked, and go into its totals. */
function addEntry(wallet: Sums, entry: AuditedEntry, reconciliation: Reconciliation): void {
  const amount = BigInt(entry.amount);
  const totals = reconciliation.totalsOf(entry.currency);
  const side = reconciliation.sideOf(entry.atMs);
  if (side === 'before') totals.openingBalances += amount;
  // `closeWallet` adds the balance at the end of the range, so what came after the period is taken off it.
  else if (side === 'after') totals.balances -= amount;
  else {
    checkEntry(entry, wallet.lastBalance, reconciliation);
    wallet.sources[sourceOf(entry)]++;
    if (entry.type === 'adjustment') totals.adjustments += amount;
    else if (Object.hasOwn(TOTALS, entry.type)) totals[TOTALS[entry.type]] += amount < 0 ? -amount : amount;
  }
  wallet.sum += amount;
  wallet.lastBalance = BigInt(entry.balanceAfter);
  wallet.entries++;
}

function checkEntry(entry: AuditedEntry, balanceBefore: bigint, reconciliation: Reconciliation): void {
  const { type, amount, balanceAfter } = entry;
  if (balanceBefore + BigInt(amount) !== BigInt(balanceAfter)) {
    disagreeOn(
      entry,
      `The balance was ${balanceBefore}, and a ${type} of ${amount} does not make it ${balanceAfter}.`,
      reconciliation,
    );
  }
  if (!entry.explained)
    disagreeOn(entry, `No ${sourceOf(entry)} agrees with this ${type} of ${amount}.`, reconciliation);
  reconciliation.checked.entries++;
}

function sourceOf({ type }: AuditedEntry): Source {
  if (type === 'adjustment') return type;
  return type === 'deposit' || type === 'withdrawal' ? 'transfer' : 'round';
}

function closeWallet(
  { playerId, currency, ...wallet }: Sums,
  range: EntryRange,
  reconciliation: Reconciliation,
): void {
  const disagree = (detail: string) =>
    reconciliation.disagree({ kind: 'wallet', playerId, currency, detail });
  const readToEnd = range.beforeId === null;
  if (!readToEnd) {
    if (wallet.lastEntryBalance !== wallet.balance)
      disagree(`The wallet holds ${wallet.balance}, but its last entry leaves ${wallet.lastEntryBalance}.`);
  } else if (wallet.sum !== BigInt(wallet.balance)) {
    disagree(`The wallet holds ${wallet.balance}, but its entries add up to ${wallet.sum}.`);
  } else if (range.afterId === null && wallet.entries !== wallet.entryCount) {
    disagree(`The wallet has had ${wallet.entryCount} entries, but the ledger holds ${wallet.entries}.`);
  }
  for (const source of ['transfer', 'adjustment'] as const) {
    const [made, entered] = [wallet[`${source}Count`], wallet.sources[source]];
    if (made !== entered) disagree(`The wallet has had ${made} ${source}s, but the ledger holds ${entered}.`);
  }
  reconciliation.totalsOf(currency).balances += readToEnd ? BigInt(wallet.balance) : wallet.sum;
  reconciliation.checked.wallets++;
}
