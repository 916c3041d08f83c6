import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { reason } from '../platform/input/kinds';

@ApiSchema({ name: 'ErasureRequest' })
export class ErasureRequestDto {
  @Field(reason(), {
    about: 'Why. Keys can read it afterwards, so name no person in it.',
    optional: true,
    example: 'Asked for by the player, ticket 4471',
  })
  reason?: string;
}
