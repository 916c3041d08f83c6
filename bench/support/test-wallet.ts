import type { IncomingMessage, ServerResponse } from 'node:http';
import { sendJson, SignedListener } from './signed-listener';
import { WalletBooks } from './wallet-books';
import { readWalletCall, type WalletCall } from './wallet-call';

const TOO_MUCH = 'x'.repeat(2_000_000);

export type WalletFault =
  /** Not applied: a 4xx with this code. */
  | { refuse: string; status?: number }
  /** Not applied: this status, with any body and headers. */
  | { fail: number; body?: string; headers?: Record<string, string> }
  /** Not applied, and never answered. */
  | 'hang'
  /** Applied, and answered 200 with a body that is no JSON. */
  | 'nonsense'
  /** Applied, and answered 200 with two megabytes. */
  | 'too much'
  /** Applied, and the connection is cut in place of the answer. */
  | 'drop';

/**
 * An operator's wallet in memory, with one balance for each `externalId`. It keeps what the caller does wrong in `violations`.
 *
 *     const wallet = await new TestWallet().start();
 *     wallet.secrets = [secret];
 *     wallet.intercept = ({ type }) => (type === 'debit' ? { refuse: 'limit_reached' } : undefined);
 */
export class TestWallet extends SignedListener {
  /** Every well-formed call, as it arrives. It stays empty with `keepCalls: false`. */
  readonly calls: WalletCall[] = [];
  readonly books = new WalletBooks(this.violations);
  /** Runs before each call is applied. While it waits, so does the call, even if its caller has given up. */
  intercept?: (call: WalletCall) => WalletFault | void | Promise<WalletFault | void>;

  constructor(private readonly options = { keepCalls: true }) {
    super();
  }

  setBalance(externalId: string, amount: number): void {
    this.books.balances.set(externalId, amount);
  }

  balanceOf(externalId: string): number {
    return this.books.balances.get(externalId) ?? 0;
  }

  /** For when all rounds have ended and nothing is pending: `violations`, and each `roundClosed` that is missing. */
  finalViolations(): string[] {
    const unclosed = [...this.books.rounds.values()].filter(({ debited, closed }) => debited > 0 && !closed);
    return [
      ...this.violations,
      ...unclosed.map(({ roundId, externalId }) => `${roundId} has no roundClosed for ${externalId}.`),
    ];
  }

  protected async take(request: IncomingMessage, text: string, response: ServerResponse): Promise<void> {
    const call = readWalletCall(request, text);
    if (this.options.keepCalls) this.calls.push(call);
    this.books.note(call, text);
    const fault = await this.intercept?.(call);
    if (fault === 'hang') return;
    if (typeof fault === 'object') {
      if ('refuse' in fault) return sendJson(response, fault.status ?? 403, { code: fault.refuse });
      return void response.writeHead(fault.fail, fault.headers).end(fault.body);
    }
    const code = this.books.apply(call);
    const balance = this.balanceOf(call.body.externalId);
    if (fault === 'drop') response.destroy();
    else if (fault === 'nonsense') response.end('<html>Welcome</html>');
    else if (fault === 'too much') sendJson(response, 200, { balance, padding: TOO_MUCH });
    else if (code) sendJson(response, code === 'insufficient_funds' ? 402 : 409, { code });
    else sendJson(response, 200, { balance });
  }
}
