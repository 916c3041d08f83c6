import type { LimitKind } from './protection.entities';

/** Money that a player has put in or got back. `amount` is positive. */
export interface Flow {
  type: 'deposit' | 'stake' | 'refund' | 'payout';
  amount: bigint;
  roundId: string | null;
}

/** What one player has used in one currency and period. It takes their flows in order. */
export class Tally {
  deposited = 0n;
  /** Without the stakes that were given back. */
  staked = 0n;
  paid = 0n;
  /** The stakes in the player's latest round, before this period and within it. */
  private round = { id: null as string | null, before: 0n, within: 0n };

  used(kind: LimitKind): bigint {
    return { deposit: this.deposited, stake: this.staked, loss: this.staked - this.paid }[kind];
  }

  /** Begins the next period. What an open round returns for its stakes so far stays out of it. */
  restart(): void {
    this.deposited = this.staked = this.paid = 0n;
    this.round = { id: this.round.id, before: this.round.before + this.round.within, within: 0n };
  }

  add({ type, amount, roundId }: Flow): void {
    if (type === 'deposit') return void (this.deposited += amount);
    if (roundId !== this.round.id) this.round = { id: roundId, before: 0n, within: 0n };
    const { round } = this;
    if (type === 'payout') {
      // A credit does not name its hand, so a round with stakes in two periods shares what it pays by those stakes.
      this.paid += round.before > 0n ? (amount * round.within) / (round.before + round.within) : amount;
      return;
    }
    // A refund undoes the earlier period's stakes first, which never leaves this period too much room.
    const earlier = type === 'stake' ? 0n : amount < round.before ? amount : round.before;
    const change = type === 'stake' ? amount : earlier - amount;
    round.before -= earlier;
    round.within += change;
    this.staked += change;
  }
}
