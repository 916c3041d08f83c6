import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES } from '../access/credential';
import { Operation } from '../access/operation';
import { ChangesQuery, type ReportPage } from '../operators/report-page';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import { acceptPeriod } from '../platform/period';
import { warned } from '../platform/warnings';
import {
  NewPlayerDto,
  PlayerHistoryEntryDto,
  PlayerHistoryPage,
  PlayerChangesDto,
  PlayerDto,
  PlayerPage,
  PlayerQuery,
} from './player.dto';
import { PlayersService } from './players.service';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'createPlayer',
    summary: 'Create a player, or find the one with this external id',
    roles: ['admin', 'operator'],
    answers: [
      { status: 201, about: 'The new player.', type: PlayerDto },
      { status: 200, about: 'The player who already has this `externalId`, unchanged.', type: PlayerDto },
    ],
  })
  @Post()
  create(@Caller() call: Call, @Body() body: NewPlayerDto): Promise<PlayerDto> {
    return this.idempotency.once(call, body, (tx) => this.players.create(tx, call.operatorId, body));
  }

  @Operation({
    id: 'listPlayers',
    summary: 'List players',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Players, newest first.', type: PlayerPage }],
  })
  @Get()
  async list(@Caller() call: Call, @Query() query: PlayerQuery): Promise<Page<PlayerDto>> {
    return warned(
      call.reply,
      await this.players.list(call.operatorId, query, call.readWithPlus('externalId')),
    );
  }

  @Operation({
    id: 'getPlayer',
    summary: 'Read a player',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'The player.', type: PlayerDto }],
  })
  @Get(':id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<PlayerDto> {
    return this.players.get(call.credential, id);
  }

  @Operation({
    id: 'listPlayerChanges',
    summary: "List a player's blocks, unblocks and erasure",
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Who did what, when and why, newest first.', type: PlayerHistoryPage }],
  })
  @Get(':id/changes')
  async history(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: ChangesQuery,
  ): Promise<ReportPage<PlayerHistoryEntryDto>> {
    acceptPeriod(call.reply, query);
    return warned(call.reply, await this.players.history(call.credential, id, query));
  }

  @Operation({
    id: 'changePlayer',
    summary: 'Rename, block or unblock a player, or set their reality checks',
    roles: ['admin', 'operator', 'player'],
    answers: [{ status: 200, about: 'The changed player.', type: PlayerDto }],
    problems: ['player_erased'],
  })
  @Patch(':id')
  change(@Caller() call: Call, @Param('id') id: string, @Body() body: PlayerChangesDto): Promise<PlayerDto> {
    return this.idempotency.once(call, body, (tx) => this.players.change(tx, call.credential, id, body));
  }
}
