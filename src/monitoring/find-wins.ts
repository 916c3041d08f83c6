import type { Span } from '../core/fairness/merkle';
import { Unsupported } from '../core/formats/versions';
import type { FeedData } from '../feed/feed-events';
import { ENTRIES, entriesAt } from '../feed/log-search';
import { readEvents } from '../feed/read-events';
import type { Sql } from '../platform/database/database';
import type { NewEvent } from '../platform/events/operational-events';
import type { Log } from '../platform/log';
import type { LargeWinWatch } from './monitoring.entities';

/** Nobody wins more than their round returned. So few rounds pass this, and only those are read in full. */
const CANDIDATES = `
  SELECT e.log_index AS index
  FROM ${ENTRIES}, LATERAL (SELECT table_id, returned FROM rounds WHERE id = r.subject_id LIMIT 1) round
  WHERE e.operator_id = $1 AND e.log_index >= $2 AND e.log_index < $3 AND r.type = 'round_finished'
    AND round.returned + (SELECT coalesce(sum(returned), 0) FROM round_side_bets WHERE operator_id = $1 AND round_id = r.subject_id)
      >= ($4::json ->> (SELECT currency FROM tables WHERE id = round.table_id))::bigint`;

/** The large wins in a span of an operator's log, oldest first. */
export async function findWins(
  sql: Sql,
  { operatorId, thresholds }: LargeWinWatch,
  { from, to }: Span,
  log: Log,
): Promise<NewEvent[]> {
  const found = await sql.query<{ index: number }>(CANDIDATES, [operatorId, from, to, thresholds]);
  if (found.length === 0) return [];
  const entries = await entriesAt(
    sql,
    operatorId,
    found.map(({ index }) => index),
  );
  const readings = await readEvents(
    sql,
    operatorId,
    entries.sort((a, b) => a.index - b.index),
  );
  return readings.flatMap((reading) => {
    if (!reading.event) {
      // A later version will read it. A damaged round must not stop the search for good.
      if (reading.error instanceof Unsupported) throw reading.error;
      log.error(
        { operatorId, index: reading.index, error: reading.error },
        'a damaged round may hold a large win',
      );
      return [];
    }
    const { roundId, tableId, currency, bets } = reading.event.data as FeedData<'round.finished'>;
    const at = new Date(reading.event.at);
    return [...netOfEach(bets)]
      .filter(([, won]) => won >= (thresholds[currency] ?? Infinity))
      .map(([playerId, won]): NewEvent => {
        const details = { roundId, tableId, playerId, currency, won };
        return { operatorId, type: 'large_win', at, until: at, count: 1, details };
      });
  });
}

function netOfEach(bets: FeedData<'round.finished'>['bets']): Map<string, number> {
  const nets = new Map<string, number>();
  for (const { playerId, staked, returned } of bets)
    nets.set(playerId, (nets.get(playerId) ?? 0) + returned - staked);
  return nets;
}
