import type { RoundEvent } from '../../src/core/engine/events';

export interface Money {
  staked: number;
  returned: number;
}

/** What each session staked and got back, summed from raw events without the engine. */
export class MoneyMoved {
  readonly bySession = new Map<string, Money>();
  private readonly sessionOfBet = new Map<string, string>();

  take(event: RoundEvent): void {
    switch (event.type) {
      case 'bet_placed':
      case 'stake_added':
        this.sessionOfBet.set(event.betId, event.sessionId);
        return this.add(event.betId, 'staked', event.amount);
      case 'bet_withdrawn':
        return this.add(event.betId, 'returned', event.amount);
      case 'hand_settled':
      case 'insurance_settled':
        return this.add(event.betId, 'returned', event.returned);
    }
  }

  private add(betId: string, side: keyof Money, amount: number): void {
    const sessionId = this.sessionOfBet.get(betId) ?? '';
    const money = this.bySession.get(sessionId) ?? { staked: 0, returned: 0 };
    money[side] += amount;
    this.bySession.set(sessionId, money);
  }
}
