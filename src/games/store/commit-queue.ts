import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { sqlState } from '../../platform/database/database-errors';
import { Log } from '../../platform/log';
import { Problem } from '../../platform/problems/problem';
import { FairLine } from '../../platform/sharing/fair-line';
import type { Party } from '../../platform/sharing/shares';
import { commitMoves, type CommitResult } from './commit';
import type { Commit } from './commit-rows';

const MOST_IN_FLIGHT = 2;
const MOST_IN_BATCH = 64;
/** A statement costs as much as several moves, so a second one at once must be worth it. */
const LEAST_IN_SECOND_BATCH = 16;
const MOST_WAITING = 3000;
/** Locks, a stricter default isolation behind a pooler, and an operator that needs a newer program. */
const ONE_MOVES_FAULT = /^(55P03|40P01|40001|57V01)$/;

interface Waiting {
  party: Party;
  commit: Commit;
  resolve: (result: CommitResult) => void;
  reject: (error: unknown) => void;
}

/** Moves that come while the database is busy share its next statement, and so its next flush to disk. */
@Injectable()
export class CommitQueue {
  private readonly waiting = new FairLine<Waiting>(MOST_WAITING);
  private inFlight = 0;
  private planned = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  commit(party: Party, commit: Commit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      if (this.waiting.add({ party, commit, resolve, reject })) this.plan();
      else reject(Problem.overloaded());
    });
  }

  /** Waits for the end of this turn of the event loop, so that requests that arrived together go together. */
  private plan(): void {
    const least = this.inFlight === 0 ? 1 : LEAST_IN_SECOND_BATCH;
    if (this.planned || this.inFlight >= MOST_IN_FLIGHT || this.waiting.length < least) return;
    this.planned = true;
    setImmediate(() => {
      this.planned = false;
      void this.send(this.take(MOST_IN_BATCH));
      this.plan();
    });
  }

  private take(most: number): Waiting[] {
    const taken: Waiting[] = [];
    for (let next; taken.length < most && (next = this.waiting.next());) taken.push(next);
    return taken;
  }

  private async send(batch: Waiting[]): Promise<void> {
    if (batch.length === 0) return;
    this.inFlight++;
    try {
      let sent: Waiting[] = [];
      const results = await this.database.write((sql, writer) => {
        // The database checks the key that `writer` names, which may be newer than that of a move that has waited.
        sent = batch.filter(({ commit }) => commit.signingKeyId === this.database.marks.signingKeyId);
        return commitMoves(
          sql,
          sent.map(({ commit }) => commit),
          writer,
        );
      });
      for (const waiting of batch)
        waiting.resolve(results[sent.indexOf(waiting)] ?? { conflict: 'keys_replaced' });
    } catch (error) {
      const state = sqlState(error);
      if (state === undefined || (error instanceof Problem && !ONE_MOVES_FAULT.test(state))) {
        // The statement may or may not have committed, and those behind it would wait as long in their turn.
        for (const { reject } of [...batch, ...this.take(Infinity)]) reject(error);
      } else {
        // The database refused it, so nothing was written. Each move tries again alone, and only a faulty one fails.
        this.log.warn(
          { error, moves: batch.length },
          'a commit of moves failed, and each will be tried alone',
        );
        for (const { resolve } of batch) resolve({ conflict: 'statement_failed' });
      }
    } finally {
      this.inFlight--;
      this.plan();
    }
  }
}
