import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExtraModels, ApiHeader, ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import {
  BalanceChangedDto,
  SeatsChangedDto,
  SessionEndedDto,
  SnapshotDto,
  StreamQuery,
  TableChangedDto,
} from './stream.dto';
import { MESSAGE } from './stream.schemas';
import { StreamsService } from './streams.service';

const CHANGES = [SeatsChangedDto, TableChangedDto, BalanceChangedDto, SessionEndedDto];

const MESSAGES = {
  // Generators read the schema of an event stream as that of its messages. The first release had only `x-messages`.
  schema: { ...MESSAGE, 'x-messages': MESSAGE },
  example: { type: 'snapshot', seats: [], round: null },
};

@ApiTags('Play')
@ApiExtraModels(SnapshotDto, ...CHANGES)
@Controller('v1/sessions')
export class StreamsController {
  constructor(private readonly streams: StreamsService) {}

  @Operation({
    id: 'streamSession',
    summary: "Follow a session's game, live",
    description:
      'A `snapshot`, then every log event and `seats_changed`, in order. Resumed, it goes on with no gap, repeat or snapshot. If the database loses commits, a new `snapshot` replaces all that was told. `table_changed` and `balance_changed` come within about 2 seconds, and may come again after a resumption. It ends with `session_ended`, or when its token stops.',
    roles: ANY_ROLE,
    streamToken: true,
    answers: [
      {
        status: 200,
        about:
          "Server-sent events. The schema is that of one message's `data`, whose `type` is also the message's `event`.",
        content: { 'text/event-stream': MESSAGES },
      },
    ],
    problems: ['session_ended'],
  })
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Resumes after this message.' })
  @Get(':id/stream')
  stream(@Caller() call: Call, @Param('id') id: string, @Query() query: StreamQuery): Promise<void> {
    const header = call.reply.request.headers['last-event-id'];
    return this.streams.open(call, id, typeof header === 'string' && header ? header : query.lastEventId);
  }
}
