import type { Sql, Transaction } from '../platform/database/database';
import type { Total } from '../platform/totals';
import type { WalletKey } from './postings';
import { Wallet } from './wallets.entities';

// What other folders need of a wallet. Only this folder names the tables that hold money.

/** An SQL expression for the balance of a player at the table `t`, for reads that must see it at the same moment. */
export function balanceAtTable(playerId: string): string {
  return `(SELECT balance FROM wallets
    WHERE operator_id = t.operator_id AND player_id = ${playerId} AND currency = t.currency COLLATE "C")`;
}

/** An SQL expression for the date of a player's last transfer in the currency of the table `t`, if it is after `after`. */
export function lastTransferAtTable(playerId: string, after: string): string {
  return `(SELECT created_at FROM transfers
    WHERE operator_id = t.operator_id AND player_id = ${playerId} AND created_at > ${after}
      AND currency = t.currency COLLATE "C"
    ORDER BY created_at DESC LIMIT 1)`;
}

export async function balanceOf(sql: Sql, { operatorId, playerId, currency }: WalletKey): Promise<Total> {
  const [wallet] = await sql.query<{ balance: Total }>(
    'SELECT balance FROM wallets WHERE operator_id = $1 AND player_id = $2 AND currency = $3',
    [operatorId, playerId, currency],
  );
  return wallet?.balance ?? 0;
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
