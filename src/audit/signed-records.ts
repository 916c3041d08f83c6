import { Injectable } from '@nestjs/common';
import type { RoundEvent } from '../core/engine/events';
import type { Span } from '../core/fairness/merkle';
import { canonicalJson } from '../core/fairness/canonical-json';
import { type LogRecord, type RecordType } from '../core/fairness/records';
import { isId } from '../core/shapes';
import type { RoundEvidence, SignedRecord } from '../core/verify/evidence';
import { recordIn } from '../feed/log-search';
import { readRoundLogs } from '../games/store/round-log';
import { Database } from '../platform/database/database';
import type { PublicKey } from '../platform/keyring/keyring';
import { RecordReader, type ReadRecord } from '../records/record-reader';

const LINES_PER_BATCH = 300;
const SIGNING_KEY_ID = /"signingKeyId":"([^"]*)"/;

/**
 * Puts records back together as they were signed. A round's events come from where the API reads them,
 * so that a change to what players are shown breaks the signature.
 */
@Injectable()
export class SignedRecords {
  constructor(
    private readonly database: Database,
    private readonly reader: RecordReader,
  ) {}

  /** Null if the round has no record. */
  async ofRound(operatorId: string, roundId: string, events: RoundEvent[]) {
    const row = (await this.reader.about(operatorId, roundId)).find(({ type }) => type === 'round_finished');
    if (!row) return null;
    const keys = await this.reader.claimedKeys();
    const round = parse<'round_finished'>(row, keys);
    round.record.events = events;

    const { shoeId } = round.record;
    const ofShoe = isId(shoeId) ? await this.reader.about(operatorId, shoeId) : [];
    const find = <Type extends RecordType>(type: Type) => {
      const found = ofShoe.find((other) => other.type === type);
      return found ? parse<Type>(found, keys) : null;
    };
    const evidence: RoundEvidence = {
      round,
      shoeCommitted: find('shoe_committed'),
      shoeRetired: find('shoe_retired'),
    };
    return { recordId: row.id, evidence };
  }

  /** The lines of an export, a batch at a time. No connection is held in between. */
  async *lines(operatorId: string, { from, to }: Span): AsyncGenerator<string> {
    const keys = await this.reader.claimedKeys();
    for (let start = from; start < to; start += LINES_PER_BATCH) {
      const rows = await this.reader.logged(operatorId, {
        from: start,
        to: Math.min(start + LINES_PER_BATCH, to),
      });
      const roundIds = rows.filter(({ type }) => type === 'round_finished').map((row) => row.subjectId);
      const events = await readRoundLogs(this.database, roundIds);
      yield rows
        .map((row) => {
          const fill = () => `"events":${canonicalJson(events.get(row.subjectId) ?? [])}`;
          const record = row.type === 'round_finished' ? row.body.replace('"events":[]', fill) : row.body;
          return `{"index":${row.index},"record":${record},"signature":"${row.signature}","publicKey":"${publicKeyOf(row, keys)}"}\n`;
        })
        .join('');
    }
  }
}

function publicKeyOf({ body }: ReadRecord, keys: readonly PublicKey[]): string {
  const keyId = SIGNING_KEY_ID.exec(body)?.[1];
  return keys.find((key) => key.id === keyId)?.publicKey ?? '';
}

function parse<Type extends RecordType>(row: ReadRecord, keys: readonly PublicKey[]): SignedRecord<Type> {
  const record = recordIn(row.body) as object as LogRecord<Type>;
  return { record, signature: row.signature, publicKey: publicKeyOf(row, keys) };
}
