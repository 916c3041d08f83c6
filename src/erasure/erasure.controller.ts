import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import type { KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { PlayerDto } from '../players/player.dto';
import { ErasureRequestDto } from './erasure.dto';
import { ErasureService } from './erasure.service';

@ApiTags('Players')
@Controller('v1/players')
export class ErasureController {
  constructor(private readonly erasure: ErasureService) {}

  @Operation({
    id: 'erasePlayer',
    summary: "Erase a player's name and external id",
    description:
      'It cannot be undone. A block, an exclusion and limits pass to the next player with the same `externalId`. Repeat it until it is answered with 200.',
    roles: ['admin'],
    ownTurns: true,
    answers: [{ status: 200, about: 'What is left of the player.', type: PlayerDto }],
    problems: ['player_active'],
  })
  @Post(':id/erasure')
  erase(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: ErasureRequestDto,
  ): Promise<PlayerDto> {
    return this.erasure.erase(call, id, body);
  }
}
