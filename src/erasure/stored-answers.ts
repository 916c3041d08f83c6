import { Injectable } from '@nestjs/common';
import type { Call } from '../access/call';
import { isObject } from '../core/shapes';
import type { AnswerPosition } from '../games/store/answer-position';
import { Database } from '../platform/database/database';
import { exactJson, parseExactJson } from '../platform/http/exact-json';
import { keyRangeOf } from '../platform/idempotency/claim';
import { Keyring } from '../platform/keyring/keyring';
import { erasedFieldsOf } from '../players/player.entity';

interface Row {
  keyHash: string;
  answer: string;
}

const ROWS_PER_BATCH = 500;
const COLUMNS = `replace(key_hash::text, '-', '') AS "keyHash", answer`;

/**
 * The sessions that may have been answered with the player's name: their own, and those that sat with them.
 * Older ones have no answer left, even with the day for which a token outlives its session.
 */
const SESSIONS = `
  WITH own AS (
    SELECT * FROM sessions WHERE operator_id = $1 AND player_id = $2
      AND ended_at >= (SELECT min(created_at) FROM idempotency_records) - interval '25 hours')
  SELECT id FROM own
  UNION
  SELECT seat ->> 'sessionId' FROM own JOIN tables t ON t.id = own.table_id AND t.seating = 'shared',
    LATERAL (
      SELECT seats FROM moves
      WHERE game_id = own.game_id AND version BETWEEN own.first_version AND own.last_version AND seats IS NOT NULL OFFSET 0
    ) m, json_array_elements(m.seats) AS seat`;

const BATCH = `
  SELECT ${COLUMNS} FROM idempotency_records
  WHERE operator_id = $1 AND key_hash > $2 AND key_hash <= $3 AND answer IS NOT NULL
  ORDER BY key_hash LIMIT ${ROWS_PER_BATCH}`;
const LOCK = `
  SELECT ${COLUMNS} FROM idempotency_records
  WHERE operator_id = $1 AND key_hash = ANY ($2::uuid[]) ORDER BY key_hash FOR NO KEY UPDATE`;
const UPDATE = `
  UPDATE idempotency_records r SET answer = new.answer FROM unnest($2::uuid[], $3::text[]) AS new (key_hash, answer)
  WHERE r.operator_id = $1 AND r.key_hash = new.key_hash`;

/** Takes an erased player out of the answers that are kept for repeats. No record is deleted: its repeat would act again. */
@Injectable()
export class StoredAnswers {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** For after the erasure's commit, from which on no new answer names the player. It holds no lock that play needs. */
  async forget(call: Call, playerId: string): Promise<void> {
    const { operatorId } = call;
    const sql = this.database.inTurns(call);
    const sessions = await sql.query<{ id: string }>(SESSIONS, [operatorId, playerId]);
    for (const scope of [operatorId, ...sessions.map(({ id }) => id)]) {
      const [lowest, highest] = keyRangeOf(scope);
      for (let after: string | undefined = lowest; after;) {
        const rows: Row[] = await sql.query(BATCH, [operatorId, after, highest]);
        const naming = await this.keyring.withCurrentKeys(() =>
          rows.filter((row) => this.without(playerId, row) !== row.answer),
        );
        if (naming.length > 0)
          await this.database.turns.run(call, () => this.rewrite(operatorId, playerId, naming));
        after = rows[ROWS_PER_BATCH - 1]?.keyHash;
      }
    }
  }

  /** Reads them again under a lock, since the erasure of another player may be changing the same answer. */
  private rewrite(operatorId: string, playerId: string, found: Row[]): Promise<unknown> {
    return this.database.transaction(async (tx) => {
      const rows = await tx.query<Row>(LOCK, [operatorId, found.map(({ keyHash }) => keyHash)]);
      const answers = rows.map((row) => this.without(playerId, row));
      return tx.query(UPDATE, [operatorId, rows.map(({ keyHash }) => keyHash), answers]);
    });
  }

  private without(playerId: string, { keyHash, answer }: Row): string {
    if (answer.startsWith('[')) return withoutNames(answer);
    const plain = this.keyring.unseal(answer, keyHash).toString();
    if (!plain.includes(playerId)) return answer;
    const erased = exactJson(withErased(playerId, parseExactJson(plain)));
    return erased === plain ? answer : this.keyring.seal(Buffer.from(erased), keyHash);
  }
}

/** A move's answer does not say whose each name is, so all of them go. */
function withoutNames(answer: string): string {
  const position = JSON.parse(answer) as AnswerPosition;
  const [, , , , names] = position;
  return names.some((name) => name !== null) ? JSON.stringify(position.with(4, [])) : answer;
}

/** Wherever an answer tells of the player, by `id` or `playerId`, it now tells what is left of them. */
function withErased(playerId: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withErased(playerId, item));
  if (!isObject(value)) return value;
  const left: Record<string, unknown> = [value.id, value.playerId].includes(playerId)
    ? erasedFieldsOf(playerId)
    : {};
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name,
      Object.hasOwn(left, name) ? left[name] : withErased(playerId, item),
    ]),
  );
}
