import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { Keyring } from '../platform/keyring/keyring';
import { Metrics } from '../platform/metrics';
import { SigningSecrets } from '../platform/outbound/signing-secrets';
import { Problem } from '../platform/problems/problem';
import type { OperatorWallet, WalletTransaction } from './funding.entities';
import { WalletProtocol, type WalletAccount, type WalletAnswer, type WalletCall } from './wallet-protocol';

/** An account with its operator's wallet, as both are stored. */
export interface StoredAccount extends Omit<WalletAccount, 'walletToken'> {
  operatorId: string;
  sealedWalletToken: string;
  wallet: Pick<OperatorWallet, 'url' | 'timeoutMs' | 'secrets'>;
}

/** What the database's `wallet_call` makes of a transaction: all that it takes to send it. */
export type StoredCall = StoredAccount &
  Pick<
    WalletTransaction,
    'id' | 'type' | 'roundId' | 'amount' | 'reason' | 'debitId' | 'roundClosed' | 'attempts'
  >;

export const walletOwner = (operatorId: string) => `wallet of ${operatorId}`;

/** Calls operators' wallets. Tokens and secrets are in the clear only here. */
@Injectable()
export class WalletClient {
  private readonly calls: Counter;

  constructor(
    private readonly protocol: WalletProtocol,
    private readonly keyring: Keyring,
    private readonly secrets: SigningSecrets,
    metrics: Metrics,
  ) {
    this.calls = new Counter({
      name: 'pitboss_wallet_calls_total',
      help: "Calls to operators' wallets.",
      labelNames: ['type', 'outcome'],
      registers: [metrics.registry],
    });
  }

  sealToken(walletToken: string, sessionId: string): string {
    return this.keyring.seal(Buffer.from(walletToken), sessionId);
  }

  balance(stored: StoredAccount): Promise<WalletAnswer> {
    return this.call(stored, { type: 'balance', ...this.accountOf(stored) });
  }

  send(stored: StoredCall, signal?: AbortSignal): Promise<WalletAnswer> {
    const { id: transactionId, type, roundId, amount, reason, debitId, roundClosed } = stored;
    const common = { ...this.accountOf(stored), transactionId, roundId, amount };
    if (type === 'debit') return this.call(stored, { type, ...common, reason: reason! }, signal);
    if (type === 'credit') return this.call(stored, { type, ...common, roundClosed }, signal);
    return this.call(stored, { type, ...common, debitId: debitId! }, signal);
  }

  private accountOf({
    playerId,
    externalId,
    sessionId,
    tableId,
    currency,
    ...stored
  }: StoredAccount): WalletAccount {
    const walletToken = this.keyring.unseal(stored.sealedWalletToken, sessionId).toString();
    return { playerId, externalId, sessionId, walletToken, tableId, currency };
  }

  private async call(
    { operatorId, wallet }: StoredAccount,
    call: WalletCall,
    signal?: AbortSignal,
  ): Promise<WalletAnswer> {
    const secrets = this.secrets.open(wallet.secrets, walletOwner(operatorId));
    const answer = await this.protocol.send({ ...wallet, secrets }, call, signal);
    this.calls.inc({ type: call.type, outcome: answer.outcome });
    return answer;
  }
}

export const WALLET_PROBLEMS = ['insufficient_funds', 'wallet_refused', 'wallet_unavailable'] as const;

/** What the caller is told of a debit or a balance that was not confirmed. */
export function problemOf(answer: Exclude<WalletAnswer, { outcome: 'confirmed' }>): Problem {
  if (answer.outcome === 'unknown')
    return Problem.walletUnavailable("The operator's wallet gave no clear answer.", new Error(answer.error));
  return answer.code === 'insufficient_funds'
    ? Problem.insufficientFunds()
    : new Problem('wallet_refused', "The operator's wallet has refused this, for the cause in reason.", {
        reason: answer.code,
      });
}
