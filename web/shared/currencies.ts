import { code as isoCurrency } from 'currency-codes';
import type { Currency } from './money';

/** For where no table says how many decimals a currency has. An unknown one is shown in its smallest unit. */
export function currencyOf(code: string, declared: { code: string; decimals: number }[] = []): Currency {
  const decimals =
    declared.find((own) => own.code === code)?.decimals ?? (code === 'FUN' ? 2 : isoCurrency(code)?.digits);
  return {
    currency: decimals === undefined ? `smallest units of ${code}` : code,
    currencyDecimals: decimals ?? 0,
  };
}
