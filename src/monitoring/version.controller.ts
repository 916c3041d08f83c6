import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../access/operation';
import { ENGINE_VERSIONS, VERSIONS } from '../core/formats/versions';
import { VERSION } from '../platform/version';
import { ProgramCheck } from './program-check';
import { ProgramCheckDto, VersionDto } from './version.dto';

@ApiTags('Monitoring')
@Controller('v1')
export class VersionController {
  constructor(private readonly program: ProgramCheck) {}

  @Operation({
    id: 'getVersion',
    summary: "Tell the program's version and digest",
    description: 'It is that of the instance which answers, as of its last check.',
    roles: 'public',
    answers: [{ status: 200, about: 'The version.', type: VersionDto }],
  })
  @Get('version')
  async version(): Promise<VersionDto> {
    const { digest, intact, checkedAt } = await this.program.latest();
    const versions = { engineVersions: ENGINE_VERSIONS, formatVersions: VERSIONS };
    return { version: VERSION, digest, intact, checkedAt, ...versions };
  }

  @Operation({
    id: 'checkProgram',
    summary: "Check the program's files now",
    description: 'Each instance also checks its own at its start, and daily.',
    roles: ['admin', 'auditor'],
    ownTurns: true,
    answers: [{ status: 200, about: 'What the instance that answers has found.', type: ProgramCheckDto }],
  })
  @Get('audit/program')
  check(): Promise<ProgramCheckDto> {
    return this.program.check();
  }
}
