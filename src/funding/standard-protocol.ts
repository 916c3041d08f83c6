import { Injectable } from '@nestjs/common';
import { isObject } from '../core/shapes';
import { newId } from '../platform/ids';
import { Outbound } from '../platform/outbound/outbound';
import { WalletProtocol, type WalletAnswer, type WalletCall, type WalletEndpoint } from './wallet-protocol';

/** A code is shown to the player and stored, so it must be a short word. */
const CODE = /^[\w.:-]{1,64}$/;

/** Pitboss's own protocol: a JSON POST to `{url}/{type}`, signed as a Standard Webhook. */
@Injectable()
export class StandardProtocol extends WalletProtocol {
  constructor(private readonly outbound: Outbound) {
    super();
  }

  async send(endpoint: WalletEndpoint, call: WalletCall, signal?: AbortSignal): Promise<WalletAnswer> {
    const { type, ...body } = call;
    const answer = await this.outbound.post({
      // A query stays at the end.
      url: endpoint.url.replace(/\/?(?=[?#]|$)/, `/${type}`),
      id: call.type === 'balance' ? newId('req') : call.transactionId,
      body: JSON.stringify(body),
      secrets: endpoint.secrets,
      timeoutMs: endpoint.timeoutMs,
      signal,
    });
    return 'failure' in answer
      ? { outcome: 'unknown', error: answer.failure }
      : read(answer.status, answer.body);
  }
}

function read(status: number, body: string): WalletAnswer {
  const { balance, code } = fieldsOf(body);
  if (status === 200) {
    // A proxy's own page may come with a 200, so that alone confirms nothing.
    return Number.isSafeInteger(balance)
      ? { outcome: 'confirmed', balance: balance as number }
      : { outcome: 'unknown', error: 'The wallet answered 200, but not with a whole number as "balance".' };
  }
  if (status < 400 || status >= 500) return { outcome: 'unknown', error: `The wallet answered ${status}.` };
  return typeof code === 'string' && CODE.test(code)
    ? { outcome: 'refused', code, error: `The wallet answered ${status} ${code}.` }
    : { outcome: 'unknown', error: `The wallet answered ${status}, but not with a word as "code".` };
}

function fieldsOf(body: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(body);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}
