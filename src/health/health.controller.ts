import { Controller, Get } from '@nestjs/common';
import { ApiSchema, ApiTags } from '@nestjs/swagger';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { Operation } from '../access/operation';
import { Readiness } from './readiness';

@ApiSchema({ name: 'Health' })
class HealthDto {
  @ResponseField(schema.choice(['ok'])) status!: 'ok';
}

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Operation({
    id: 'getLiveness',
    summary: 'Tell whether the process runs',
    roles: 'public',
    answers: [{ status: 200, about: 'It runs, with or without its database.', type: HealthDto }],
  })
  @Get('live')
  live(): HealthDto {
    return { status: 'ok' };
  }

  @Operation({
    id: 'getReadiness',
    summary: 'Tell whether requests can be served',
    roles: 'public',
    answers: [{ status: 200, about: 'A move could be committed now.', type: HealthDto }],
    problems: ['unavailable'],
  })
  @Get('ready')
  async ready(): Promise<HealthDto> {
    await this.readiness.check();
    return { status: 'ok' };
  }
}
