import { subjectOf, type LogRecord } from '../fairness/records';
import { Fault } from './findings';

/** Money that moved outside play. An adjustment is added up as a transfer is. */
export type TransferRecord = LogRecord<'transfer' | 'adjustment'>;

/** A ledger entry that a round made. */
export interface Entry {
  amount: number;
  at: string;
  roundId: string;
}

/** An entry dated this long after a transfer cannot have come before it, whatever the clocks or the locks. */
const SURELY_LATER_MS = 60_000;

/**
 * Adds one wallet up. A transfer names its place among the wallet's entries, and waits until the rounds
 * that made the entries before it are logged.
 */
export class WalletSum {
  /** The first release let a wallet pass 2^53. */
  balance: bigint;
  readonly waiting: TransferRecord[] = [];
  /** Not yet counted, since they may belong before or after a waiting transfer. In the order of time. */
  private readonly loose: Entry[] = [];
  private countedUpTo = '';

  constructor(
    readonly playerId: string,
    readonly currency: string,
    balance: number,
    private entries: number,
  ) {
    this.balance = BigInt(balance);
  }

  add(entry: Entry): void {
    const before = this.loose.findLastIndex((other) => other.at <= entry.at);
    this.loose.splice(before + 1, 0, entry);
  }

  /** `entriesMayBeMissing`: a round that is not yet logged may have entries older than those that are. */
  settle(entriesMayBeMissing: boolean): void {
    for (let transfer = this.waiting[0]; transfer; transfer = this.waiting[0]) {
      const { entryNumber, balanceAfter } = transfer;
      const between = entryNumber - 1 - this.entries;
      if (between < 0) {
        throw this.fault(
          `has ${nameOf(transfer)} as entry ${entryNumber}, but had ${this.entries} entries before it`,
        );
      }
      if (between > this.loose.length) {
        const waitedMs = Date.parse(this.loose.at(-1)?.at ?? transfer.at) - Date.parse(transfer.at);
        if (waitedMs > SURELY_LATER_MS && !entriesMayBeMissing) throw this.unexplained(transfer);
        return;
      }
      const amount =
        transfer.type === 'transfer' && transfer.kind === 'withdrawal' ? -transfer.amount : transfer.amount;
      const due = this.loose
        .slice(0, between)
        .reduce((sum, entry) => sum + BigInt(entry.amount), this.balance + BigInt(amount));
      if (due !== BigInt(balanceAfter)) {
        if (entriesMayBeMissing) return;
        throw this.fault(`adds up to ${due} after ${nameOf(transfer)}, whose record says ${balanceAfter}`);
      }
      this.count(between);
      this.waiting.shift();
      this.balance = due;
      this.entries++;
    }
    this.count(this.loose.length);
  }

  unexplained(transfer: TransferRecord): Fault {
    return this.fault(`has entries before ${nameOf(transfer)} that no transfer or round explains`);
  }

  private fault(what: string): Fault {
    return new Fault('ledger', `The ${this.currency} wallet of player ${this.playerId} ${what}.`);
  }

  private count(howMany: number): void {
    for (const { amount, at, roundId } of this.loose.splice(0, howMany)) {
      this.balance += BigInt(amount);
      this.entries++;
      // A bet that was taken back can be logged after later ones; it says nothing of the balance now.
      if (at < this.countedUpTo) continue;
      this.countedUpTo = at;
      if (this.balance < 0) throw this.fault(`did not cover its stake of ${-amount} in round ${roundId}`);
    }
  }
}

function nameOf(transfer: TransferRecord): string {
  return `${transfer.type} ${subjectOf(transfer)}`;
}
