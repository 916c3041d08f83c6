import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE, type LinkCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { frameOriginsOf } from '../operators/frame-origins';
import { Config } from '../platform/config';
import { serviceUrl } from '../platform/http/service-url';
import { Idempotency } from '../platform/idempotency/idempotency';
import { LinkedRoundDto, RoundLinkDto, RoundLinkRequestDto } from './links.dto';
import { LinksService } from './links.service';

@ApiTags('Rounds')
@Controller('v1')
export class LinksController {
  constructor(
    private readonly links: LinksService,
    private readonly idempotency: Idempotency,
    private readonly config: Config,
  ) {}

  @Operation({
    id: 'createRoundLink',
    summary: "Make a link to a finished round's replay",
    description:
      'It opens that one round in `/replay`, with no key. It stops when it expires, or when the key behind it is revoked.',
    roles: ANY_ROLE,
    answers: [{ status: 201, about: 'The link.', type: RoundLinkDto }],
    problems: ['forbidden', 'round_not_finished'],
  })
  @Post('rounds/:id/links')
  create(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() body: RoundLinkRequestDto,
  ): Promise<RoundLinkDto> {
    return this.idempotency.once(call, body, async (tx) => {
      const { secret, expiresAt } = await this.links.create(tx, call.credential, id, body);
      // The query lets the operator's sites frame the page.
      const query =
        (await frameOriginsOf(tx, call.operatorId)).length > 0 ? `?operator=${call.operatorId}` : '';
      return {
        url: `${serviceUrl(this.config, call.reply.request)}/replay${query}#link=${secret}`,
        expiresAt,
      };
    });
  }

  @Operation({
    id: 'getLinkedRound',
    summary: 'Read the round that a link opens',
    description: "The bearer is the value of `link` in the link's fragment. No other route takes it.",
    roles: ['link'],
    answers: [{ status: 200, about: 'The round, with its evidence.', type: LinkedRoundDto }],
  })
  @Get('linked-round')
  read(@Caller() call: Call<LinkCredential>): Promise<LinkedRoundDto> {
    return this.links.read(call.credential);
  }
}
