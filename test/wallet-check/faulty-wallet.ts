import { sendJson, SignedListener } from '../../bench/support/signed-listener';
import { readWalletCall } from '../../bench/support/wallet-call';
import { newSigningSecret } from '../../src/platform/outbound/signature';

export const START = 1000;
export const TOKEN = 'live-token';

/** A small wallet for one player that is right, but for the faults that it is given by name. */
export class FaultyWallet extends SignedListener {
  balance = START;
  override secrets = [newSigningSecret()];
  /** Runs before each call that is well signed. */
  before?: (call) => unknown;
  /** Runs between the look for a repeat and the note of the call, as in a store with no unique key. */
  beforeNoting?: () => unknown;
  /** What each debit took, and 0 once that is given back. */
  private readonly taken = new Map<string, number>();
  private readonly seen = new Set<string>();

  constructor(private readonly faults: string[]) {
    super();
  }

  protected override flawInSignature(headers, text) {
    const type = ['debitId', 'roundClosed', 'reason'].find((field) => text.includes(`"${field}"`));
    if (
      this.has('checks no signature') ||
      (this.has('checks no signature of a credit') && type === 'roundClosed')
    )
      return null;
    const [first] = headers['webhook-signature'].split(' ');
    const read = this.has('reads only the first signature')
      ? { ...headers, 'webhook-signature': first }
      : headers;
    return super.flawInSignature(read, text);
  }

  protected async take(request, text, response) {
    const call = readWalletCall(request, text);
    const { type, body } = call;
    await this.before?.(call);
    if (this.has(`fails every ${type}`)) return void response.writeHead(500).end();
    const before = this.balance;
    const code = await this.apply(type, body);
    if (type !== 'balance' && this.has(`never answers a ${type}`)) return;
    if (code && this.has('refuses with no code')) return void response.writeHead(402).end();
    if (code) return sendJson(response, 400, { code });
    if (this.has('answers with the old balance')) return sendJson(response, 200, { balance: before });
    sendJson(response, 200, { balance: this.has('answers with text') ? `${this.balance}` : this.balance });
  }

  private has(fault: string) {
    return this.faults.includes(fault);
  }

  private async apply(type, body) {
    const checksToken = ['balance', 'debit'].includes(type) || this.has(`wants a live token for a ${type}`);
    if (checksToken && body.walletToken !== TOKEN) return 'token_expired';
    if (type === 'balance') return;
    const key = this.has('goes by the round') ? type + body.roundId : body.transactionId;
    if (this.seen.has(key) && !this.has(`repeats a ${type}`))
      return this.has(`refuses a repeated ${type}`) ? 'duplicate' : undefined;
    if (this.beforeNoting) await this.beforeNoting();
    this.seen.add(key);
    return this[type](body);
  }

  private debit({ transactionId, amount }) {
    if (this.taken.get(transactionId) === 0) return 'rolled_back';
    if (amount > this.balance && !this.has('overdraws'))
      return this.has('has its own word for too little') ? 'no_money' : 'insufficient_funds';
    this.taken.set(transactionId, amount);
    this.balance -= amount;
  }

  private credit({ amount }) {
    if (amount === 0 && this.has('refuses a credit of 0')) return 'bad_amount';
    this.balance += amount;
  }

  private rollback({ debitId, amount }) {
    const known = this.seen.has(debitId);
    if (!known && this.has('refuses an early rollback')) return 'not_found';
    if (!known && this.has('forgets an early rollback')) return;
    if (this.has('ignores a rollback')) return;
    const blind =
      this.has('repeats a rollback') ||
      this.has(known ? 'pays back a refused debit' : 'pays an early rollback');
    this.balance += blind ? amount : (this.taken.get(debitId) ?? 0);
    this.taken.set(debitId, 0);
  }
}

/** Starts wallets, and stops them after each test. */
export function useFaultyWallets() {
  const wallets: FaultyWallet[] = [];
  afterEach(() => Promise.all(wallets.splice(0).map((wallet) => wallet.stop())));
  return (...faults: string[]) => {
    wallets.push(new FaultyWallet(faults));
    return wallets.at(-1).start();
  };
}
