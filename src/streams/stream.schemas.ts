import { EVENTS } from '../core/engine/events';
import { refTo } from '../core/shapes';
import { oneByType, schemaNames } from '../platform/openapi/union-schemas';

export const MESSAGE = refTo('StreamMessage');

export const STREAM_SCHEMAS = {
  StreamMessage: {
    description: "The `data` of a message of a session's stream. Skip a `type` that you do not know.",
    // One flat union, since generators do not follow a discriminator into another.
    ...oneByType({
      snapshot: 'Snapshot',
      seats_changed: 'SeatsChanged',
      table_changed: 'TableChanged',
      balance_changed: 'BalanceChanged',
      session_ended: 'SessionEnded',
      ...schemaNames(EVENTS, 'Event'),
    }),
  },
};
