import { ApiSchema } from '@nestjs/swagger';
import { Field } from '../platform/input/field';
import { id, matching, text } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { FramedSessionDto } from './launch.dto';

@ApiSchema({ name: 'NewGuest' })
export class NewGuestDto {
  @Field(id(), { about: 'A table whose currency has a `guestBalance`.', example: schema.id('tbl').example })
  tableId!: string;

  @Field(text(), { about: 'What others at the table see of a new guest.', optional: true, example: 'Ada' })
  displayName?: string;

  @Field(matching(/^pbg_[\w-]{43}$/, 'a guestSecret, as the API gave it', (secret) => secret.trim()), {
    about: 'Brings the same guest back. One that names nobody makes a new guest.',
    optional: true,
  })
  guestSecret?: string;
}

@ApiSchema({ name: 'GuestSession' })
export class GuestSessionDto extends FramedSessionDto {
  @ResponseField(schema.text('pbg_example'), 'Keep it in the browser: only its hash is stored.')
  guestSecret!: string;
}
