import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES } from '../access/credential';
import { Operation } from '../access/operation';
import { readInput } from '../platform/input/input.pipe';
import { pageOfAll, PageQuery, type Page } from '../platform/paging';
import { CurrenciesService } from './currencies.service';
import { CurrencyDto, CurrencyPage, CurrencyPath, NewCurrencyDto } from './currency.dto';

@ApiTags('Tables')
@Controller('v1/currencies')
export class CurrenciesController {
  constructor(private readonly currencies: CurrenciesService) {}

  @Operation({
    id: 'declareCurrency',
    summary: 'Declare a currency',
    description: 'ISO 4217 codes and the play money `FUN` need no declaration.',
    roles: ['admin'],
    answers: [
      { status: 201, about: 'The new currency.', type: CurrencyDto },
      { status: 200, about: 'It was already known, with these decimals.', type: CurrencyDto },
    ],
    problems: ['already_exists'],
  })
  @Put(':code')
  async declare(
    @Caller() call: Call,
    @Param() path: CurrencyPath,
    @Body() body: NewCurrencyDto,
  ): Promise<CurrencyDto> {
    const currency = { code: readInput(CurrencyPath, { code: path.code }).code, decimals: body.decimals };
    if (!(await this.currencies.declare(call.operatorId, currency))) call.reply.status(200);
    return currency;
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
