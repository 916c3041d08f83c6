import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import { PageQuery, type Page } from '../platform/paging';
import { AUDITORS } from './auditors';
import { Downloads } from './downloads';
import {
  ConsistencyProofDto,
  ConsistencyQuery,
  ExportQuery,
  SignedCheckpointDto,
  SigningKeyDto,
  SigningKeyPage,
} from './log.dto';
import { LogService } from './log.service';

const NDJSON = 'application/x-ndjson';
const EXPORT_EXAMPLE = [
  '{"index":0,"record":{"type":"key_changed",…},"signature":"5be1…","publicKey":"9f2c…"}',
  '{"checkpoint":{"type":"checkpoint","size":1,…},"signature":"07ad…","publicKey":"9f2c…","from":0,"subtreesBefore":[]}',
].join('\n');

@ApiTags('Audit')
@Controller('v1/audit')
export class LogController {
  constructor(
    private readonly log: LogService,
    private readonly downloads: Downloads,
  ) {}

  @Operation({
    id: 'listSigningKeys',
    summary: 'List the public keys that sign records',
    description:
      'Save the answer, and give it to `pitboss verify --keys`. Save it again once you have confirmed a rotation.',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'Every key that has signed, newest first.', type: SigningKeyPage }],
  })
  @Get('signing-keys')
  signingKeys(@Caller() call: Call, @Query() query: PageQuery): Promise<Page<SigningKeyDto>> {
    return this.log.signingKeys(call.operatorId, query);
  }

  @Operation({
    id: 'getCheckpoint',
    summary: 'Get the signed head of the log',
    description:
      'Keep it away from the server: `pitboss verify --checkpoint` then catches a history that was rewritten, even with the real key.',
    roles: AUDITORS,
    answers: [
      {
        status: 200,
        about: 'It covers all that had finished when the request came.',
        type: SignedCheckpointDto,
      },
    ],
  })
  @Get('checkpoint')
  checkpoint(@Caller() call: Call): Promise<SignedCheckpointDto> {
    return this.log.checkpoint(call.operatorId);
  }

  @Operation({
    id: 'getConsistencyProof',
    summary: 'Prove that one size of the log extends another',
    roles: AUDITORS,
    answers: [
      { status: 200, about: 'The proof, for `pitboss verify --consistency`.', type: ConsistencyProofDto },
    ],
  })
  @Get('consistency')
  consistency(@Caller() call: Call, @Query() query: ConsistencyQuery): Promise<ConsistencyProofDto> {
    return this.log.consistency(call.operatorId, query);
  }

  @Operation({
    id: 'exportLog',
    summary: 'Download the log, or a range of it by index or by date',
    description:
      '`pitboss verify` checks the file offline. One that lacks its last line, the checkpoint, was cut off.',
    roles: AUDITORS,
    ownTurns: true,
    answers: [
      {
        status: 200,
        about: 'One signed record a line, then a checkpoint.',
        content: { [NDJSON]: { schema: { type: 'string' }, example: EXPORT_EXAMPLE } },
      },
    ],
  })
  @Get('export')
  export(@Caller() call: Call, @Query() query: ExportQuery): Promise<StreamableFile> {
    return this.downloads.start(
      call,
      this.log.export(call.operatorId, query),
      NDJSON,
      'pitboss-export.ndjson',
    );
  }
}
