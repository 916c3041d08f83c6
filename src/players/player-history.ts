import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LogRecord } from '../core/fairness/records';
import type { ChangesQuery } from '../operators/report-page';
import { ID } from '../platform/database/columns';
import type { Sql, Transaction } from '../platform/database/database';
import { pageOfAll, type Page } from '../platform/paging';
import { isWithin } from '../platform/period';
import type { PlayerHistoryEntryDto } from './player.dto';

// A player's blocks, unblocks and erasure are read from their signed records, so the list reaches back to the first release.

/** Why a record was made. The record itself may hold no free text. */
@Entity('player_reasons')
export class PlayerReason {
  @PrimaryColumn(ID) operatorId!: string;
  @PrimaryColumn('bigint') recordId!: number;
  @Column('text') reason!: string;
}

/** OFFSET 0 keeps the plan on the index of subjects, and off that of all the operator's records. */
const RECORDS = `
  (SELECT * FROM records WHERE subject_id = $2 OFFSET 0) r
  WHERE r.operator_id = $1 AND r.type IN ('player_changed', 'player_erased')`;

/** For the record that this transaction has just signed, under the player's lock. */
export async function keepReason(
  tx: Transaction,
  operatorId: string,
  playerId: string,
  reason: string | undefined,
): Promise<void> {
  if (reason === undefined) return;
  await tx.query(
    `INSERT INTO player_reasons (operator_id, record_id, reason) SELECT $1::text, max(r.id), $3::text FROM ${RECORDS}`,
    [operatorId, playerId, reason],
  );
}

export async function historyOf(
  sql: Sql,
  operatorId: string,
  playerId: string,
  query: ChangesQuery,
): Promise<Page<PlayerHistoryEntryDto>> {
  const rows = await sql.query<{ body: string; reason: string | null }>(
    `SELECT r.body, (SELECT reason FROM player_reasons WHERE operator_id = $1 AND record_id = r.id)
     FROM ${RECORDS} ORDER BY r.id DESC`,
    [operatorId, playerId],
  );
  const changes = rows.map(({ body, reason }) => {
    const record = JSON.parse(body) as LogRecord<'player_changed' | 'player_erased'>;
    return { type: changeOf(record), reason, keyId: record.keyId, at: record.at };
  });
  const inPeriod = changes.filter(({ at }) => isWithin(query, new Date(at)));
  return pageOfAll(inPeriod, query);
}

function changeOf(record: LogRecord<'player_changed' | 'player_erased'>): PlayerHistoryEntryDto['type'] {
  if (record.type === 'player_erased') return 'erased';
  return record.status === 'blocked' ? 'blocked' : 'unblocked';
}
