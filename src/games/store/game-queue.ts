import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { sqlState } from '../../platform/database/database-errors';
import { Log } from '../../platform/log';
import { Problem } from '../../platform/problems/problem';
import { BatchLine } from '../../platform/sharing/batch-line';
import type { Party } from '../../platform/sharing/shares';
import { commitMoves, type CommitResult } from './commit';
import type { Commit } from './commit-rows';
import { readGameRows, type GameKey, type GameRow } from './game-rows';

const MOST_IN_FLIGHT = 2;
/** A statement costs as much as several moves, so a second one at once must be worth it. */
const WORTH_A_STATEMENT = 16;
const LINE = { waiting: 3000, inBatch: 64 };
/** Locks, a stricter default isolation behind a pooler, and an operator that needs a newer program. */
const ONE_MOVES_FAULT = /^(55P03|40P01|40001|57V01)$/;

/** Moves that come together, or while the database is busy, share its next statement, and so its next flush to disk. */
@Injectable()
export class GameQueue {
  private readonly reads = new BatchLine(LINE, (keys: GameKey[]) =>
    readGameRows(this.database, keys).catch((error: unknown) => this.tryEachAlone(error, keys, undefined)),
  );
  private readonly commits = new BatchLine(LINE, (commits: Commit[]) =>
    this.commitAll(commits).catch((error: unknown) =>
      this.tryEachAlone<CommitResult>(error, commits, { conflict: 'statement_failed' }),
    ),
  );
  private inFlight = 0;
  private planned = false;
  private readLast = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Undefined if the game is gone, or the statement failed, perhaps for another of its games. */
  read(party: Party, key: GameKey): Promise<GameRow | undefined> {
    const row = this.reads.add(party, key);
    this.plan();
    return row;
  }

  commit(party: Party, commit: Commit): Promise<CommitResult> {
    const result = this.commits.add(party, commit);
    this.plan();
    return result;
  }

  /**
   * A few wait for the end of this turn of the event loop, so that requests that arrived together go together.
   * Many go at once, so that the database works on them while this thread decides the next.
   */
  private plan(): void {
    const waiting = this.reads.length + this.commits.length;
    if (waiting >= WORTH_A_STATEMENT && this.inFlight < MOST_IN_FLIGHT) return void this.sendNext();
    if (waiting === 0 || this.inFlight > 0 || this.planned) return;
    this.planned = true;
    setImmediate(() => {
      this.planned = false;
      if (this.inFlight === 0) void this.sendNext();
    });
  }

  /** Reads go first, so that their moves can join the commit. They never go twice while a commit waits. */
  private async sendNext(): Promise<void> {
    this.readLast = this.reads.length > 0 && !(this.readLast && this.commits.length > 0);
    this.inFlight++;
    try {
      await (this.readLast ? this.reads : this.commits).sendBatch();
    } catch (error) {
      // Those behind it would wait as long in their turn.
      for (const line of [this.reads, this.commits]) line.rejectAll(error);
    } finally {
      this.inFlight--;
      this.plan();
    }
  }

  private commitAll(commits: Commit[]): Promise<CommitResult[]> {
    return this.database.write(async (sql, writer) => {
      // The database checks the key that `writer` names, which may be newer than that of a move that has waited.
      const { signingKeyId } = this.database.marks;
      const isCurrent = (commit: Commit) => commit.signingKeyId === signingKeyId;
      const results = await commitMoves(sql, commits.filter(isCurrent), writer);
      return commits.map((commit) => (isCurrent(commit) && results.shift()) || { conflict: 'keys_replaced' });
    });
  }

  /** If the database refused the statement, nothing was written. Each move then tries alone, and only a faulty one fails. */
  private tryEachAlone<Result>(error: unknown, batch: unknown[], result: Result): Result[] {
    const state = sqlState(error);
    // It may or may not have committed.
    if (state === undefined || (error instanceof Problem && !ONE_MOVES_FAULT.test(state))) throw error;
    this.log.warn(
      { error, moves: batch.length },
      'a statement for moves failed, and each will be tried alone',
    );
    return batch.map(() => result);
  }
}
