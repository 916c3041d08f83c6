import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';

/** Which of these a call has depends on its type. */
export interface WalletBody {
  playerId: string;
  externalId: string;
  sessionId: string;
  walletToken: string;
  tableId: string;
  currency: string;
  transactionId: string;
  roundId: string;
  amount: number;
  reason?: 'bet' | 'double' | 'split' | 'insurance';
  roundClosed?: boolean;
  debitId?: string;
}

export interface WalletCall {
  type: keyof typeof FIELDS;
  body: WalletBody;
  headers: IncomingHttpHeaders;
}

const isText = (value: unknown) => typeof value === 'string' && value !== '';

const COMMON = {
  playerId: isText,
  externalId: isText,
  sessionId: isText,
  walletToken: isText,
  tableId: isText,
  currency: isText,
};

const TRANSACTION = {
  ...COMMON,
  transactionId: isText,
  roundId: isText,
  amount: (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0,
};

const FIELDS = {
  balance: COMMON,
  debit: {
    ...TRANSACTION,
    reason: (value: unknown) => ['bet', 'double', 'split', 'insurance'].includes(value as string),
  },
  credit: { ...TRANSACTION, roundClosed: (value: unknown) => typeof value === 'boolean' },
  rollback: { ...TRANSACTION, debitId: isText },
};

/** Throws if the request is not one of the wallet's four calls, in full. */
export function readWalletCall({ method, url = '', headers }: IncomingMessage, text: string): WalletCall {
  const type = url.replace(/\?.*/, '').split('/').at(-1) as WalletCall['type'];
  if (method !== 'POST' || !Object.hasOwn(FIELDS, type)) throw new Error('A wallet has no such call.');
  const body = JSON.parse(text) as WalletBody;
  for (const [name, fits] of Object.entries(FIELDS[type]))
    if (!fits(body[name as keyof WalletBody])) throw new Error(`The field ${name} is missing or wrong.`);
  return { type, body, headers };
}
