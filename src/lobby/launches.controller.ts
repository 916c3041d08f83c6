import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import type { KeyCredential, LaunchCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { WALLET_PROBLEMS } from '../funding/wallet-client';
import { Enquiries } from '../games/funding/enquiry';
import { Config } from '../platform/config';
import { serviceUrl } from '../platform/http/service-url';
import { Idempotency } from '../platform/idempotency/idempotency';
import { SEATING_PROBLEMS } from '../sessions/sessions.controller';
import { LaunchDto, LaunchedSessionDto, NewLaunchDto } from './launch.dto';
import { LaunchesService } from './launches.service';

@ApiTags('Lobby')
@Controller('v1')
export class LaunchesController {
  constructor(
    private readonly launches: LaunchesService,
    private readonly idempotency: Idempotency,
    private readonly enquiries: Enquiries,
    private readonly config: Config,
  ) {}

  @Operation({
    id: 'createLaunch',
    summary: 'Seat a player, and make the link that opens their game',
    description:
      "Makes the player if need be, and ends their session at another table unless it has an open bet. The session's earlier tokens and launches stop.",
    roles: ['admin', 'operator'],
    answers: [{ status: 201, about: 'The link.', type: LaunchDto }],
    problems: [...SEATING_PROBLEMS, ...WALLET_PROBLEMS],
    ownTurns: true,
  })
  @Post('launches')
  create(@Caller() call: Call<KeyCredential>, @Body() body: NewLaunchDto): Promise<LaunchDto> {
    const service = serviceUrl(this.config, call.reply.request);
    return this.enquiries.run(call.party, (enquiry) =>
      this.idempotency.once(call, body, (tx) =>
        this.launches.create(tx, call.credential, body, service, enquiry),
      ),
    );
  }

  @Operation({
    id: 'redeemLaunch',
    summary: "Exchange a launch for its session's tokens",
    description:
      "The bearer is the value of `launch` in the link's fragment, and no other route takes it. It works once. Send a random `Idempotency-Key` and keep it: only a repeat with that key gets the answer again.",
    roles: ['launch'],
    answers: [{ status: 201, about: 'The session, and what the lobby said.', type: LaunchedSessionDto }],
    problems: [
      'launch_used',
      'launch_expired',
      'session_ended',
      'player_blocked',
      'player_excluded',
      'not_found',
    ],
  })
  @Post('launched-session')
  redeem(@Caller() call: Call<LaunchCredential>): Promise<LaunchedSessionDto> {
    return this.idempotency.once(call, {}, (tx) => this.launches.redeem(tx, call.credential));
  }
}
