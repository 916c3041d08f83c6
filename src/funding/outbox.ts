import { Injectable } from '@nestjs/common';
import { LATEST_VERSION } from '../core/formats/versions';
import { withFields } from '../core/with-fields';
import { Clock } from '../platform/clock/clock';
import { Database } from '../platform/database/database';
import { BatchLine } from '../platform/sharing/batch-line';
import type { StoredCall } from './wallet-client';
import type { WalletAnswer } from './wallet-protocol';

export interface Payee {
  operatorId: string;
  playerId: string;
}

/** One step for one player: note how the last call went, and take the next. */
export interface Step extends Payee {
  sent?: { call: StoredCall; answer: WalletAnswer };
  /** `any` does not wait for a call's pause to end. */
  take: 'due' | 'any' | 'none';
}

/** `pending` is whether the wallet has yet to confirm anything of the player's, with or without a `call` to send now. */
export interface Taken {
  call: StoredCall | null;
  pending: boolean;
}

/** The courier bounds those who wait. */
const LINE = { waiting: Infinity, inBatch: 256 };
/** With the courier's look once a second, the first retry comes within 2 s, and no pause is over a minute. */
const PAUSE_MS = { first: 500, longest: 58_000 };

const STEP = { name: 'step_outbox', text: 'SELECT call, pending FROM step_outbox($1, $2)' };

/** Operators take turns, so that one dead wallet does not fill the list. */
const DUE = {
  name: 'due_wallet_calls',
  text: `
    SELECT "operatorId", "playerId" FROM (
      SELECT operator_id AS "operatorId", player_id AS "playerId",
        row_number() OVER (PARTITION BY operator_id ORDER BY min(due_at)) AS place
      FROM wallet_transactions WHERE status = 'pending' AND type <> 'debit'
      GROUP BY operator_id, player_id HAVING min(due_at) <= $1 AND (max(leased_until) > $1) IS NOT TRUE
    ) AS due
    WHERE place <= $2 AND NOT play_is_halted()
      AND (SELECT least_version <= ${LATEST_VERSION} FROM operators WHERE id = "operatorId")`,
};

/** The credits and rollbacks that wait to be sent. Steps that come while the database is busy share its next statement. */
@Injectable()
export class Outbox {
  private readonly line = new BatchLine(LINE, (steps: Step[]) => this.takeAll(steps));
  private busy = false;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The players with a call that is due, the longest waiting first. */
  due(mostForEachOperator: number): Promise<Payee[]> {
    return this.database.query(DUE, [this.clock.date(), mostForEachOperator]);
  }

  step(step: Step): Promise<Taken> {
    if (!this.busy) setImmediate(() => void this.drain());
    this.busy = true;
    return this.line.add([step.operatorId], step);
  }

  private async drain(): Promise<void> {
    // Nothing is lost by a failure: a call whose answer is not noted is sent again when its lease ends.
    while (this.line.length > 0)
      await this.line.sendBatch().catch((error: unknown) => this.line.rejectAll(error));
    this.busy = false;
  }

  private takeAll(steps: Step[]): Promise<Taken[]> {
    const rows = JSON.stringify(steps.map((step, index) => this.rowOf(step, index + 1)));
    return this.database.write((sql, writer) => sql.query<Taken>(STEP, [writer, rows]));
  }

  /** The database's type outbox_step. */
  private rowOf({ operatorId, playerId, sent, take }: Step, n: number): object {
    const row = { n, operator_id: operatorId, player_id: playerId, take };
    if (!sent) return row;
    const { call, answer } = sent;
    if (answer.outcome === 'confirmed') return withFields(row, { id: call.id, balance: answer.balance });
    const pauseMs = Math.min(PAUSE_MS.first * 2 ** (call.attempts - 1), PAUSE_MS.longest);
    return withFields(row, {
      id: call.id,
      error: answer.error,
      due_at: new Date(this.clock.now() + pauseMs),
    });
  }
}
