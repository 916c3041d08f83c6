import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExtraModels, ApiHeader, ApiTags, getSchemaPath } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { ANY_ROLE } from '../access/credential';
import { Operation } from '../access/operation';
import { EVENT } from '../rounds/event.schemas';
import { SeatsChangedDto, SnapshotDto, StreamQuery } from './stream.dto';
import { StreamsService } from './streams.service';

const MESSAGES = {
  schema: {
    type: 'string',
    description:
      "Server-sent events. Each message's `event` is the `type` of its `data`, which is one of `x-messages`.",
    'x-messages': {
      oneOf: [{ $ref: getSchemaPath(SnapshotDto) }, EVENT, { $ref: getSchemaPath(SeatsChangedDto) }],
    },
  },
  example: 'id: 2-0\nevent: snapshot\ndata: {"type":"snapshot","seats":[],"round":null}\n\n',
};

@ApiTags('Play')
@ApiExtraModels(SnapshotDto, SeatsChangedDto)
@Controller('v1/sessions')
export class StreamsController {
  constructor(private readonly streams: StreamsService) {}

  @Operation({
    id: 'streamSession',
    summary: "Follow a session's game, live",
    description:
      'A `snapshot`, then every log event and `seats_changed`, in order. Resumed, it goes on with no gap, repeat or snapshot. If the database loses commits, a new `snapshot` replaces all that was told. It ends when the session does, or its token stops.',
    roles: ANY_ROLE,
    streamToken: true,
    answers: [{ status: 200, about: 'The stream.', content: { 'text/event-stream': MESSAGES } }],
    problems: ['session_ended'],
  })
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Resumes after this message.' })
  @Get(':id/stream')
  stream(@Caller() call: Call, @Param('id') id: string, @Query() query: StreamQuery): Promise<void> {
    const header = call.reply.request.headers['last-event-id'];
    return this.streams.open(call, id, typeof header === 'string' && header ? header : query.lastEventId);
  }
}
