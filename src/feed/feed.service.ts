import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import { Unsupported } from '../core/formats/versions';
import { Database, type Sql } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';
import { MerkleLog } from '../records/merkle-log';
import { cursorAt, isInLog, positionOf } from './cursors';
import { LATEST, type FeedPage, type FeedQuery } from './feed.dto';
import { DISORDER_MS, positionAtTime, search, skipPlay, type Filter, type Found } from './log-search';
import { readEvents } from './read-events';

/** The feed is the Merkle log, told as events. The log's index has no gaps, and nothing is ever put before its end. */
@Injectable()
export class FeedService {
  constructor(
    private readonly database: Database,
    private readonly merkleLog: MerkleLog,
  ) {}

  async page(call: Call, query: FeedQuery): Promise<FeedPage> {
    const { operatorId } = call;
    const sql = this.database.inTurns(call);
    const size = await this.database.turns.run(call, () => this.merkleLog.currentSize(operatorId));
    const filter: Filter = { types: query.types ?? null, from: query.since?.toISOString() };
    let found: Found = { entries: [], next: await startOf(sql, operatorId, size, query) };
    for (let maySkip = true; found.entries.length === 0 && found.next < size;) {
      found = await search(sql, operatorId, { from: found.next, to: size }, filter, query.limit);
      if (!maySkip || found.entries.length > 0 || found.next === size) continue;
      found.next = (await skipPlay(sql, operatorId, { from: found.next, to: size }, filter)) ?? found.next;
      maySkip = false;
    }
    return pageOf(sql, operatorId, found);
  }
}

async function startOf(
  sql: Sql,
  operatorId: string,
  size: number,
  { after, since }: FeedQuery,
): Promise<number> {
  if (after === LATEST) return size;
  if (after === undefined)
    return since ? positionAtTime(sql, operatorId, size, since.getTime() - DISORDER_MS) : 0;
  if (await isInLog(sql, operatorId, after)) return positionOf(after);
  throw cursorLost();
}

/** A page ends before an event that cannot be read, so that none is missed in silence. */
async function pageOf(sql: Sql, operatorId: string, { entries, next }: Found): Promise<FeedPage> {
  const data: FeedPage['data'] = [];
  for (const reading of await readEvents(sql, operatorId, entries)) {
    const last = data.at(-1);
    if (reading.event) data.push(reading.event);
    else if (last) return { data, nextAfter: last.id };
    else if (reading.error instanceof Unsupported) throw reading.error;
    else {
      const detail = `The next event is damaged in the database: tell an admin. To pass over it, ask with after=${reading.id}.`;
      throw new Problem('internal_error', detail, {}, reading.error);
    }
  }
  const nextAfter = await cursorAt(sql, operatorId, next);
  if (nextAfter === null) throw cursorLost();
  return { data, nextAfter };
}

function cursorLost(): Problem {
  return new Problem(
    'cursor_lost',
    "This operator's log has no such place: the database was restored, and events that you read may be undone. Ask without after, and with since set to a time before the backup.",
  );
}
