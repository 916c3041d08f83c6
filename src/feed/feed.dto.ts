import { ApiSchema } from '@nestjs/swagger';
import { refTo } from '../core/shapes';
import { Field, type Kind } from '../platform/input/field';
import { choice, commaListOf, matching, time, whole } from '../platform/input/kinds';
import { ResponseField, schema } from '../platform/openapi/response-field';
import { CURSOR_FORM } from './cursors';
import { EXAMPLE_ID, FEED_TYPES, type FeedEvent, type FeedType } from './feed-events';

export const LATEST = 'latest';

/** In a query, none means all. */
export function feedTypes(): Kind {
  const list = commaListOf(choice(FEED_TYPES), 20);
  return {
    schema: { ...list.schema, minItems: 1 },
    normalise: list.normalise,
    validate: (value) =>
      Array.isArray(value) && value.length === 0 ? 'must name at least one type' : list.validate(value),
  };
}

function cursor(): Kind {
  const form = new RegExp(`${CURSOR_FORM.source}|^${LATEST}$`);
  return {
    ...matching(form, `the nextAfter of an earlier answer, an event's id, or ${LATEST}`),
    normalise: (value) => (typeof value === 'string' ? value.trim() || undefined : value),
  };
}

export class FeedQuery {
  @Field(cursor(), {
    about:
      "The last `nextAfter`, or an event's `id`. Without it the feed starts at its beginning, and with `latest` at its end.",
    optional: true,
  })
  after?: string;

  @Field(feedTypes(), { about: 'Only these types. Commas between them will do.', optional: true })
  types?: FeedType[];

  @Field(time(), { about: 'Only events from this time on.', optional: true })
  since?: Date;

  @Field(whole(1, 100), { about: 'The most events to return.', optional: true, default: 25 })
  limit: number = 25;
}

@ApiSchema({ name: 'FeedPage' })
export class FeedPage {
  @ResponseField(schema.listOf(refTo('FeedEvent')), 'Oldest first. Empty only when you have caught up.')
  data!: FeedEvent[];
  @ResponseField(schema.text(EXAMPLE_ID), 'Send it as `after` next time.') nextAfter!: string;
}
