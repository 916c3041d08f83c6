import type { Item, Output, Pitboss } from 'pitboss/client';
import { dateAndTime } from '../../shared/times';
import { daysAgo } from '../parts/days';
import { counted } from '../parts/values';

export type Figures = Item<'/v1/reports/players'>;

/** The overview, the list and a player's page all look this far back, so that they agree. */
export const FLAG_DAYS = 30;

export const FLAG_WORDS: Record<Figures['flags'][number], string> = {
  counter: 'may count cards',
  bot: 'may be a bot',
};

export function readFlagged(api: Pitboss, page: { limit: number; cursor?: string }) {
  return api.get('/v1/reports/players', { query: { ...page, flagged: true, from: daysAgo(api, FLAG_DAYS) } });
}

/** What a report lacks, if anything. Without this, no flag would look like no cause for one. */
export function gapOf({
  warnings,
  completeUntil,
  unreadRounds,
}: Output<'get', '/v1/reports/players'>): string | undefined {
  if (warnings?.some(({ code }) => code === 'report_behind'))
    return `Play is still being read. Rounds after ${dateAndTime(completeUntil)} are missing so far.`;
  return unreadRounds > 0 ? `It leaves out ${counted(unreadRounds, 'damaged round')}.` : undefined;
}
