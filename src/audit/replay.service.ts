import { Injectable } from '@nestjs/common';
import type { Credential } from '../access/credential';
import { engineOfLog } from '../core/formats/versions';
import { attempt, counted, Fault, noneFailed, Unreadable, type Check } from '../core/verify/findings';
import type { RoundEvidence, SigningKey } from '../core/verify/evidence';
import { checkRound, type RoundFindings } from '../core/verify/round-checks';
import { Signatures } from '../core/verify/signatures';
import { stepsOf } from '../core/verify/steps';
import { MOVES_OF_ROUND } from '../games/store/round-log';
import { nodeCryptography } from '../platform/cryptography';
import { Database } from '../platform/database/database';
import { Keyring } from '../platform/keyring/keyring';
import { found } from '../platform/problems/problem';
import { MerkleLog } from '../records/merkle-log';
import { RoundReader, type LoggedRound } from '../rounds/round-reader';
import { showRound } from '../rounds/round-view';
import type { ReceiptDto, ReplayDto, StepDto } from './replay.dto';
import { MONEY_OF_ROUND, moneyFault, type RoundMoney } from './round-money';
import { SignedRecords } from './signed-records';

const MONEY = `
  SELECT ${MOVES_OF_ROUND} AS moves, ${MONEY_OF_ROUND}
  FROM rounds r JOIN tables t ON t.id = r.table_id WHERE r.operator_id = $1 AND r.id = $2`;

/** A finished round's evidence: checked here, or handed over to be checked elsewhere. */
@Injectable()
export class ReplayService {
  constructor(
    private readonly database: Database,
    private readonly rounds: RoundReader,
    private readonly records: SignedRecords,
    private readonly log: MerkleLog,
    private readonly keyring: Keyring,
  ) {}

  async replay(credential: Credential, id: string, withSteps: boolean): Promise<ReplayDto> {
    const round = await this.rounds.finished(this.database, credential, id);
    // Damage is for the checks to name, but an unknown engine is no fault of the round's.
    if (round.log[0]?.type === 'round_opened') engineOfLog(round.log);
    const signed = await this.records.ofRound(credential.operatorId, id, round.log);
    const { checks, replayed } = signed
      ? checkEvidence(signed.evidence, this.keyring.publicKeys)
      : failed('The round has no signed record.');
    const money = found(
      (await this.database.query<RoundMoney>(MONEY, [credential.operatorId, id]))[0],
      'round',
    );
    checks.push(
      attempt('ledger', () => {
        if (!replayed) return { pending: 'Not checked, since the round does not replay.' };
        const fault = moneyFault(money, replayed.round);
        if (fault) throw new Fault('ledger', fault.detail);
        return money.wallet
          ? `The round has its ${counted(money.wallet.calls.length, 'call')} to the operator's wallet, and no other.`
          : `The ledger holds the round's ${counted(money.entries.length, 'movement')} of money, and no other.`;
      }),
    );
    return {
      roundId: id,
      verified: noneFailed(checks),
      checks,
      steps: withSteps ? showSteps(round, credential) : undefined,
    };
  }

  async receipt(credential: Credential, id: string): Promise<ReceiptDto> {
    return this.receiptOf(credential.operatorId, await this.rounds.finished(this.database, credential, id));
  }

  async receiptOf(operatorId: string, { id, log }: LoggedRound): Promise<ReceiptDto> {
    const signed = await this.records.ofRound(operatorId, id, log);
    if (!signed) throw new Error(`The finished round ${id} has no record.`);
    const inclusion = await this.log.inclusion(operatorId, signed.recordId);
    return { type: 'receipt', formatVersion: formatOf(signed.evidence), ...signed.evidence, inclusion };
  }
}

/** A receipt is of the newest format among its records. */
function formatOf({ round, shoeCommitted, shoeRetired }: RoundEvidence): number {
  const formats = [round, shoeCommitted, shoeRetired].map((signed) => signed?.record.formatVersion);
  return Math.max(1, ...formats.filter((format): format is number => Number.isInteger(format)));
}

function failed(detail: string): RoundFindings {
  const check: Check = { name: 'signature', result: 'failed', detail };
  return { checks: [check], replayed: null };
}

function checkEvidence(evidence: RoundEvidence, keys: readonly SigningKey[]): RoundFindings {
  try {
    return checkRound(evidence, new Signatures(nodeCryptography, keys), nodeCryptography);
  } catch (error) {
    if (error instanceof Unreadable) return failed(error.message);
    throw error;
  }
}

function showSteps(logged: LoggedRound, credential: Credential): StepDto[] {
  // Today's balance would be wrong beside an earlier step.
  const context = { ...logged, balance: undefined };
  return stepsOf(logged.log, (round) => showRound(round, credential, context));
}
