/** What every run checks. */
export const CHECKS = {
  conduct: 'no 500, no logged error, no crash, and one answer for each key',
  once: 'every 2xx is in the database exactly once, and nothing else is',
  told: 'cards, transfers, balances and sessions are stored as they were told',
  limits: 'no round opened under limits older than those answered before its bet',
  balances: 'every wallet is the sum of its history, and was never negative',
  ended: 'every round has ended, and has one signed record',
  cards: 'no card of a shoe was dealt twice',
  streams: 'every stream told each event once, and in order',
  dates: 'nothing is misdated, and no step of a clock froze a table',
  halts: 'play was halted from each rewind until its recovery, and at no other time',
  books: 'the reconciliation balances',
  export: 'the export verifies, against the checkpoints kept on the way',
} as const;

export const CLUSTER_CHECKS = {
  resumed: 'play resumed on every instance within 5 s of a primary taking writes',
} as const;

export const WALLET_CHECKS = {
  wallet: "each balance in the operator's wallet is its deposits plus what the signed log says was won",
  pending: 'no call to the wallet is pending',
  protocol: 'the wallet and the receiver saw nothing against the protocol',
  webhook: 'the receiver was told every round, with the amounts of the log',
} as const;

export type Check = keyof (typeof CHECKS & typeof CLUSTER_CHECKS & typeof WALLET_CHECKS);

export interface Finding {
  check: Check;
  detail: string;
}

export class Findings {
  readonly all: Finding[] = [];

  add(check: Check, detail: string): void {
    this.all.push({ check, detail });
  }

  expect(check: Check, holds: boolean, detail: () => string): void {
    if (!holds) this.add(check, detail());
  }
}
