import { ApiSchema } from '@nestjs/swagger';
import { setter } from '../core/fairness/records';
import { Field } from '../platform/input/field';
import { flag, text, time } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';
import { endOfExclusion } from '../players/player-problems';
import type { Exclusion, Setter } from './protection.entities';

@ApiSchema({ name: 'NewExclusion', description: 'It has either `until` or `permanent: true`.' })
export class NewExclusionDto {
  @Field(time(), { about: 'When it ends by itself.', optional: true, example: '2099-01-31T18:00:00Z' })
  until?: Date;

  @Field(flag(), { about: '`true` for an exclusion that never ends.', optional: true })
  permanent?: boolean;

  @Field(text(), { about: 'Kept with it, and never signed.', optional: true })
  reason?: string;
}

@ApiSchema({ name: 'Exclusion' })
export class ExclusionDto {
  @ResponseField(schema.id('exc')) id!: string;
  @ResponseField(schema.id('ply')) playerId!: string;
  @ResponseField(schema.orNull(schema.time()), 'Null if it is permanent.') until!: string | null;
  @ResponseField(schema.flag(false)) permanent!: boolean;
  @ResponseField(schema.orNull(schema.text('A break')), "A token is not shown the operator's reason.")
  reason!: string | null;
  @ResponseField(schema.choice(setter.values)) setBy!: Setter;
  @ResponseField(schema.time()) createdAt!: string;
}

export const ExclusionPage = PageOf(ExclusionDto, 'ExclusionPage');

export function viewExclusion(exclusion: Exclusion, reader: Setter): ExclusionDto {
  const { id, playerId, reason, setBy, createdAt } = exclusion;
  const until = endOfExclusion(exclusion.until.getTime());
  return {
    id,
    playerId,
    until,
    permanent: until === null,
    reason: reader === 'player' && setBy === 'operator' ? null : reason,
    setBy,
    createdAt: createdAt.toISOString(),
  };
}
