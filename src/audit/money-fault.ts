/** How a round's money differs from its events, with the ledger entry or the wallet call that shows it, if one does. */
export interface MoneyFault {
  entryId?: string;
  transactionId?: string;
  detail: string;
}
