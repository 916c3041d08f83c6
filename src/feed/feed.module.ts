import { Module } from '@nestjs/common';
import { RecordsModule } from '../records/records.module';
import { FeedController } from './feed.controller';
import { FeedService } from './feed.service';
import { WebhookClient } from './webhooks/webhook-client';
import { Dispatcher } from './webhooks/dispatcher';
import { WebhookTester } from './webhooks/webhook-tester';
import { WebhooksController } from './webhooks/webhooks.controller';
import { WebhooksService } from './webhooks/webhooks.service';

@Module({
  imports: [RecordsModule],
  controllers: [FeedController, WebhooksController],
  providers: [FeedService, WebhooksService, WebhookTester, WebhookClient, Dispatcher],
})
export class FeedModule {}
