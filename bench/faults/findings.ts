export const CHECKS = {
  conduct: 'no 500, no logged error, no crash, and one answer for each key',
  once: 'every 2xx is in the database exactly once, and nothing else is',
  told: 'cards, transfers, balances and sessions are stored as they were told',
  limits: 'no round opened under limits older than those answered before its bet',
  balances: 'every wallet is the sum of its history, and was never negative',
  ended: 'every round has ended, and has one signed record',
  books: 'the reconciliation balances',
  export: 'the export verifies, against the checkpoints kept on the way',
} as const;

export type Check = keyof typeof CHECKS;

export interface Finding {
  check: Check;
  detail: string;
}

export class Findings {
  readonly all: Finding[] = [];

  expect(check: Check, holds: boolean, detail: () => string): void {
    if (!holds) this.all.push({ check, detail: detail() });
  }
}
