import { ApiSchema } from '@nestjs/swagger';
import type { ApiKey } from '../access/access.entities';
import type { KeyRole } from '../access/credential';
import { keyRole } from '../core/fairness/records';
import { Field } from '../platform/input/field';
import { choice, text, time, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import { KEY_STATUSES, statusOf, type KeyStatus } from './key-status';

const maybeTime = schema.usuallyNull(schema.time());

@ApiSchema({ name: 'NewKey' })
export class NewKeyDto {
  @Field(choice(keyRole.values), {
    about: 'What the key may do. Only a `publishable` one may be put into a web page.',
    example: 'operator',
  })
  role!: KeyRole;

  @Field(text(), { about: 'A reminder of who holds it.', example: 'Lobby server' })
  name!: string;

  @Field(time(), {
    about: 'When the key stops. The sessions that it has opened go on. It cannot be put off later.',
    optional: true,
  })
  expiresAt?: Date;
}

@ApiSchema({ name: 'KeyRetirement' })
export class RetirementDto {
  @Field(whole(0, 30 * 86_400), {
    about: 'How long the key still works, while its holders change over.',
    optional: true,
    default: 0,
    example: 3600,
  })
  graceSeconds: number = 0;
}

export class KeyQuery extends PageQuery {
  @Field(choice([...KEY_STATUSES, 'all']), {
    about: 'Which keys to list.',
    optional: true,
    default: 'active',
  })
  status?: KeyStatus | 'all';
}

@ApiSchema({ name: 'Key' })
export class KeyDto {
  @ResponseField(schema.id('key')) id!: string;
  @ResponseField(schema.choice(keyRole.values, 'operator')) role!: KeyRole;
  @ResponseField(schema.text('Lobby server')) name!: string;
  @ResponseField(schema.time()) createdAt!: string;
  @ResponseField(maybeTime) revokedAt!: string | null;
  @ResponseField(schema.choice(KEY_STATUSES), 'Only an `active` key is let in.') status!: KeyStatus;
  @ResponseField(maybeTime, 'When it expires or retires. Null for never.') expiresAt!: string | null;
  @ResponseField(schema.usuallyNull(schema.id('key')), 'The admin who retired it.')
  retiredByKeyId!: string | null;
  @ResponseField(schema.orNull(schema.time()), "To within a minute. Its tokens' requests do not count.")
  lastUsedAt!: string | null;
}

@ApiSchema({ name: 'IssuedKey' })
export class IssuedKeyDto extends KeyDto {
  @ResponseField(schema.text('pbk_example'), 'Shown this once: only its hash is stored.')
  secret!: string;
}

export const KeyPage = PageOf(KeyDto, 'KeyPage');

export function viewKey(key: ApiKey, now: Date, lastUsedAt?: Date): KeyDto {
  const { id, role, name, createdAt, revokedAt, expiresAt, retiredByKeyId } = key;
  return {
    id,
    role,
    name,
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
    status: statusOf(key, now),
    expiresAt: expiresAt?.toISOString() ?? null,
    retiredByKeyId,
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
