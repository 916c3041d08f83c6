import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES, type KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { Idempotency } from '../platform/idempotency/idempotency';
import { SignedCalls } from '../platform/openapi/signed-calls';
import { Outbound } from '../platform/outbound/outbound';
import { WALLET_CALLS } from './wallet-calls.dto';
import { OperatorWalletDto, WalletSettingsDto } from './wallet-settings.dto';
import { WalletSettingsService } from './wallet-settings.service';

@ApiTags('Funding')
@Controller('v1/operator/wallet')
export class WalletSettingsController {
  constructor(
    private readonly settings: WalletSettingsService,
    private readonly outbound: Outbound,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'setOperatorWallet',
    summary: "Say where the operator's own wallet is",
    description: 'Tables with `funding: operator` stake from it. Try it first with `pitboss wallet check`.',
    roles: ['admin'],
    answers: [
      { status: 200, about: 'The settings, with the secret if one was made.', type: OperatorWalletDto },
    ],
  })
  @SignedCalls(...WALLET_CALLS)
  @Put()
  async set(
    @Caller() call: Call<KeyCredential>,
    @Body() body: WalletSettingsDto,
  ): Promise<OperatorWalletDto> {
    await this.outbound.checkUrl(body.url, '/url');
    return this.idempotency.once(call, body, (tx) => this.settings.set(tx, call.credential, body));
  }

  @Operation({
    id: 'getOperatorWallet',
    summary: "Read the settings of the operator's own wallet",
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'The settings, without the secret.', type: OperatorWalletDto }],
    problems: ['not_found'],
  })
  @Get()
  get(@Caller() call: Call): Promise<OperatorWalletDto> {
    return this.settings.get(call.operatorId);
  }
}
