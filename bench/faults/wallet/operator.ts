import type { Chance } from '../../support/chance';
import { queryOnce } from '../../support/postgres';
import { waitFor } from '../../support/processes';
import { RoundReceiver } from '../../support/round-receiver';
import { TestWallet } from '../../support/test-wallet';
import type { Caller } from '../caller';
import type { Site } from '../site';
import { CallFaults } from './call-faults';

/** Longer than two of the longest pauses between tries of a credit. */
const LAST_CALL_MS = 180_000;

export interface Account {
  externalId: string;
  /** All that the player's balance has gained other than by play. */
  deposited: number;
}

/** A casino that keeps its players' money: its wallet, and the receiver of its webhook. */
export class Operator {
  readonly wallet = new TestWallet({ keepCalls: false });
  readonly receiver = new RoundReceiver();
  /** By Pitboss's id of the player. */
  readonly accounts = new Map<string, Account>();
  readonly callFaults: CallFaults;

  constructor(chance: Chance, walletFaults: number) {
    this.callFaults = new CallFaults(chance, walletFaults);
    this.wallet.intercept = (call) => this.callFaults.ofWallet(call);
    this.receiver.intercept = () => this.callFaults.ofReceiver();
  }

  async connect(caller: Caller, { adminKey: secret }: Site): Promise<void> {
    const { wallet, receiver } = this;
    await Promise.all([wallet.start(), receiver.start()]);
    // A secret is shown once, so these requests must not be repeated.
    const secretOf = async (method: 'PUT' | 'POST', path: string, url: string) =>
      (await caller.once<{ secret: string }>({ method, path, secret, body: { url } })).secret;
    wallet.secrets = [await secretOf('PUT', '/v1/operator/wallet', wallet.url)];
    receiver.secrets = [await secretOf('POST', '/v1/webhooks', receiver.url)];
  }

  deposit(playerId: string, amount: number): void {
    const account = this.accounts.get(playerId);
    if (!account) throw new Error(`${playerId} has no account.`);
    account.deposited += amount;
    this.wallet.setBalance(account.externalId, this.wallet.balanceOf(account.externalId) + amount);
  }

  /** Waits for the last calls and events, once every round has ended. What is missing then is for the checks to name. */
  async awaitLastCalls({ databaseUrl }: Site, rounds: number): Promise<void> {
    const pending = `SELECT FROM wallet_transactions WHERE status = 'pending' LIMIT 1`;
    const allCame = async () =>
      this.receiver.rounds.size >= rounds && (await queryOnce(databaseUrl, pending)).length === 0;
    await waitFor('the last calls', allCame, LAST_CALL_MS).catch(() => undefined);
  }

  figures() {
    const { callFaults, receiver } = this;
    return {
      walletFaults: callFaults.total,
      byCall: callFaults.met,
      roundsTold: receiver.rounds.size,
      eventsFailed: callFaults.eventsFailed,
      eventsRepeated: receiver.repeats,
    };
  }

  async stop(): Promise<void> {
    await Promise.all([this.wallet.stop(), this.receiver.stop()]);
  }
}
