import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../access/call';
import { KEY_ROLES } from '../access/credential';
import { Operation } from '../access/operation';
import { FeedPage, FeedQuery } from './feed.dto';
import { FeedService } from './feed.service';

@ApiTags('Feed')
@Controller('v1/events')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  @Operation({
    id: 'listFeedEvents',
    summary: 'Read the feed of events',
    description:
      'It holds all that was committed before the request. Asking again with `after` set to `nextAfter` never misses or repeats an event.',
    roles: KEY_ROLES,
    answers: [{ status: 200, about: 'The next events.', type: FeedPage }],
    problems: ['cursor_lost', 'internal_error'],
    ownTurns: true,
  })
  @Get()
  list(@Caller() call: Call, @Query() query: FeedQuery): Promise<FeedPage> {
    return this.feed.page(call, query);
  }
}
