import { ApiSchema } from '@nestjs/swagger';
import type { ApiKey } from '../access/access.entities';
import type { KeyRole } from '../access/credential';
import { keyRole } from '../core/fairness/records';
import { Field } from '../platform/input/field';
import { choice, text } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';

@ApiSchema({ name: 'NewKey' })
export class NewKeyDto {
  @Field(choice(keyRole.values), {
    about: 'What the key may do. Only a `publishable` one may be put into a web page.',
    example: 'operator',
  })
  role!: KeyRole;

  @Field(text(), { about: 'A reminder of who holds it.', example: 'Lobby server' })
  name!: string;
}

export class KeyQuery extends PageQuery {
  @Field(choice(['active', 'revoked']), { about: 'Which keys to list.', optional: true, default: 'active' })
  status?: 'active' | 'revoked';
}

@ApiSchema({ name: 'Key' })
export class KeyDto {
  @ResponseField(schema.id('key')) id!: string;
  @ResponseField(schema.choice(keyRole.values, 'operator')) role!: KeyRole;
  @ResponseField(schema.text('Lobby server')) name!: string;
  @ResponseField(schema.time()) createdAt!: string;
  @ResponseField({ ...schema.orNull(schema.time()), example: null }) revokedAt!: string | null;
}

@ApiSchema({ name: 'IssuedKey' })
export class IssuedKeyDto extends KeyDto {
  @ResponseField(schema.text('pbk_example'), 'Shown this once: only its hash is stored.')
  secret!: string;
}

export const KeyPage = PageOf(KeyDto, 'KeyPage');

export function viewKey({ id, role, name, createdAt, revokedAt }: ApiKey): KeyDto {
  return { id, role, name, createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
}
