import type { Pitboss } from 'pitboss/client';
import { BUILT_IN_DECIMALS } from '../../src/platform/built-in-currencies';
import type { Currency } from './money';

export async function fetchCurrency(api: Pitboss, code: string): Promise<Currency> {
  const currency = await api.get('/v1/currencies/{code}', { path: { code } });
  return { currency: currency.code, currencyDecimals: currency.decimals };
}

/** For when the server cannot be asked. Only it knows a declared currency, which is then shown in its smallest unit. */
export function builtInCurrency(code: string): Currency {
  const decimals = BUILT_IN_DECIMALS.get(code);
  return {
    currency: decimals === undefined ? `smallest units of ${code}` : code,
    currencyDecimals: decimals ?? 0,
  };
}
