import { ApiSchema } from '@nestjs/swagger';
import { ResponseField, schema } from '../platform/openapi/response-field';

export const MOST_FILES = 20;

class DigestDto {
  @ResponseField(schema.hash(), "The SHA-256 of the list of the program's files, as they were at the check.")
  digest!: string;
  @ResponseField(schema.flag(true), 'Whether they were those that the build wrote.') intact!: boolean;
  @ResponseField(schema.time()) checkedAt!: string;
}

@ApiSchema({ name: 'Version' })
export class VersionDto extends DigestDto {
  @ResponseField(schema.text('1.0.0')) version!: string;
  @ResponseField(schema.listOf(schema.whole(1)), 'The engines whose rounds it plays and replays.')
  engineVersions!: number[];
  @ResponseField(schema.listOf(schema.whole(1)), 'The formats of records that it reads.')
  formatVersions!: number[];
}

@ApiSchema({ name: 'ProgramCheck' })
export class ProgramCheckDto extends DigestDto {
  @ResponseField(schema.orNull(schema.hash()), "The digest by the build's manifest. Null if that is missing.")
  builtDigest!: string | null;
  @ResponseField(
    { ...schema.listOf(schema.text('dist/src/app.js')), example: [] },
    `The first ${MOST_FILES} that were changed, added or removed.`,
  )
  files!: string[];
}
