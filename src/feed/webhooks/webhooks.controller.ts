import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, Caller } from '../../access/call';
import type { KeyCredential } from '../../access/credential';
import { Operation } from '../../access/operation';
import { refTo } from '../../core/shapes';
import { SignedCalls } from '../../platform/openapi/signed-calls';
import { PageQuery, type Page } from '../../platform/paging';
import { WebhookTester } from './webhook-tester';
import {
  ChangedWebhookDto,
  CreatedWebhookDto,
  NewRedeliveryDto,
  NewWebhookDto,
  WebhookChangesDto,
  WebhookDto,
  WebhookPage,
  WebhookTestDto,
} from './webhook.dto';
import { WebhooksService } from './webhooks.service';

@ApiTags('Feed')
@Controller('v1/webhooks')
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly tester: WebhookTester,
  ) {}

  @Operation({
    id: 'createWebhook',
    summary: 'Create a webhook',
    description: 'Each event from now on is posted to it at least once, in no promised order.',
    roles: ['admin'],
    answers: [{ status: 201, about: 'The webhook, with its secret.', type: CreatedWebhookDto }],
    problems: ['too_many_webhooks'],
    ownTurns: true,
  })
  @SignedCalls({
    id: 'receiveWebhookEvent',
    summary: 'An event, as Pitboss posts it',
    description: "`webhook-id` is the event's `id`. Answer within 10 seconds, with at most 64 KB.",
    body: refTo('WebhookEvent'),
    answers: {
      '2XX': { about: 'The event is delivered.' },
      '4XX': { about: 'As after any other outcome, the event is tried again for three days.' },
    },
  })
  @Post()
  create(@Caller() call: Call<KeyCredential>, @Body() body: NewWebhookDto): Promise<CreatedWebhookDto> {
    return this.webhooks.create(call, body);
  }

  @Operation({
    id: 'listWebhooks',
    summary: 'List webhooks',
    roles: ['admin'],
    answers: [{ status: 200, about: 'Webhooks without their secrets, newest first.', type: WebhookPage }],
  })
  @Get()
  list(@Caller() call: Call, @Query() query: PageQuery): Promise<Page<WebhookDto>> {
    return this.webhooks.list(call.operatorId, query);
  }

  @Operation({
    id: 'getWebhook',
    summary: 'Read a webhook',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The webhook, with its lag and its last error.', type: WebhookDto }],
  })
  @Get(':id')
  get(@Caller() call: Call, @Param('id') id: string): Promise<WebhookDto> {
    return this.webhooks.get(call.operatorId, id);
  }

  @Operation({
    id: 'changeWebhook',
    summary: 'Change or pause a webhook, or rotate its secret',
    description: 'Events that have failed are then tried again at once.',
    roles: ['admin'],
    answers: [{ status: 200, about: 'The webhook as it is now.', type: ChangedWebhookDto }],
    ownTurns: true,
  })
  @Patch(':id')
  change(
    @Caller() call: Call<KeyCredential>,
    @Param('id') id: string,
    @Body() body: WebhookChangesDto,
  ): Promise<ChangedWebhookDto> {
    return this.webhooks.change(call, id, body);
  }

  @Operation({
    id: 'deleteWebhook',
    summary: 'Delete a webhook',
    roles: ['admin'],
    answers: [{ status: 204, about: 'It is gone. Calls that have begun may still arrive.' }],
    ownTurns: true,
  })
  @Delete(':id')
  remove(@Caller() call: Call<KeyCredential>, @Param('id') id: string): Promise<void> {
    return this.webhooks.remove(call, id);
  }

  @Operation({
    id: 'testWebhook',
    summary: 'Send a test event',
    description: 'Posts one signed `webhook.test`, and waits for the answer. It is not retried.',
    roles: ['admin'],
    answers: [{ status: 200, about: 'How the call went, also if it failed.', type: WebhookTestDto }],
    ownTurns: true,
  })
  @Post(':id/test')
  test(@Caller() call: Call, @Param('id') id: string): Promise<WebhookTestDto> {
    return this.tester.test(call, id);
  }

  @Operation({
    id: 'redeliverEvents',
    summary: 'Send a period again',
    description:
      'The events keep their ids, and new ones do not wait for them. The period may be older than the webhook.',
    roles: ['admin'],
    answers: [
      {
        status: 201,
        about: 'The webhook. Its `redelivery` is null again once all is sent.',
        type: WebhookDto,
      },
    ],
    ownTurns: true,
  })
  @Post(':id/redeliveries')
  redeliver(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() body: NewRedeliveryDto,
  ): Promise<WebhookDto> {
    return this.webhooks.redeliver(call, id, body);
  }
}
