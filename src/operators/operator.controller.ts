import { Body, Controller, Get, Patch } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import { OperatorSettingsService } from './operator-settings.service';
import { OperatorChangesDto, OperatorDto } from './operator.dto';

@ApiTags('Operator')
@Controller('v1/operator')
export class OperatorController {
  constructor(
    private readonly settings: OperatorSettingsService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'getOperator',
    summary: "Read the operator's settings",
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'The operator that the key belongs to.', type: OperatorDto }],
  })
  @Get()
  get(@Caller() call: Call): Promise<OperatorDto> {
    return this.settings.get(call.operatorId);
  }

  @Operation({
    id: 'changeOperator',
    summary: "Change the operator's settings, or stop all play",
    description: 'A stop holds on every instance once it is answered. Open rounds are played out.',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The changed operator.', type: OperatorDto }],
  })
  @Patch()
  change(@Caller() call: Call<KeyCredential>, @Body() body: OperatorChangesDto): Promise<OperatorDto> {
    return this.idempotency.once(call, body, (tx) => this.settings.change(tx, call.credential, body));
  }
}
