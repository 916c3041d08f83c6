import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import type { KeyCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { clientAddress } from '../platform/http/client-address';
import { Idempotency } from '../platform/idempotency/idempotency';
import { SEATING_PROBLEMS } from '../sessions/sessions.controller';
import { GuestSessionDto, NewGuestDto } from './guest.dto';
import { GuestsService } from './guests.service';

@ApiTags('Lobby')
@Controller('v1/guests')
export class GuestsController {
  constructor(
    private readonly guests: GuestsService,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'seatGuest',
    summary: 'Seat a guest, with play money',
    description:
      "A guest who cannot meet the table's minimum and has no open bet is raised to the currency's `guestBalance`. Their session at another table is ended, unless it has an open bet.",
    roles: ['publishable'],
    answers: [
      { status: 201, about: "The session, with its tokens and the guest's secret.", type: GuestSessionDto },
    ],
    problems: [...SEATING_PROBLEMS, 'limit_reached'],
  })
  @Post()
  seat(@Caller() call: Call<KeyCredential>, @Body() body: NewGuestDto): Promise<GuestSessionDto> {
    const address = clientAddress(call.reply.request);
    return this.idempotency.once(call, body, (tx) => this.guests.seat(tx, call.credential, body, address));
  }
}
