import type { Movement } from '../core/engine/money';

// The database's types wallet_row and entry_row, which `apply_moves` takes. `n` names the move.

/** What one move does to one wallet. `wallet` is its place, from 1, in the balances that the database reads. */
export interface WalletRow {
  n: number;
  wallet: number;
  operator_id: string;
  player_id: string;
  currency: string;
  stakes: number;
  net: number;
  entries: number;
  most_balance: number | undefined;
  /** For an operator's wallet, which is only read. `heard` is a newer word from it than the stored one. */
  at_operator: true | undefined;
  heard: number | undefined;
}

interface EntryRow extends Omit<
  WalletRow,
  'stakes' | 'net' | 'entries' | 'most_balance' | 'at_operator' | 'heard'
> {
  at: string;
  type: Movement['type'];
  amount: number;
  net_so_far: number;
  round_id: string | undefined;
  bet_id: string;
}

export interface WalletKey {
  operatorId: string;
  playerId: string;
  currency: string;
}

/** The changes to wallets, and the ledger entries, of the moves in one commit. */
export class Postings {
  readonly wallets: WalletRow[] = [];
  readonly entries: EntryRow[] = [];

  walletOf(n: number, { operatorId: operator_id, playerId: player_id, currency }: WalletKey): WalletRow {
    let row = this.wallets.findLast((other) => other.n === n && other.player_id === player_id);
    if (!row) {
      row = {
        n,
        wallet: this.wallets.length + 1,
        operator_id,
        player_id,
        currency,
        stakes: 0,
        net: 0,
        entries: 0,
        most_balance: undefined,
        at_operator: undefined,
        heard: undefined,
      };
      this.wallets.push(row);
    }
    return row;
  }

  post(row: WalletRow, { type, amount, betId }: Movement, roundId: string | undefined, at: string): void {
    row.entries++;
    row.net += amount;
    if (type === 'stake') row.stakes -= amount;
    const { n, wallet, operator_id, player_id, currency, net } = row;
    this.entries.push({
      n,
      wallet,
      operator_id,
      player_id,
      currency,
      at,
      type,
      amount,
      net_so_far: net,
      round_id: roundId,
      bet_id: betId,
    });
  }
}
