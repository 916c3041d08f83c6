import { Controller, Get } from '@nestjs/common';
import { ApiSchema, ApiTags } from '@nestjs/swagger';
import { Database } from '../platform/database/database';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { Problem } from '../platform/problems/problem';
import { Operation } from '../access/operation';

const READY_WITHIN_MS = 2000;

@ApiSchema({ name: 'Health' })
class HealthDto {
  @ResponseField(schema.choice(['ok'])) status!: 'ok';
}

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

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
    answers: [{ status: 200, about: 'The database answers.', type: HealthDto }],
    problems: ['unavailable'],
  })
  @Get('ready')
  async ready(): Promise<HealthDto> {
    const [server] = await this.database.read(
      (connection) => connection.query<{ transaction_read_only: string }>('SHOW transaction_read_only'),
      READY_WITHIN_MS,
    );
    if (server?.transaction_read_only !== 'off')
      throw new Problem('unavailable', 'The database takes no writes. Point DATABASE_URL at the primary.');
    return { status: 'ok' };
  }
}
