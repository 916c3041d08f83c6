import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE, KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { PRESET_NAMES, rulesOf } from '../core/engine/presets';
import { ChangesQuery, type ReportPage } from '../operators/report-page';
import { Idempotency } from '../platform/idempotency/idempotency';
import { pageOfAll, PageQuery, type Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import { PresetDto, PresetPage } from './rules.dto';
import { etagOf } from './table-etag';
import { NewTableDto, TableChangesDto, TableQuery } from './table-input.dto';
import { TableChangeDto, TableChangePage, TableDto, TablePage } from './table.dto';
import { TablesService } from './tables.service';

const headers = { ETag: { description: "The table's version, for `If-Match`.", schema: { type: 'string' } } };

async function tagged(call: Call, answer: Promise<TableDto>): Promise<TableDto> {
  const table = await answer;
  call.reply.header('etag', etagOf(table));
  return table;
}

@ApiTags('Tables')
@Controller('v1')
export class TablesController {
  constructor(
    private readonly tables: TablesService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'listPresets',
    summary: 'List the presets',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'Named sets of rules to start a table from.', type: PresetPage }],
  })
  @Get('presets')
  presets(@Query() query: PageQuery): Page<PresetDto> {
    return pageOfAll(
      PRESET_NAMES.map((name) => ({ name, rules: rulesOf(name) })),
      query,
    );
  }

  @Operation({
    id: 'createTable',
    summary: 'Create a table',
    roles: ['admin'],
    answers: [
      { status: 201, about: 'The table, with all its rules and any warnings.', type: TableDto, headers },
    ],
  })
  @Post('tables')
  create(@Caller() call: Call<KeyCredential>, @Body() body: NewTableDto): Promise<TableDto> {
    return tagged(
      call,
      this.idempotency.once(call, body, (tx) => this.tables.create(tx, call.credential, body)),
    );
  }

  @Operation({
    id: 'listTables',
    summary: 'List tables',
    description: 'A publishable key sees only those that take guests.',
    roles: [...KEY_ROLES, 'publishable'],
    answers: [{ status: 200, about: 'Tables with their occupancy, newest first.', type: TablePage }],
  })
  @Get('tables')
  list(@Caller() call: Call, @Query() query: TableQuery): Promise<Page<TableDto>> {
    return this.tables.list(call.credential, query);
  }

  @Operation({
    id: 'getTable',
    summary: 'Read a table',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'The table. A token reads only its own.', type: TableDto, headers }],
  })
  @Get('tables/:id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<TableDto> {
    return tagged(call, this.tables.get(call.credential, id));
  }

  @Operation({
    id: 'changeTable',
    summary: "Change a table's limits, rules or status",
    description:
      'The change holds for every round opened after the answer. An open round keeps what it opened with.',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The changed table.', type: TableDto, headers }],
    problems: ['precondition_failed'],
  })
  @ApiHeader({
    name: 'If-Match',
    required: false,
    description: "The table's `ETag`, so as not to undo another admin's change.",
  })
  @Patch('tables/:id')
  change(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: TableChangesDto,
  ): Promise<TableDto> {
    const ifMatch = call.reply.request.headers['if-match'];
    return tagged(
      call,
      this.idempotency.once(call, body, (tx) => this.tables.change(tx, call.credential, id, body, ifMatch)),
    );
  }

  @Operation({
    id: 'listTableChanges',
    summary: "List a table's changes",
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Who changed what, newest first.', type: TableChangePage }],
  })
  @Get('tables/:id/changes')
  async changes(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: ChangesQuery,
  ): Promise<ReportPage<TableChangeDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.tables.changes(call.credential, id, query));
  }
}
