import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Clock } from '../clock/clock';
import { Database, type Transaction } from '../database/database';
import { LOCK_TIMEOUT, sqlState } from '../database/database-errors';
import { exactJson, parseExactJson } from '../http/exact-json';
import { Keyring } from '../keyring/keyring';
import { Log } from '../log';
import { Problem, requestInFlight } from '../problems/problem';
import { Repeater } from '../repeater';
import { findAnswer, type Claim } from './claim';

export const REPLAYED_HEADER = 'idempotent-replayed';

const LIFE_MS = 25 * 3600_000;
const CLEARED_AT_ONCE = 5000;
const CLEAR_EVERY_MS = 60_000;

export interface IdempotentCall {
  operatorId: string;
  reply: FastifyReply;
  claim(input: object): Claim | null;
}

/** Returned by work that found its thing already there: the answer is 200, not the route's 201. */
export class Existing<Body> {
  constructor(readonly body: Body) {}
}

export function bodyOf<Body>(answer: Body | Existing<Body>): Body {
  return answer instanceof Existing ? answer.body : answer;
}

/** Makes a write safe to repeat. A player's moves do the same inside their own commit. */
@Injectable()
export class Idempotency implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly clearing: Repeater;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly keyring: Keyring,
    log: Log,
  ) {
    this.clearing = new Repeater('clearing idempotency records', log, async () =>
      (await this.clearOld()) < CLEARED_AT_ONCE ? CLEAR_EVERY_MS : 50,
    );
  }

  /** Runs `work` in one transaction with the record of its answer, unless that record is already there. */
  async once<Body>(
    call: IdempotentCall,
    input: object,
    work: (tx: Transaction) => Promise<Body | Existing<Body>>,
  ): Promise<Body> {
    const claim = call.claim(input);
    const [status, body, replayed] = await this.database.transaction(
      async (tx): Promise<[number, Body, boolean?]> => {
        const stored = claim && (await this.reserve(tx, claim, call.operatorId));
        if (stored)
          return [
            ...(parseExactJson(this.keyring.unseal(stored, claim.keyHash).toString()) as [number, Body]),
            true,
          ];

        const result = await work(tx);
        const answer: [number, Body] =
          result instanceof Existing ? [200, result.body] : [call.reply.statusCode, result];
        if (claim) {
          // Sealed, since an answer may hold a key's secret or a token.
          const sealed = this.keyring.seal(Buffer.from(exactJson(answer)), claim.keyHash);
          await tx.query('UPDATE idempotency_records SET answer = $2 WHERE key_hash = $1', [
            claim.keyHash,
            sealed,
          ]);
        }
        return answer;
      },
    );
    if (replayed) call.reply.header(REPLAYED_HEADER, 'true');
    call.reply.status(status);
    return body;
  }

  /** Takes the key, or returns the answer of the request that has it. Waits for that request if it still runs. */
  private async reserve(tx: Transaction, claim: Claim, operatorId: string): Promise<string | null> {
    // A second try is for a record that was cleared between the two statements.
    for (let tries = 0; tries < 2; tries++) {
      const taken = await tx
        .query(
          `INSERT INTO idempotency_records (key_hash, request_hash, created_at, operator_id)
           VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1`,
          [claim.keyHash, claim.requestHash, this.clock.date(), operatorId],
        )
        .catch((error: unknown) => {
          if (sqlState(error) !== LOCK_TIMEOUT) throw error;
          throw requestInFlight();
        });
      if (taken.length > 0) return null;
      const stored = await findAnswer(tx, claim);
      if (stored) return stored.answer;
    }
    throw Problem.overloaded();
  }

  /** Clears one batch of the records that are past their day, with an hour to spare, and counts them. */
  async clearOld(): Promise<number> {
    const cleared = await this.database.query(
      `DELETE FROM idempotency_records WHERE key_hash = ANY (ARRAY (
         SELECT key_hash FROM idempotency_records WHERE created_at < $2
         ORDER BY created_at LIMIT $1 FOR UPDATE SKIP LOCKED)) RETURNING 1`,
      [CLEARED_AT_ONCE, new Date(this.clock.now() - LIFE_MS)],
    );
    return cleared.length;
  }

  onApplicationBootstrap(): void {
    this.clearing.runWithin(0);
  }

  onModuleDestroy(): Promise<void> {
    return this.clearing.stop();
  }
}
