import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { apiDocument } from './api-document';
import { AppModule } from './app.module';
import { OperatorsService, type NewOperator } from './keys/operators.service';
import type { Config } from './platform/config';
import { createAdapter } from './platform/http/adapter';
import { addHooks } from './platform/http/hooks';
import { InputPipe } from './platform/input/input.pipe';
import { Log } from './platform/log';
import { addReferencePage } from './platform/openapi/reference-page';
import { openPlatform, type Platform } from './platform/platform.module';
import { ProblemFilter } from './platform/problems/problem.filter';
import { SCHEMA } from './schema';

/** The service, ready to listen. `onFirstOperator` is called if the database was empty. */
export async function createApp(
  config: Config,
  onFirstOperator?: (operator: NewOperator) => void,
): Promise<NestFastifyApplication> {
  const platform = await openPlatform(config, SCHEMA);
  try {
    const app = await assemble(platform);
    const first = await app.get(OperatorsService).createFirst(config.adminKey);
    if (first) onFirstOperator?.(first);
    await app.init();
    await app.getHttpAdapter().getInstance().ready();
    return app;
  } catch (error) {
    await platform.database.close();
    throw error;
  }
}

/** Lends the services to a command, with no port open and no background task running. */
export async function withServices<Result>(
  config: Config,
  work: (app: NestFastifyApplication) => Promise<Result>,
): Promise<Result> {
  const platform = await openPlatform(config, SCHEMA, new Log('silent'));
  try {
    return await work(await assemble(platform));
  } finally {
    await platform.database.close();
  }
}

async function assemble(platform: Platform): Promise<NestFastifyApplication> {
  const problems = new ProblemFilter(platform.log);
  const adapter = createAdapter(platform.config, problems);
  const options = { logger: false, bodyParser: false, abortOnError: false } as const;
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.on(platform), adapter, options);
  app.useGlobalFilters(problems).useGlobalPipes(new InputPipe());
  await addHooks(app);
  addReferencePage(app, () => apiDocument(app));
  return app;
}
