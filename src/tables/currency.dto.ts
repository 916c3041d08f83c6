import { ApiSchema } from '@nestjs/swagger';
import { Field, type Kind } from '../platform/input/field';
import { flag, matching, money, MOST_MONEY, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import { WarningsField, type RequestWarning } from '../platform/warnings';

/** With more, the largest amount is less than 1,000 whole units. */
const MOST_USEFUL_DECIMALS = 9;

export function currencyCode(): Kind {
  const upperCase = (code: string) => code.trim().replace(/[a-z]/g, (letter) => letter.toUpperCase());
  return matching(/^[A-Z]{3,10}$/, 'a currency code of 3 to 10 letters, like USD', upperCase);
}

export class CurrencyPath {
  @Field(currencyCode(), { about: '3 to 10 letters.', example: 'GOLD' })
  code!: string;
}

@ApiSchema({ name: 'NewCurrency' })
export class NewCurrencyDto {
  @Field(whole(0, 18), { about: 'How many digits of an amount lie after the decimal point.', example: 2 })
  decimals!: number;

  @Field(flag(), {
    about:
      'Whether it is worth nothing. It is set when the currency is first declared, and never for an ISO code.',
    optional: true,
  })
  playMoney?: boolean;

  @Field(money(), {
    about: 'What a guest starts with. Only for play money. Without it, its tables take no guests.',
    optional: true,
  })
  guestBalance?: number;
}

@ApiSchema({ name: 'Currency' })
export class CurrencyDto {
  @ResponseField(schema.text('GOLD')) code!: string;
  @ResponseField(schema.whole(2)) decimals!: number;
  @ResponseField(schema.flag(true)) playMoney!: boolean;
  @ResponseField(schema.orNull(schema.money(100000)), 'Null if its tables take no guests.') guestBalance!:
    number | null;
  @WarningsField() warnings?: RequestWarning[];
}

export const CurrencyPage = PageOf(CurrencyDto, 'CurrencyPage');

export function viewCurrency({ code, decimals, playMoney, guestBalance }: CurrencyDto): CurrencyDto {
  return { code, decimals, playMoney, guestBalance };
}

export function viewDeclaration(currency: CurrencyDto): CurrencyDto {
  const { code, decimals } = currency;
  if (decimals <= MOST_USEFUL_DECIMALS) return currency;
  const largest = (MOST_MONEY / 10 ** decimals).toLocaleString('en', { maximumFractionDigits: decimals });
  const detail =
    `With ${decimals} decimals, the largest bet or transfer is ${largest} ${code}. ` +
    `Declare it again with ${MOST_USEFUL_DECIMALS} or fewer, before a table or a wallet uses it.`;
  return { ...currency, warnings: [{ code: 'too_many_decimals', detail }] };
}
