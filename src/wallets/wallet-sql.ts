import type { Sql, Transaction } from '../platform/database/database';
import type { Total } from '../platform/totals';
import type { WalletKey } from './postings';
import { Wallet } from './wallets.entities';

// What other folders need of a wallet. Only this folder and `funding` name the tables that hold money.

/** An SQL expression for the balance of a player at the table `t`, for reads that must see it at the same moment. */
export function balanceAtTable(playerId: string): string {
  return `CASE t.funding WHEN 'operator' THEN operator_balance(t.operator_id, ${playerId}, t.currency) ELSE (
    SELECT balance FROM wallets
    WHERE operator_id = t.operator_id AND player_id = ${playerId} AND currency = t.currency COLLATE "C") END`;
}

/**
 * An SQL expression for when a player's balance at the table `t` last changed outside play, if that is after `after`:
 * by a transfer, an adjustment, or by the word of the operator's wallet.
 */
export function lastTransferAtTable(playerId: string, after: string): string {
  const own = `operator_id = t.operator_id AND player_id = ${playerId} AND currency = t.currency COLLATE "C"`;
  const lastIn = (table: string) =>
    `(SELECT created_at FROM ${table} WHERE ${own} AND created_at > ${after} ORDER BY created_at DESC LIMIT 1)`;
  return `CASE t.funding
    WHEN 'operator' THEN (SELECT changed_at FROM operator_balances WHERE ${own} AND changed_at > ${after})
    ELSE greatest(${lastIn('transfers')}, ${lastIn('adjustments')}) END`;
}

/** An SQL expression for the array of currencies in which a player has money. */
export function currenciesHeld(operatorId: string, playerId: string): string {
  return `ARRAY(SELECT currency FROM wallets WHERE operator_id = ${operatorId} AND player_id = ${playerId} AND balance > 0)`;
}

export async function balanceOf(sql: Sql, { operatorId, playerId, currency }: WalletKey): Promise<Total> {
  const [wallet] = await sql.query<{ balance: Total }>(
    'SELECT balance FROM wallets WHERE operator_id = $1 AND player_id = $2 AND currency = $3',
    [operatorId, playerId, currency],
  );
  return wallet?.balance ?? 0;
}

/** Whether the operator's own wallet has ever told this player's balance in this currency. */
export async function hasOperatorBalance(
  sql: Sql,
  { operatorId, playerId, currency }: WalletKey,
): Promise<boolean> {
  const rows = await sql.query(
    'SELECT FROM operator_balances WHERE operator_id = $1 AND player_id = $2 AND currency = $3',
    [operatorId, playerId, currency],
  );
  return rows.length > 0;
}

export function hasWalletIn(tx: Transaction, operatorId: string, currency: string): Promise<boolean> {
  return tx.manager.existsBy(Wallet, { operatorId, currency });
}

/** Makes an empty wallet, unless the player has one in that currency. */
export async function openWallet(
  tx: Transaction,
  wallet: Omit<Wallet, 'balance' | 'entryCount'>,
): Promise<void> {
  await tx.manager
    .createQueryBuilder()
    .insert()
    .into(Wallet)
    .values({ ...wallet, balance: 0, entryCount: 0 })
    .orIgnore()
    .execute();
}

/** Always in one order, so that no two transactions wait for each other. */
export async function lockWallets(
  tx: Transaction,
  operatorId: string,
  currency: string,
  playerIds: string[],
): Promise<void> {
  await tx.query(
    `SELECT FROM wallets WHERE operator_id = $1 AND currency = $2 AND player_id = ANY ($3)
     ORDER BY player_id FOR NO KEY UPDATE`,
    [operatorId, currency, playerIds],
  );
}
