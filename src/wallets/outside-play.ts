import type { Clock } from '../platform/clock/clock';
import type { Transaction } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { toTotal } from '../platform/totals';
import { openWallet } from './wallet-sql';
import { LedgerEntry, Wallet } from './wallets.entities';

/** Far below 2^53, so that winnings on top of it stay exact in every JSON reader. */
const MOST_BALANCE = 10 ** 15;

const ADVICE = {
  transfer: { up: 'Deposit less.', down: 'Withdraw no more than that.', name: 'A withdrawal' },
  adjustment: { up: 'Add less.', down: 'Take off no more than that.', name: 'An adjustment' },
};

/** `amount` is signed, from the player's side. */
type NewEntry = Pick<LedgerEntry, 'type' | 'amount'> & ({ transferId: string } | { adjustmentId: string });

/** What the record of a transfer or an adjustment says of its place in the wallet. */
interface Posted {
  at: Date;
  entryNumber: number;
  balanceAfter: number;
}

/** Changes a wallet, and writes the ledger entry. The caller holds the player's lock, and signs the record. */
export async function postOutsidePlay(
  tx: Transaction,
  clock: Clock,
  owner: Omit<Wallet, 'balance' | 'entryCount'>,
  entry: NewEntry,
): Promise<Posted> {
  const { operatorId, playerId, currency } = owner;
  const key = { operatorId, playerId, currency };
  await openWallet(tx, owner);
  const wallet = await tx.manager.findOneOrFail(Wallet, { where: key, lock: { mode: 'for_no_key_update' } });
  const balanceAfter = balanceWith(wallet, entry);
  // Dated under the wallet's lock, so that its entries are in the order of time.
  const at = clock.date();
  const entryNumber = wallet.entryCount + 1;
  await tx.manager.update(Wallet, key, { balance: balanceAfter, entryCount: entryNumber });
  await tx.manager.insert(LedgerEntry, { ...key, ...entry, balanceAfter, at });
  return { at, entryNumber, balanceAfter };
}

function balanceWith(wallet: Wallet, { type, amount }: NewEntry): number {
  const advice = ADVICE[type === 'adjustment' ? type : 'transfer'];
  const balance = toTotal(BigInt(wallet.balance) + BigInt(amount));
  const holds = `The wallet holds ${wallet.balance}.`;
  if (balance < 0) throw new Problem('insufficient_funds', `${holds} ${advice.down}`);
  if (amount > 0 && balance > MOST_BALANCE)
    throw Problem.invalid('/amount', `amount would take the balance past ${MOST_BALANCE}. ${advice.up}`);
  // Its record could not state the balance.
  if (typeof balance === 'bigint')
    throw new Problem('total_too_large', `${holds} ${advice.name} must leave less than 2^53 in it.`);
  return balance;
}
