import { ApiSchema } from '@nestjs/swagger';
import type { ApiKey } from '../access/access.entities';
import { KEY_ROLES, type KeyRole } from '../access/credential';
import { Field } from '../platform/input/field';
import { choice, text } from '../platform/input/kinds';
import { shape, Shown } from '../platform/openapi/shown';
import { PageOf, PageQuery } from '../platform/paging';

@ApiSchema({ name: 'NewKey' })
export class NewKeyDto {
  @Field(choice(KEY_ROLES), { about: 'What the key may do.', example: 'operator' })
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
  @Shown(shape.id('key')) id!: string;
  @Shown(shape.choice(KEY_ROLES, 'operator')) role!: KeyRole;
  @Shown(shape.text('Lobby server')) name!: string;
  @Shown(shape.time()) createdAt!: string;
  @Shown({ ...shape.orNull(shape.time()), example: null }) revokedAt!: string | null;
}

@ApiSchema({ name: 'IssuedKey' })
export class IssuedKeyDto extends KeyDto {
  @Shown(shape.text('pbk_example'), 'Shown this once: only its hash is stored.') secret!: string;
}

export const KeyPage = PageOf(KeyDto, 'KeyPage');

export function viewKey({ id, role, name, createdAt, revokedAt }: ApiKey): KeyDto {
  return { id, role, name, createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
}
