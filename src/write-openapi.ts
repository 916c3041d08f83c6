import 'reflect-metadata';
import { writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { apiDocument } from './api-document';
import { AppModule } from './app.module';
import type { Platform } from './platform/platform.module';

/** Writes the OpenAPI document to a file. A preview makes no service, so it needs no database. */
async function writeOpenApi(path: string): Promise<void> {
  const app = await NestFactory.create(AppModule.on({} as Platform), new FastifyAdapter(), {
    preview: true,
    logger: ['error'],
  });
  writeFileSync(path, `${JSON.stringify(apiDocument(app), null, 2)}\n`);
}

void writeOpenApi(process.argv[2] ?? 'openapi.json');
