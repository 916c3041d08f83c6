import { ApiSchema } from '@nestjs/swagger';
import type { Operator, PlayerLinks, PlayState } from '../access/access.entities';
import { ChangeReasonField } from '../platform/events/settings-history';
import { Field, Patch } from '../platform/input/field';
import { choice, flag, listOf, object } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { origin } from './origin';
import { PlayerLinksDto } from './player-links.dto';
import { timeZone } from './time-zones';

const PLAY_STATES: PlayState[] = ['open', 'stopped'];
/** They all go into one header of a page. */
const MOST_FRAME_ORIGINS = 50;

@ApiSchema({ name: 'OperatorChanges' })
export class OperatorChangesDto extends Patch {
  @Field(timeZone(), {
    about: 'Bounds days, weeks (from Monday) and months in limits and reports.',
    optional: true,
    example: 'Europe/Malta',
  })
  timeZone?: string;

  @Field(listOf(origin(), MOST_FRAME_ORIGINS), {
    about: 'The sites that may show `/play` and a shared replay in a frame. It replaces the whole list.',
    optional: true,
    example: ['https://casino.example'],
  })
  frameOrigins?: string[];

  @Field(flag(), { about: 'Whether a session token may ask for the best play of a hand.', optional: true })
  hints?: boolean;

  @Field(object(PlayerLinksDto), {
    about: 'The pages that `/play` links to. It replaces all of them, so leave one out to remove it.',
    optional: true,
    example: { terms: 'https://casino.example/terms' },
  })
  links?: PlayerLinks;

  @Field(choice(PLAY_STATES), {
    about: '`stopped` acts as if every table were closed, and `open` undoes that.',
    optional: true,
  })
  play?: PlayState;

  @ChangeReasonField() reason?: string;
}

@ApiSchema({ name: 'Operator' })
export class OperatorDto {
  @ResponseField(schema.id('opr')) id!: string;
  @ResponseField(schema.text('First operator')) name!: string;
  @ResponseField(schema.text('Europe/Malta')) timeZone!: string;
  @ResponseField(schema.listOf(schema.text('https://casino.example'))) frameOrigins!: string[];
  @ResponseField(schema.flag(true)) hints!: boolean;
  @ResponseField(schema.object(PlayerLinksDto)) links!: PlayerLinks;
  @ResponseField(schema.choice(PLAY_STATES)) play!: PlayState;
  @ResponseField(schema.usuallyNull(schema.time()), 'When play was last stopped or opened.')
  playChangedAt!: string | null;
}

export function viewOperator(operator: Operator): OperatorDto {
  const { id, name, timeZone, frameOrigins, hints, links, play } = operator;
  const playChangedAt = operator.playChangedAt?.toISOString() ?? null;
  return { id, name, timeZone, frameOrigins, hints, links, play, playChangedAt };
}
