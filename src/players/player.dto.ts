import { ApiSchema } from '@nestjs/swagger';
import { Field, Patch } from '../platform/input/field';
import { choice, text } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf, PageQuery } from '../platform/paging';
import { PLAYER_STATUSES, type Player, type PlayerStatus } from './player.entity';

@ApiSchema({ name: 'NewPlayer' })
export class NewPlayerDto {
  @Field(text(), {
    about: "The player's id in your own system. White space around it does not make it another.",
    example: 'user-1815',
  })
  externalId!: string;

  @Field(text(), { about: 'What others at the table see.', optional: true, example: 'Ada' })
  displayName?: string;
}

@ApiSchema({ name: 'PlayerChanges' })
export class PlayerChangesDto extends Patch {
  @Field(text(), { about: '`null` clears the name.', optional: true, nullable: true, example: 'Ada' })
  displayName?: string | null;

  @Field(choice(PLAYER_STATUSES), {
    about: 'A blocked player gets no new session, bet or deposit. Only an admin unblocks.',
    optional: true,
  })
  status?: PlayerStatus;
}

export class PlayerQuery extends PageQuery {
  @Field(text(), { about: 'Only the player with this id in your own system.', optional: true })
  externalId?: string;
}

@ApiSchema({ name: 'Player' })
export class PlayerDto {
  @ResponseField(schema.id('ply')) id!: string;
  @ResponseField(schema.text('user-1815')) externalId!: string;
  @ResponseField(schema.orNull(schema.text('Ada'))) displayName!: string | null;
  @ResponseField(schema.choice(PLAYER_STATUSES)) status!: PlayerStatus;
  @ResponseField(schema.time()) createdAt!: string;
}

export const PlayerPage = PageOf(PlayerDto, 'PlayerPage', { warns: true });

export function viewPlayer({ id, externalId, displayName, status, createdAt }: Player): PlayerDto {
  return { id, externalId, displayName, status, createdAt: createdAt.toISOString() };
}
