import { ApiSchema } from '@nestjs/swagger';
import { ReportPageOf } from '../operators/report-page';
import {
  EVENT_TYPES,
  OUTAGE_CAUSES,
  SIGN_IN_CAUSES,
  type EventDetails,
  type EventType,
  type Settings,
} from '../platform/events/operational-event.entity';
import { Field } from '../platform/input/field';
import { choice, time } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageQuery } from '../platform/paging';

const { optional } = schema;
const settings = (example: Settings) => optional({ type: Object, additionalProperties: true, example });

export class OperationalEventQuery extends PageQuery {
  @Field(choice(EVENT_TYPES), { about: 'Only this type.', optional: true })
  type?: EventType;

  @Field(time(), { about: 'Only those that began at this time or later.', optional: true })
  from?: Date;

  @Field(time(), { about: 'Only those that began before this time.', optional: true })
  to?: Date;
}

@ApiSchema({
  name: 'OperationalEvent',
  description: 'Which of the optional fields it has depends on its `type`.',
})
export class OperationalEventDto implements EventDetails {
  @ResponseField(schema.id('ope')) id!: string;
  @ResponseField(schema.choice(EVENT_TYPES)) type!: EventType;
  @ResponseField(schema.time(), 'When it began, or when the first of them was.') at!: string;
  @ResponseField(schema.time(), 'When it ended, or when the last of them was.') until!: string;
  @ResponseField(schema.whole(1), 'Events that are alike are counted together, for an hour.') count!: number;
  @ResponseField(
    optional(schema.choice([...SIGN_IN_CAUSES, ...OUTAGE_CAUSES])),
    'Of a failed sign-in or an outage.',
  )
  cause?: EventDetails['cause'];
  @ResponseField(optional(schema.id('key')), 'The key that was tried after its end, or that made a change.')
  keyId?: string;
  @ResponseField(optional(schema.text('192.0.2.7')), 'Where a key was tried from.') address?: string;
  @ResponseField(optional(schema.id('rnd'))) roundId?: string;
  @ResponseField(optional(schema.id('tbl'))) tableId?: string;
  @ResponseField(optional(schema.id('ply'))) playerId?: string;
  @ResponseField(optional(schema.text('USD'))) currency?: string;
  @ResponseField(optional(schema.money(1500000)), "The player's returns less their stakes, in the round.")
  won?: number;
  @ResponseField(optional(schema.text('1.0.0')), "The program's.") version?: string;
  @ResponseField(optional(schema.hash()), "The program's, as it was found.") digest?: string;
  @ResponseField(optional(schema.listOf(schema.text('dist/src/app.js'))), 'Those that differ from the build.')
  files?: string[];
  @ResponseField(
    optional(schema.text('wallet')),
    "What was changed: `operator`, `wallet`, or a webhook's id.",
  )
  subject?: string;
  @ResponseField(optional(schema.text('Planned maintenance'))) reason?: string;
  @ResponseField(settings({ play: 'open' }), 'The settings that were changed, as they were.')
  before?: Settings;
  @ResponseField(settings({ play: 'stopped' }), 'The same, as they became.') after?: Settings;
}

export const OperationalEventPage = ReportPageOf(OperationalEventDto, 'OperationalEventPage');
