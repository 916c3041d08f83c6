import { randomBytes } from 'node:crypto';
import { Body, Controller, Get, HttpCode, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { SEATINGS, type Seating } from '../core/engine/events';
import { Field } from '../platform/input/field';
import { choice, matching } from '../platform/input/kinds';
import type { OpenedSessionDto } from '../sessions/session.dto';
import { Demo } from './demo';
import { Public } from './public';

class GuestDto {
  @Field(choice(SEATINGS), { about: 'Which of the two tables.' })
  seating!: Seating;

  @Field(matching(/^[0-9a-f]{32}$/, '32 random hex digits'), { about: 'Brings the same guest back.' })
  guestSecret!: string;
}

@ApiExcludeController()
@Controller('play/demo')
export class DemoController {
  constructor(private readonly demo: Demo) {}

  @Public()
  @Get()
  privateDemo(@Res() reply: FastifyReply): Promise<void> {
    return this.showToSeat('private', '../play', reply);
  }

  @Public()
  @Get('shared')
  sharedDemo(@Res() reply: FastifyReply): Promise<void> {
    return this.showToSeat('shared', '../../play', reply);
  }

  @Public()
  @Post()
  @HttpCode(200)
  seat(@Body() { seating, guestSecret }: GuestDto): Promise<OpenedSessionDto> {
    return this.demo.seatGuest(seating, guestSecret);
  }

  /**
   * A browser goes to the page, which knows its guest and can explain a refusal. A program gets a new guest, whose
   * token is in the fragment of the address. `page` is relative, to hold under a path prefix.
   */
  private async showToSeat(seating: Seating, page: string, reply: FastifyReply): Promise<void> {
    let fragment = `demo=${seating}`;
    if (!reply.request.headers.accept?.includes('text/html')) {
      const { id, token } = await this.demo.seatGuest(seating, randomBytes(16).toString('hex'));
      fragment = `session=${id}&token=${token}`;
    }
    void reply.redirect(`${page}#${fragment}`, 303);
  }
}
