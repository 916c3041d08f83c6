import { card, decisionId, EVENTS, STAMP } from '../core/engine/events';
import { refTo } from '../core/shapes';
import { unionSchemas } from '../platform/openapi/union-schemas';

export const CARD = card.schema;
export const DECISION_ID = decisionId.schema;
export const EVENT = refTo('RoundEvent');
export const ACTION_EVENT = refTo('ActionTakenEvent');

export const EVENT_SCHEMAS = unionSchemas(EVENTS, {
  name: 'RoundEvent',
  suffix: 'Event',
  common: STAMP,
  description: "An entry in a round's log; the same for every viewer. Skip a `type` that you do not know.",
});
