import { ResponseField, schema } from '../platform/openapi/response-field';
import { WarningsField, type RequestWarning } from '../platform/warnings';

/** What both answers say of themselves. */
export class StandingDto {
  @ResponseField(
    schema.time(),
    'It holds the rounds that finished before this. That is when it was asked for, unless a long history is still being read.',
  )
  completeUntil!: Date;
  @ResponseField(
    schema.whole(0),
    "The operator's rounds that are left out, since they are damaged in the database.",
  )
  unreadRounds!: number;
  @WarningsField() warnings?: RequestWarning[];
}
