import { Unsupported } from '../core/formats/versions';
import { withFields } from '../core/with-fields';
import { cursorAt, isInLog, positionOf } from '../feed/cursors';
import { search } from '../feed/log-search';
import type { Workers } from '../odds/workers';
import type { Database, Sql } from '../platform/database/database';
import type { Log } from '../platform/log';
import { logSize } from '../records/stored-tree';
import { Batch } from './batch';
import { readRounds, type ReviewedRound } from './finished-rounds';

export const BATCH_ROUNDS = 500;

const PROGRESS = 'SELECT cursor FROM review_progress WHERE operator_id = $1';

/** It takes the place only from where the batch began, so of two instances that made the same batch, one saves it. */
const MOVE_ON = `
  INSERT INTO review_progress AS p (operator_id, cursor, next_index, unread_rounds) VALUES ($1, $3, $4, $5)
  ON CONFLICT (operator_id) DO UPDATE
    SET cursor = $3, next_index = $4, unread_rounds = p.unread_rounds + $5 WHERE p.cursor = $2
  RETURNING 1`;

export interface Step {
  /** The index in the log of the first record that is not reviewed. */
  next: number;
  /** Those that this step has saved. */
  rounds: number;
  /** Whether this instance should go on at once. It should not, if another one is at it. */
  more: boolean;
}

/**
 * Reviews the next rounds of an operator's log. It holds no lock and no connection while the thread works, and
 * remembers nothing, so any instance can take the next step, also after a crash or a rewind.
 */
export async function reviewStep(
  { database, workers, log }: { database: Database; workers: Workers; log: Log },
  operatorId: string,
): Promise<Step> {
  const from = await progressOf(database, operatorId);
  const span = { from: from ? positionOf(from) : 0, to: await logSize(database, operatorId) };
  const unmoved = { next: span.from, rounds: 0, more: false };
  if (span.from >= span.to) return unmoved;
  // Read first, so that whatever is read after it is of this history, if the log still has this place at the end.
  const head = await cursorAt(database, operatorId, span.to);
  const { entries, next } = await search(
    database,
    operatorId,
    span,
    { types: ['round.finished'] },
    BATCH_ROUNDS,
  );
  // A search also gives the types that only a later version knows.
  const ids = entries.flatMap(({ type, subjectId }) => (type === 'round_finished' ? subjectId : []));
  const { reviewed, faults } = await reviewRounds(database, workers, operatorId, ids);
  const batch = await Batch.of(database, operatorId, reviewed);

  // A commit that is lost is simply made again.
  const saved = await database.lightTransaction(async (tx) => {
    if (!head || !(await isInLog(tx, operatorId, head)) || (await progressOf(tx, operatorId)) !== from)
      return false;
    const to = await cursorAt(tx, operatorId, next);
    if ((await tx.query(MOVE_ON, [operatorId, from, to, next, faults.size])).length === 0) return false;
    await batch.save(tx);
    return true;
  });
  if (!saved) return unmoved;
  for (const [roundId, fault] of faults)
    log.warn({ operatorId, roundId, fault }, 'a damaged round is left out of the report on players');
  return { next, rounds: ids.length, more: next < span.to };
}

async function progressOf(sql: Sql, operatorId: string): Promise<string | null> {
  return (await sql.query<{ cursor: string }>(PROGRESS, [operatorId]))[0]?.cursor ?? null;
}

/** A damaged round is passed over, or it would stop the review for good. One of a later version waits for that version. */
async function reviewRounds(sql: Sql, workers: Workers, operatorId: string, ids: string[]) {
  const reviewed: ReviewedRound[] = [];
  const faults = new Map(ids.map((id) => [id, 'Its row is missing.']));
  if (ids.length === 0) return { reviewed, faults };
  const rounds = await readRounds(sql, operatorId, ids);
  const logs = rounds.map(({ moves }) => moves);
  const results = await workers.run('reviewLogs', logs);
  rounds.forEach((round, index) => {
    const result = results[index]!;
    const bettors = new Map(round.bettors);
    if ('fault' in result) {
      if (result.unsupported) throw new Unsupported(result.fault);
      faults.set(round.id, result.fault);
    } else if ([...result.parts.keys()].some((sessionId) => !bettors.has(sessionId))) {
      faults.set(round.id, 'The row of a bet is missing.');
    } else {
      faults.delete(round.id);
      reviewed.push(withFields(round, { review: result }));
    }
  });
  return { reviewed, faults };
}
