import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../../support/chance';
import type { ReceiverFault } from '../../support/round-receiver';
import type { WalletFault } from '../../support/test-wallet';
import type { WalletCall } from '../../support/wallet-call';

/** Some come within the wallet's 3 s but after the table's deadline, and some after their own rollback. */
const LATE_MS = [200, 4500] as const;
/** `again` is for a rollback, and for a call that has met a fault before. */
const PERCENT = { whenDue: 30, again: 25, ofEvents: 1 };

const WALLET_FAULTS = {
  refused: (chance) => ({ refuse: chance.pick(['limit_reached', 'token_expired', 'insufficient_funds']) }),
  failed: (chance) => ({ fail: chance.pick([500, 502, 503, 404]) }),
  hung: () => 'hang',
  late: (chance) => sleep(chance.between(...LATE_MS)),
  dropped: () => 'drop',
  garbled: (chance) => chance.pick(['nonsense', 'too much'] as const),
} satisfies Record<string, (chance: Chance) => WalletFault | Promise<void>>;

type Kind = keyof typeof WALLET_FAULTS;
export const WALLET_FAULT_KINDS = Object.keys(WALLET_FAULTS) as Kind[];

/** Decides which calls to the operator meet a fault. */
export class CallFaults {
  total = 0;
  /** By the type of the call, and then by the kind of the fault. */
  readonly met: Record<WalletCall['type'], Partial<Record<Kind, number>>> = {
    balance: {},
    debit: {},
    credit: {},
    rollback: {},
  };
  eventsFailed = 0;
  private readonly struck = new Set<string>();

  private progress = (): number | null => null;

  constructor(
    private readonly chance: Chance,
    private readonly count: number,
  ) {}

  /** `progress` gives the share of the run that is over, or null when the faults are to end. */
  spreadOver(progress: () => number | null): void {
    this.progress = progress;
  }

  /** How many of the wallet's calls should have met a fault by now. It runs a little ahead, so that all are in before the end. */
  private get due(): number {
    const progress = this.progress();
    return progress === null ? 0 : this.count * (progress + 0.01);
  }

  ofWallet({ type, body }: WalletCall): WalletFault | Promise<void> | void {
    const { chance } = this;
    const again = this.due > 0 && (type === 'rollback' || this.struck.has(body.transactionId));
    const share = Math.max(this.total < this.due ? PERCENT.whenDue : 0, again ? PERCENT.again : 0);
    if (!chance.percent(share)) return;
    // A player of the run has no answer to a refused session.
    const kinds = WALLET_FAULT_KINDS.filter((kind) => type !== 'balance' || kind !== 'refused');
    // The rarest goes first, so that even a short run meets them all.
    const met = this.met[type];
    const kind = kinds.reduce((rarest, kind) => ((met[kind] ?? 0) < (met[rarest] ?? 0) ? kind : rarest));
    met[kind] = (met[kind] ?? 0) + 1;
    this.total++;
    if (type !== 'balance') this.struck.add(body.transactionId);
    return WALLET_FAULTS[kind](chance);
  }

  ofReceiver(): ReceiverFault | void {
    if (this.due === 0 || !this.chance.percent(PERCENT.ofEvents)) return;
    this.eventsFailed++;
    return this.chance.pick(['fail', 'fail', 'cut', 'cut', 'hang'] as const);
  }
}
