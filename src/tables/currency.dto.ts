import { ApiSchema } from '@nestjs/swagger';
import { Field, type Kind } from '../platform/input/field';
import { matching, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';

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
}

@ApiSchema({ name: 'Currency' })
export class CurrencyDto {
  @ResponseField(schema.text('GOLD')) code!: string;
  @ResponseField(schema.whole(2)) decimals!: number;
}

export const CurrencyPage = PageOf(CurrencyDto, 'CurrencyPage');
