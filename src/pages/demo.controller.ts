import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Authenticator } from '../access/authenticator';
import type { Seating } from '../core/engine/events';
import { GuestsService } from '../lobby/guests.service';
import { Database } from '../platform/database/database';
import { clientAddress } from '../platform/http/client-address';
import { Problem } from '../platform/problems/problem';
import { Demo, type GuestLink } from './demo';
import { Public } from './public';

/** The demo's two short links. Their targets are relative, to hold under a path prefix. */
@ApiExcludeController()
@Controller('play/demo')
export class DemoController {
  constructor(
    private readonly demo: Demo,
    private readonly database: Database,
    private readonly authenticator: Authenticator,
    private readonly guests: GuestsService,
  ) {}

  @Public()
  @Get()
  privateDemo(@Res() reply: FastifyReply): Promise<void> {
    return this.sendOn('private', '../play', reply);
  }

  @Public()
  @Get('shared')
  sharedDemo(@Res() reply: FastifyReply): Promise<void> {
    return this.sendOn('shared', '../../play', reply);
  }

  /** A browser gets a link for guests, since the page knows its guest and can explain a refusal. */
  private async sendOn(seating: Seating, page: string, reply: FastifyReply): Promise<void> {
    const { request } = reply;
    const link = this.demo.linkTo(seating);
    const fragment = request.headers.accept?.includes('text/html')
      ? `key=${link?.secret ?? ''}&table=${link?.tableId ?? ''}`
      : await this.seatProgram(link, clientAddress(request));
    void reply.redirect(`${page}#${fragment}`, 303);
  }

  /** A program runs no page, and reads a new guest's token from the address. */
  private async seatProgram(link: GuestLink | undefined, address: string): Promise<string> {
    const key = link && (await this.authenticator.key(link.secret));
    if (!link || !key) throw Problem.notFound('demo');
    const { id, token } = await this.database.transaction((tx) =>
      this.guests.seat(tx, key, { tableId: link.tableId }, address),
    );
    return `session=${id}&token=${token}`;
  }
}
