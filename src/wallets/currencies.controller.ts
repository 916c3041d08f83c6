import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE, KEY_ROLES } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import { readInput } from '../platform/input/input.pipe';
import { pageOfAll, PageQuery, type Page } from '../platform/paging';
import { warned } from '../platform/warnings';
import { CurrenciesService } from '../tables/currencies.service';
import { CurrencyDto, CurrencyPage, CurrencyPath, NewCurrencyDto } from '../tables/currency.dto';
import { hasWalletIn } from './wallet-sql';

const codeIn = ({ code }: CurrencyPath) => readInput(CurrencyPath, { code }).code;

@ApiTags('Tables')
@Controller('v1/currencies')
export class CurrenciesController {
  constructor(
    private readonly currencies: CurrenciesService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'declareCurrency',
    summary: 'Declare a currency',
    description:
      'ISO 4217 codes and the play money `FUN` need no declaration. The decimals can be changed until a table or a wallet uses the currency.',
    roles: ['admin'],
    answers: [
      { status: 201, about: 'The new currency.', type: CurrencyDto },
      { status: 200, about: 'It was already known, and now has these settings.', type: CurrencyDto },
    ],
    problems: ['already_exists'],
  })
  @Put(':code')
  async declare(
    @Caller() call: Call,
    @Param() path: CurrencyPath,
    @Body() body: NewCurrencyDto,
  ): Promise<CurrencyDto> {
    const currency = { ...body, code: codeIn(path) };
    const answer = await this.idempotency.once(call, body, (tx) =>
      this.currencies.declare(tx, call.operatorId, currency, () =>
        hasWalletIn(tx, call.operatorId, currency.code),
      ),
    );
    return warned(call.reply, answer);
  }

  @Operation({
    id: 'getCurrency',
    summary: 'Read a currency',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'The currency, whether declared or built in.', type: CurrencyDto }],
  })
  @Get(':code')
  get(@Caller() call: Call, @Param() path: CurrencyPath): Promise<CurrencyDto> {
    return this.currencies.get(call.operatorId, codeIn(path));
  }

  @Operation({
    id: 'listCurrencies',
    summary: 'List declared currencies',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: "The operator's own currencies, by code.", type: CurrencyPage }],
  })
  @Get()
  async list(@Caller() call: Call, @Query() query: PageQuery): Promise<Page<CurrencyDto>> {
    return pageOfAll(await this.currencies.declared(call.operatorId), query);
  }
}
