/** Who may read an operator's whole log and ledger. */
export const AUDITORS = ['admin', 'auditor'] as const;
