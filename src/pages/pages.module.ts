import fastifyStatic from '@fastify/static';
import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { join } from 'node:path';
import { KeysModule } from '../keys/keys.module';
import { PlayersModule } from '../players/players.module';
import { SessionsModule } from '../sessions/sessions.module';
import { TablesModule } from '../tables/tables.module';
import { WalletsModule } from '../wallets/wallets.module';
import { Demo } from './demo';
import { DemoController } from './demo.controller';
import { PAGES_FOLDER, PagesController } from './pages.controller';

@Module({
  imports: [KeysModule, TablesModule, PlayersModule, WalletsModule, SessionsModule],
  controllers: [PagesController, DemoController],
  providers: [Demo],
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
