import type { WalletBody, WalletCall } from './wallet-call';

/** One player's part in one round. */
export interface WalletRound {
  roundId: string;
  externalId: string;
  /** The debits that were applied, less those that were rolled back. */
  debited: number;
  credited: number;
  closed: boolean;
}

/** The money of a wallet, and its judgement of the calls that move it. */
export class WalletBooks {
  /** By `externalId`. */
  readonly balances = new Map<string, number>();
  /** By `<roundId> <externalId>`: each for which a debit has arrived. */
  readonly rounds = new Map<string, WalletRound>();
  /** The first body that came under each `transactionId`. */
  private readonly bodies = new Map<string, string>();
  /** By `transactionId`: the code of its refusal, or null if it was applied. */
  private readonly outcomes = new Map<string, string | null>();
  private readonly debitAmounts = new Map<string, number>();
  private readonly rolledBack = new Set<string>();
  /** By `externalId`: the round of the debit that arrived last. */
  private readonly latestRounds = new Map<string, WalletRound>();

  constructor(private readonly violations: string[]) {}

  /** For every call that arrives, also one that a fault keeps from being applied. */
  note({ type, body, headers }: WalletCall, text: string): void {
    if (type === 'balance') return;
    const { transactionId, roundId, externalId } = body;
    const first = this.bodies.get(transactionId);
    if (headers['webhook-id'] !== transactionId) this.complain(body, 'has another webhook-id');
    if (first === undefined) this.bodies.set(transactionId, text);
    else if (first !== text) this.complain(body, 'was repeated with another body');
    else if (type === 'debit') this.complain(body, 'is a debit, and was sent twice');
    // A debit that its rollback has overtaken says nothing of the order in which calls were sent.
    if (type !== 'debit' || first !== undefined || this.rolledBack.has(transactionId)) return;
    const round = this.roundOf(body) ?? { roundId, externalId, debited: 0, credited: 0, closed: false };
    this.rounds.set(`${roundId} ${externalId}`, round);
    this.latestRounds.set(externalId, round);
  }

  /** Applies a call, once. Returns the code of its refusal, or null. */
  apply({ type, body }: WalletCall): string | null {
    if (type === 'balance') return null;
    if (!this.outcomes.has(body.transactionId)) this.outcomes.set(body.transactionId, this[type](body));
    return this.outcomes.get(body.transactionId) ?? null;
  }

  private debit(body: WalletBody): string | null {
    const { transactionId, externalId, amount } = body;
    const round = this.roundOf(body);
    if (!round || this.rolledBack.has(transactionId)) return 'rolled_back';
    if (amount > (this.balances.get(externalId) ?? 0)) return 'insufficient_funds';
    this.debitAmounts.set(transactionId, amount);
    round.debited += amount;
    this.add(externalId, -amount);
    return null;
  }

  private credit(body: WalletBody): null {
    const { externalId, amount, roundClosed = false } = body;
    const round = this.roundOf(body);
    this.add(externalId, amount);
    if (!round?.debited) this.complain(body, 'is a credit in a round in which no debit stands');
    if (!round) return null;
    if (round.closed) this.complain(body, roundClosed ? 'is a second roundClosed' : 'came after roundClosed');
    // A player who has taken their bet back may play elsewhere before that round ends.
    if (amount > 0 || round.credited !== round.debited) this.expectInTurn(body, round);
    round.credited += amount;
    round.closed ||= roundClosed;
    return null;
  }

  private rollback(body: WalletBody): null {
    const { externalId, debitId = '' } = body;
    const round = this.roundOf(body);
    const amount = this.debitAmounts.get(debitId);
    if (this.rolledBack.has(debitId)) this.complain(body, 'is a second rollback of its debit');
    if (round && this.bodies.has(debitId)) this.expectInTurn(body, round);
    this.rolledBack.add(debitId);
    if (amount === undefined) return null;
    if (!round || amount !== body.amount) this.complain(body, 'does not match its debit');
    if (round) round.debited -= amount;
    this.debitAmounts.delete(debitId);
    this.add(externalId, amount);
    return null;
  }

  private expectInTurn(body: WalletBody, round: WalletRound): void {
    const latest = this.latestRounds.get(body.externalId);
    if (latest !== round) this.complain(body, `came after a debit of the later round ${latest?.roundId}`);
  }

  private roundOf({ roundId, externalId }: WalletBody): WalletRound | undefined {
    return this.rounds.get(`${roundId} ${externalId}`);
  }

  private add(externalId: string, amount: number): void {
    this.balances.set(externalId, (this.balances.get(externalId) ?? 0) + amount);
  }

  private complain({ transactionId, roundId }: WalletBody, what: string): void {
    this.violations.push(`${transactionId} of ${roundId} ${what}.`);
  }
}
