import { newId } from '../../platform/ids';
import type {
  WalletAccount,
  WalletAnswer,
  WalletCall,
  WalletEndpoint,
  WalletProtocol,
} from '../wallet-protocol';

export type Call<Type extends WalletCall['type']> = Extract<WalletCall, { type: Type }>;
export type MoneyCall = Call<'debit' | 'credit' | 'rollback'>;

/** What a wallet did against the protocol. */
export class WalletFault extends Error {}

/** The calls of one check on the test account, and the balance that they should lead to. */
export class Trial {
  /** Every call that could move money, with its answer. */
  readonly sent: { call: MoneyCall; answer: WalletAnswer }[] = [];

  constructor(
    private readonly protocol: WalletProtocol,
    readonly endpoint: WalletEndpoint,
    readonly account: WalletAccount,
    private expected: number,
  ) {}

  /** The first bet of a new round. */
  debit(amount: number): Call<'debit'> {
    const ids = { transactionId: newId('txn'), roundId: newId('rnd') };
    return { type: 'debit', ...this.account, ...ids, amount, reason: 'bet' };
  }

  credit({ roundId }: MoneyCall, amount: number, roundClosed = true): Call<'credit'> {
    return { type: 'credit', ...this.account, transactionId: newId('txn'), roundId, amount, roundClosed };
  }

  rollback({ transactionId: debitId, roundId, amount }: Call<'debit'>): Call<'rollback'> {
    return { type: 'rollback', ...this.account, transactionId: newId('txn'), debitId, roundId, amount };
  }

  async send(call: WalletCall, secrets = this.endpoint.secrets): Promise<WalletAnswer> {
    const answer = await this.protocol.send({ ...this.endpoint, secrets }, call);
    if (call.type !== 'balance') this.sent.push({ call, answer });
    return answer;
  }

  async balance(): Promise<number> {
    const answer = await this.send({ type: 'balance', ...this.account });
    if (answer.outcome !== 'confirmed') throw new WalletFault(`A call of /balance failed. ${answer.error}`);
    return answer.balance;
  }

  /** `call` must be confirmed with the new balance, and move `change`. `what` names it in a fault. */
  async expectConfirmed(what: string, call: MoneyCall, change: number): Promise<void> {
    const answer = await this.send(call);
    if (answer.outcome !== 'confirmed') throw new WalletFault(`${what} was not confirmed. ${answer.error}`);
    await this.expectChange(what, change);
    if (answer.balance !== this.expected)
      throw new WalletFault(
        `${what} answered with the balance ${answer.balance}, but left ${this.expected}.`,
      );
  }

  /** `call` must move nothing, and be refused: with `code`, if one is given. */
  async expectRefused(what: string, call: MoneyCall, code?: string): Promise<void> {
    const answer = await this.send(call);
    await this.expectChange(what, 0);
    if (answer.outcome === 'confirmed') throw new WalletFault(`${what} was confirmed.`);
    if (answer.outcome === 'unknown' || (code && answer.code !== code))
      throw new WalletFault(`${what} was not refused with a 4xx and ${code ?? 'a code'}. ${answer.error}`);
  }

  async expectChange(what: string, change: number): Promise<void> {
    const moved = (await this.balance()) - this.expected;
    if (moved !== change)
      throw new WalletFault(`${what} should ${inWords(change)}, but the balance moved by ${signed(moved)}.`);
    this.expected += change;
  }
}

const inWords = (change: number) =>
  change === 0 ? 'move no money' : change > 0 ? `add ${change}` : `take ${-change}`;

const signed = (amount: number) => (amount > 0 ? `+${amount}` : String(amount));
