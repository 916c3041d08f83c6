import { ApiSchema } from '@nestjs/swagger';
import type { RoundEvent } from '../core/engine/events';
import type { LogRecord } from '../core/fairness/records';
import { CHECK_NAMES, CHECK_RESULTS, type Check } from '../core/verify/findings';
import type { Inclusion } from '../core/verify/evidence';
import { Field } from '../platform/input/field';
import { flag } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { EVENT } from '../rounds/event.schemas';
import { RoundDto } from '../rounds/round.dto';
import { SignatureDto, SignedCheckpointDto } from './log.dto';

export class ReplayQuery {
  @Field(flag(), { about: 'Adds the round as it stood after each event.', optional: true, default: false })
  steps: boolean = false;
}

@ApiSchema({ name: 'Check' })
class CheckDto implements Check {
  @ResponseField(schema.choice(CHECK_NAMES, 'shuffle')) name!: Check['name'];
  @ResponseField(schema.choice(CHECK_RESULTS)) result!: Check['result'];
  @ResponseField(
    schema.text(
      "All 5 cards are those that the server's seed and 1 client seed put at their shoe positions.",
    ),
  )
  detail!: string;
}

@ApiSchema({ name: 'ReplayStep' })
export class StepDto {
  @ResponseField(EVENT) event!: RoundEvent;
  @ResponseField(schema.object(RoundDto), 'After the event, as the caller could see it then.')
  round!: RoundDto;
}

@ApiSchema({ name: 'Replay' })
export class ReplayDto {
  @ResponseField(schema.id('rnd')) roundId!: string;
  @ResponseField(schema.flag(true), 'Whether no check failed. One may be pending.') verified!: boolean;
  @ResponseField(schema.listOf(schema.object(CheckDto))) checks!: CheckDto[];
  @ResponseField(schema.optional(schema.listOf(schema.object(StepDto))), 'With `steps=true`.')
  steps?: StepDto[];
}

@ApiSchema({ name: 'SignedRecord' })
class SignedRecordDto extends SignatureDto {
  @ResponseField(
    { type: 'object', additionalProperties: true, example: { type: 'shoe_committed', formatVersion: 1 } },
    'What was signed: a `LogRecord`. Keep all its fields.',
  )
  record!: LogRecord;
}

@ApiSchema({ name: 'Inclusion' })
class InclusionDto extends SignedCheckpointDto implements Inclusion {
  @ResponseField(schema.whole(120), "The round's place in the log.") index!: number;
  @ResponseField(
    schema.listOf(schema.hash()),
    "From the round's hash to the checkpoint's root, as in RFC 9162.",
  )
  path!: string[];
}

@ApiSchema({ name: 'Receipt' })
export class ReceiptDto {
  @ResponseField(schema.choice(['receipt'])) type!: 'receipt';
  @ResponseField(schema.whole(1)) formatVersion!: number;
  @ResponseField(schema.object(SignedRecordDto), 'The finished round, with all its events.')
  round!: SignedRecordDto;
  @ResponseField(schema.orNull(schema.object(SignedRecordDto)), 'Null if the round was void before the deal.')
  shoeCommitted!: SignedRecordDto | null;
  @ResponseField(
    schema.orNull(schema.object(SignedRecordDto)),
    'It holds the seed. Null while the shoe is in play.',
  )
  shoeRetired!: SignedRecordDto | null;
  @ResponseField(schema.orNull(schema.object(InclusionDto)), 'Null until the round is in the log.')
  inclusion!: InclusionDto | null;
  @ResponseField(
    schema.optional(schema.listOf(schema.object(SignedRecordDto))),
    "The log's `signing_key_rotated` records, oldest first, which lead from older keys to newer. Absent if there is none.",
  )
  rotations?: SignedRecordDto[];
}
