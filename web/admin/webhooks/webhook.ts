import type { Item } from 'pitboss/client';

export type Webhook = Item<'/v1/webhooks'>;

/** A receiver that restarts is behind for less than this. */
const BEHIND_SECONDS = 60;

export const isBehind = ({ lagSeconds }: Webhook) => lagSeconds >= BEHIND_SECONDS;
