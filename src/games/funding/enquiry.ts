import { Injectable } from '@nestjs/common';
import { Courier } from '../../funding/courier';
import { problemOf, WalletClient, type StoredAccount } from '../../funding/wallet-client';
import { Clock } from '../../platform/clock/clock';
import { Database } from '../../platform/database/database';
import { newId, type IdPrefix } from '../../platform/ids';
import type { Party } from '../../platform/sharing/shares';

/** What lasts from the first run of some work to its second. */
export class Enquiry {
  heard: { balance: number; askedAt: Date } | null = null;
  private readonly ids = new Map<IdPrefix, string>();

  /** The same in both runs, since the wallet is told it between them. */
  newId(prefix: IdPrefix): string {
    if (!this.ids.has(prefix)) this.ids.set(prefix, newId(prefix));
    return this.ids.get(prefix)!;
  }
}

/** Thrown by work that cannot go on until the operator's wallet has told a balance. */
export class BalanceNeeded extends Error {
  constructor(readonly account: StoredAccount) {
    super("The operator's wallet must be asked first.");
  }
}

/**
 * No lock or connection may wait for a wallet. So a transaction that needs its word is rolled back, the wallet is asked,
 * and the transaction runs again. A request that is refused, or is a repeat, never gets that far.
 */
@Injectable()
export class Enquiries {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly wallet: WalletClient,
    private readonly courier: Courier,
  ) {}

  /** `work` runs in a turn at the pool, so its route declares `ownTurns`. */
  async run<Result>(party: Party, work: (enquiry: Enquiry) => Promise<Result>): Promise<Result> {
    const enquiry = new Enquiry();
    const attempt = () => this.database.turns.run({ party }, () => work(enquiry));
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof BalanceNeeded)) throw error;
      // A credit that the wallet has had, but not yet confirmed, would be counted twice.
      await this.courier.idle(error.account);
      const askedAt = this.clock.date();
      const answer = await this.wallet.balance(error.account);
      if (answer.outcome !== 'confirmed') throw problemOf(answer);
      enquiry.heard = { balance: answer.balance, askedAt };
      return attempt();
    }
  }
}
