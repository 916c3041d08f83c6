import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE, KEY_ROLES, type KeyCredential, type TokenCredential } from '../access/credential';
import { Operation } from '../access/operation';
import { WALLET_PROBLEMS } from '../funding/wallet-client';
import { Enquiries } from '../games/funding/enquiry';
import { Idempotency } from '../platform/idempotency/idempotency';
import type { Page } from '../platform/paging';
import type { ProblemCode } from '../platform/problems/problem';
import { NewSessionDto, OpenedSessionDto, SessionDto, SessionPage, SessionQuery } from './session.dto';
import { SessionsService } from './sessions.service';

/** What any route that opens a session may answer. */
export const SEATING_PROBLEMS: ProblemCode[] = [
  'not_found',
  'player_already_seated',
  'player_blocked',
  'player_erased',
  'player_excluded',
  'table_closed',
  'table_full',
];

@ApiTags('Sessions')
@Controller('v1/sessions')
export class SessionsController {
  constructor(
    private readonly sessions: SessionsService,
    private readonly enquiries: Enquiries,
    private readonly idempotency: Idempotency,
  ) {}

  @Operation({
    id: 'openSession',
    summary: 'Seat a player at a table, or renew their tokens',
    roles: ['admin', 'operator'],
    answers: [
      { status: 201, about: 'The new session, with its tokens.', type: OpenedSessionDto },
      {
        status: 200,
        about: 'The session that the player already has here, with new tokens. The old ones stop.',
        type: OpenedSessionDto,
      },
    ],
    problems: [...SEATING_PROBLEMS, 'box_taken', ...WALLET_PROBLEMS],
    ownTurns: true,
  })
  @Post()
  open(@Caller() call: Call<KeyCredential>, @Body() body: NewSessionDto): Promise<OpenedSessionDto> {
    return this.enquiries.run(call.party, (enquiry) =>
      this.idempotency.once(call, body, (tx) => this.sessions.open(tx, call.credential, body, enquiry)),
    );
  }

  @Operation({
    id: 'listSessions',
    summary: 'List sessions',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'Sessions, newest first.', type: SessionPage }],
  })
  @Get()
  list(@Caller() call: Call, @Query() query: SessionQuery): Promise<Page<SessionDto>> {
    return this.sessions.list(call.operatorId, query);
  }

  @Operation({
    id: 'getSession',
    summary: 'Read a session',
    roles: ANY_ROLE,
    answers: [{ status: 200, about: 'The session. A token reads only its own.', type: SessionDto }],
  })
  @Get(':id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<SessionDto> {
    return this.sessions.get(call.credential, id);
  }

  @Operation({
    id: 'acknowledgeRealityCheck',
    summary: 'Say that the player has seen their time and net result',
    description: 'The interval starts again, also if the check was not yet due.',
    roles: ['player'],
    answers: [{ status: 201, about: 'The session, with its next `realityCheckAt`.', type: SessionDto }],
    problems: ['session_ended', 'player_erased'],
  })
  @Post(':id/reality-checks')
  acknowledge(@Caller() call: Call<TokenCredential>, @Param('id') id: string): Promise<SessionDto> {
    return this.idempotency.once(call, {}, (tx) => this.sessions.noteRealityCheck(tx, call.credential, id));
  }

  @Operation({
    id: 'askBalance',
    summary: "Ask the operator's wallet for the balance, as after a deposit",
    description: 'At a table that Pitboss funds the balance is always true, and this only reads the session.',
    roles: ['admin', 'operator', 'player'],
    answers: [{ status: 200, about: 'The session.', type: SessionDto }],
    problems: ['session_ended', ...WALLET_PROBLEMS],
    ownTurns: true,
  })
  @Post(':id/balance')
  askBalance(@Caller() call: Call, @Param('id') id: string): Promise<SessionDto> {
    return this.enquiries.run(call.party, (enquiry) =>
      this.idempotency.once(call, {}, (tx) => this.sessions.askBalance(tx, call.credential, id, enquiry)),
    );
  }

  @Operation({
    id: 'endSession',
    summary: 'Leave the table',
    description: 'Its token goes on reading for a day. An idle session ends by itself.',
    roles: ['admin', 'operator', 'player'],
    answers: [{ status: 204, about: 'The session has ended.' }],
    problems: ['round_in_progress'],
  })
  @Delete(':id')
  end(@Caller() call: Call, @Param('id') id: string): Promise<void> {
    return this.idempotency.once(call, {}, (tx) => this.sessions.end(tx, call.credential, id));
  }
}
