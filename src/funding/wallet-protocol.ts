import type { NewStake } from '../core/engine/money';

/** Whose money a call is about. */
export interface WalletAccount {
  playerId: string;
  externalId: string;
  sessionId: string;
  walletToken: string;
  tableId: string;
  currency: string;
}

interface WalletMovement extends WalletAccount {
  transactionId: string;
  roundId: string;
  amount: number;
}

/** What Pitboss asks of an operator's wallet, in no protocol's words. */
export type WalletCall =
  | ({ type: 'balance' } & WalletAccount)
  | ({ type: 'debit'; reason: NewStake['reason'] } & WalletMovement)
  | ({ type: 'credit'; roundClosed: boolean } & WalletMovement)
  | ({ type: 'rollback'; debitId: string } & WalletMovement);

/** `error` is a short sentence for the operator's staff. After `unknown`, the wallet may or may not have acted. */
export type WalletAnswer =
  | { outcome: 'confirmed'; balance: number }
  | { outcome: 'refused'; code: string; error: string }
  | { outcome: 'unknown'; error: string };

export const TIMEOUT_MS = { usual: 3000, longest: 10_000 };

export interface WalletEndpoint {
  url: string;
  timeoutMs: number;
  secrets: readonly string[];
}

/** How calls go over the wire. A second protocol is a second class; all else stays as it is. */
export abstract class WalletProtocol {
  /** Sends the call once, and never throws. */
  abstract send(endpoint: WalletEndpoint, call: WalletCall, signal?: AbortSignal): Promise<WalletAnswer>;
}
