import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import { IssuedKeyDto, KeyDto, KeyPage, KeyQuery, NewKeyDto, RetirementDto } from './key.dto';
import { KeysService } from './keys.service';

@ApiTags('Keys')
@Controller('v1/keys')
export class KeysController {
  constructor(
    private readonly keys: KeysService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'createKey',
    summary: 'Create a key',
    roles: ['admin'],
    answers: [{ status: 201, about: 'The key, with its secret.', type: IssuedKeyDto }],
  })
  @Post()
  create(@Caller() call: Call<KeyCredential>, @Body() body: NewKeyDto): Promise<IssuedKeyDto> {
    return this.idempotency.once(call, body, (tx) => this.keys.create(tx, call.credential, body));
  }

  @Operation({
    id: 'listKeys',
    summary: 'List keys',
    roles: ['admin', 'auditor'],
    answers: [{ status: 200, about: 'Keys without their secrets, newest first.', type: KeyPage }],
  })
  @Get()
  list(@Caller() call: Call, @Query() query: KeyQuery): Promise<Page<KeyDto>> {
    return this.keys.list(call.operatorId, query);
  }

  @Operation({
    id: 'getCurrentKey',
    summary: "Read the caller's own key",
    description: 'Its role tells a page what to offer.',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'The key that made this request, without its secret.', type: KeyDto }],
  })
  @Get('current')
  current(@Caller() call: Call<KeyCredential>): Promise<KeyDto> {
    return this.keys.get(call.operatorId, call.credential.keyId);
  }

  @Operation({
    id: 'getKey',
    summary: 'Read a key',
    description: 'It puts a name to the `keyId` of a record, a transfer or a change.',
    roles: ['admin', 'auditor'],
    answers: [{ status: 200, about: 'The key, without its secret.', type: KeyDto }],
  })
  @Get(':id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<KeyDto> {
    return this.keys.get(call.operatorId, id);
  }

  @Operation({
    id: 'retireKey',
    summary: 'Retire a key, and let its players play on',
    description:
      'The key stops, but the tokens, launches and links that it made go on. Revoke a key that has leaked, also after its retirement.',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The key. One that stops sooner anyway is unchanged.', type: KeyDto }],
    problems: ['last_admin_key'],
  })
  @Post(':id/retirement')
  retire(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: RetirementDto,
  ): Promise<KeyDto> {
    return this.idempotency.once(call, body, (tx) => this.keys.retire(tx, call.credential, id, body));
  }

  @Operation({
    id: 'revokeKey',
    summary: 'Revoke a key',
    description: 'The key stops at once, and the tokens that it issued within 5 seconds.',
    roles: ['admin'],
    answers: [{ status: 204, about: 'The key is revoked.' }],
    problems: ['last_admin_key'],
  })
  @Delete(':id')
  revoke(@Caller() call: Call<KeyCredential>, @Param('id') id: string): Promise<void> {
    return this.idempotency.once(call, {}, (tx) => this.keys.revoke(tx, call.credential, id));
  }
}
