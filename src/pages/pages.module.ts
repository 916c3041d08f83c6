import fastifyStatic from '@fastify/static';
import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { join } from 'node:path';
import { AccessModule } from '../access/access.module';
import { KeysModule } from '../keys/keys.module';
import { LobbyModule } from '../lobby/lobby.module';
import { TablesModule } from '../tables/tables.module';
import { Demo } from './demo';
import { DemoController } from './demo.controller';
import { Framing } from './framing';
import { PAGES_FOLDER, PagesController } from './pages.controller';

@Module({
  imports: [AccessModule, KeysModule, TablesModule, LobbyModule],
  controllers: [PagesController, DemoController],
  providers: [Demo, Framing],
})
export class PagesModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost<FastifyAdapter>) {}

  onModuleInit(): void {
    // Not awaited: that would fix every route before Nest has set its error handler, and bad JSON would get no problem.
    void this.host.httpAdapter.getInstance().register(fastifyStatic, {
      root: join(PAGES_FOLDER, 'assets'),
      prefix: '/assets/',
      // One route for each file that was built, so that no path from a request reaches the disk.
      wildcard: false,
      index: false,
      decorateReply: false,
      // A file's name holds its hash.
      immutable: true,
      maxAge: '1y',
    });
  }
}
