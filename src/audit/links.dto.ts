import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { id, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { RoundDto } from '../rounds/round.dto';
import { RoundDetailsDto } from './details.dto';
import { SigningKeyDto } from './log.dto';
import { ReceiptDto } from './replay.dto';

const DAY_SECONDS = 86_400;

@ApiSchema({ name: 'RoundLinkRequest' })
export class RoundLinkRequestDto {
  @Field(id(), {
    about:
      'A player who bet in the round: it is shown as they saw it. For a token, its own. Without one, nobody is named.',
    optional: true,
  })
  playerId?: string;

  @Field(whole(1, 365 * DAY_SECONDS), {
    about: 'How long the link works.',
    optional: true,
    default: 7 * DAY_SECONDS,
    example: DAY_SECONDS,
  })
  expiresInSeconds: number = 7 * DAY_SECONDS;
}

@ApiSchema({ name: 'RoundLink' })
export class RoundLinkDto {
  @ResponseField(
    schema.text('https://casino.example/replay#link=pbr_rnd_0Kx3Vb9aT7qLm2Zc4.Qm9v'),
    'Whoever has it can see the round. Its secret is in the fragment, which a browser sends to no server.',
  )
  url!: string;
  @ResponseField(schema.time()) expiresAt!: string;
}

@ApiSchema({ name: 'LinkedRound' })
export class LinkedRoundDto extends RoundDetailsDto {
  @ResponseField(schema.object(RoundDto), 'As the player saw it, without a balance or a next shoe.')
  round!: RoundDto;
  @ResponseField(schema.object(ReceiptDto)) receipt!: ReceiptDto;
  @ResponseField(schema.listOf(schema.object(SigningKeyDto)), 'The keys to check the receipt against.')
  signingKeys!: SigningKeyDto[];
  @ResponseField(schema.time(), 'When the link stops working.') expiresAt!: string;
}
