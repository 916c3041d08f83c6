import type { Round } from '../core/engine/round';
import type { PackedEvents } from '../core/formats/packing';
import { CALLS_OF_ROUND, type RoundCalls } from '../funding/transaction-reader';
import { unpackRound } from '../games/store/round-log';
import { ENTRIES_OF_ROUND, type RoundEntry } from '../wallets/ledger-reader';
import type { MoneyFault } from './money-fault';
import { callsFault } from './round-calls';
import { ledgerFault } from './round-ledger';

/** A round has ledger entries, or else calls to the operator's wallet. */
export interface RoundMoney {
  moves: PackedEvents[] | null;
  entries: RoundEntry[];
  wallet: RoundCalls | null;
}

/** The columns, but for `moves`, of the round `r` at the table `t`. */
export const MONEY_OF_ROUND = `${ENTRIES_OF_ROUND} AS entries, ${CALLS_OF_ROUND} AS wallet`;

export function moneyFault({ moves, entries, wallet }: RoundMoney, round: Round): MoneyFault | null {
  if (!wallet) return ledgerFault(unpackRound(moves), round, entries);
  return ledgerFault([], round, entries) ?? callsFault(moves ?? [], round, wallet);
}
