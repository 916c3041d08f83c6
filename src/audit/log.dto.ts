import { ApiSchema } from '@nestjs/swagger';
import type { Checkpoint, ConsistencyProof, SigningKeyEnd, SignedCheckpoint } from '../core/verify/evidence';
import { Field, type Kind } from '../platform/input/field';
import { time, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { PageOf } from '../platform/paging';

const index = () => whole(0, Number.MAX_SAFE_INTEGER);

const SIGNATURE_EXAMPLE = '5be1c07a'.repeat(16);

function indexNotDate(dateField: string): Kind {
  const { validate, ...kind } = index();
  return {
    ...kind,
    validate(value) {
      const wrong = validate(value);
      return wrong && `${wrong}. It is an index of the log: for a date, use ${dateField}`;
    },
  };
}

export class ExportQuery {
  @Field(indexNotDate('since'), { about: 'The index of the first record.', optional: true, default: 0 })
  from: number = 0;

  @Field(indexNotDate('until'), {
    about: 'The index to stop before. Without it, all that had finished when the request came.',
    optional: true,
  })
  to?: number;

  @Field(time(), {
    about:
      'In place of `from`: start with the first record that is dated at this time or later. A date alone is its midnight in UTC.',
    optional: true,
  })
  since?: Date;

  @Field(time(), {
    about: 'In place of `to`: end with the last record that is dated before this time.',
    optional: true,
  })
  until?: Date;
}

export class ConsistencyQuery {
  @Field(index(), { about: 'The size of the older checkpoint.', example: 120 })
  from!: number;

  @Field(index(), { about: "The size of the newer one. Without it, the log's present size.", optional: true })
  to?: number;
}

@ApiSchema({ name: 'SigningKeyEnd' })
class SigningKeyEndDto implements SigningKeyEnd {
  @ResponseField(schema.time()) at!: string;
  @ResponseField(schema.flag(false), 'Whether somebody else may hold the key.') leaked!: boolean;
  @ResponseField(schema.id('opr'), 'Whose log `logIndex` is of.') operatorId!: string;
  @ResponseField(
    schema.whole(4096),
    'The index of the record that ends its range, or 0 if it ended before the log began.',
  )
  logIndex!: number;
}

@ApiSchema({ name: 'SigningKey' })
export class SigningKeyDto {
  @ResponseField(schema.id('sig'), 'What signed things name as their `signingKeyId`.') id!: string;
  @ResponseField(schema.choice(['Ed25519'])) algorithm!: 'Ed25519';
  @ResponseField(schema.hash(), '32 bytes, in hex.') publicKey!: string;
  @ResponseField(schema.hash(), 'The SHA-256 of those bytes, as `pitboss verify` prints it.')
  fingerprint!: string;
  @ResponseField(schema.time()) createdAt!: string;
  @ResponseField(schema.optional(schema.object(SigningKeyEndDto)), 'Absent for the key that signs now.')
  retired?: SigningKeyEndDto;
}

export const SigningKeyPage = PageOf(SigningKeyDto, 'SigningKeyPage');

export class SignatureDto {
  @ResponseField(
    schema.text(SIGNATURE_EXAMPLE),
    'Ed25519, in hex, over the SHA-256 of a zero byte and the canonical JSON.',
  )
  signature!: string;

  @ResponseField(schema.hash(), 'Believe it only if it is among the signing keys that you kept.')
  publicKey!: string;
}

@ApiSchema({ name: 'Checkpoint' })
export class CheckpointDto implements Checkpoint {
  @ResponseField(schema.choice(['checkpoint'])) type!: 'checkpoint';
  @ResponseField(schema.whole(1)) formatVersion!: number;
  @ResponseField(schema.id('opr')) operatorId!: string;
  @ResponseField(schema.id('sig')) signingKeyId!: string;
  @ResponseField(schema.time(), 'When it was signed.') at!: string;
  @ResponseField(schema.whole(4096), 'How many records it covers, from index 0.') size!: number;
  @ResponseField(schema.hash(), 'Their Merkle tree hash (RFC 9162).') rootHash!: string;
}

@ApiSchema({ name: 'SignedCheckpoint' })
export class SignedCheckpointDto extends SignatureDto implements SignedCheckpoint {
  @ResponseField(schema.object(CheckpointDto)) checkpoint!: CheckpointDto;
}

@ApiSchema({ name: 'ConsistencyProof' })
export class ConsistencyProofDto implements ConsistencyProof {
  @ResponseField(schema.whole(120)) from!: number;
  @ResponseField(schema.whole(4096)) to!: number;
  @ResponseField(schema.listOf(schema.hash()), 'As in RFC 9162. Empty if `from` is 0 or equals `to`.')
  path!: string[];
}
