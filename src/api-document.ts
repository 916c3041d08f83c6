import type { INestApplication } from '@nestjs/common';
import type { OpenAPIObject } from '@nestjs/swagger';
import { RECORD_SCHEMAS } from './audit/record.schemas';
import { FEED_SCHEMAS } from './feed/feed-events';
import { buildDocument } from './platform/openapi/document';
import { EVENT_SCHEMAS } from './rounds/event.schemas';
import { STREAM_SCHEMAS } from './streams/stream.schemas';

const TAGS = {
  Play: "A player's bets, actions and live stream, with a session token.",
  Sessions: 'A player at a table, and the token that plays for them.',
  Lobby: 'Links that open a game, and guests with play money.',
  Rounds: 'Rounds, their logs and their shoes.',
  Players: 'The people who play.',
  Wallets: 'Deposits, withdrawals, balances and the ledger.',
  Funding: "The operator's own wallet, and the calls that Pitboss makes to it.",
  Tables: 'Limits, rules, presets and currencies.',
  Odds: 'What a set of rules earns, in theory and in fact.',
  Feed: 'What happens at an operator, to poll or as webhooks.',
  Audit: 'Replays, receipts, the signed log and the books.',
  Operator: 'What an operator sets for all its tables.',
  Keys: "The credentials of an operator's staff, servers and auditors.",
  Monitoring: "The program's version and digest, and events that an admin should know of.",
  Health: 'For load balancers and orchestrators.',
};

export function apiDocument(app: INestApplication): OpenAPIObject {
  return buildDocument(app, {
    tags: TAGS,
    schemas: { ...EVENT_SCHEMAS, ...RECORD_SCHEMAS, ...STREAM_SCHEMAS, ...FEED_SCHEMAS },
  });
}
