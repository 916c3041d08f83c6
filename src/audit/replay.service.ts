import { Injectable } from '@nestjs/common';
import type { Credential } from '../access/credential';
import { engineOfLog } from '../core/formats/versions';
import { attempt, counted, Fault, noneFailed, Unreadable, type Check } from '../core/verify/findings';
import type { RoundEvidence } from '../core/verify/evidence';
import { checkKeyRanges, checkRound, type RoundFindings } from '../core/verify/round-checks';
import { Signatures } from '../core/verify/signatures';
import { stepsOf } from '../core/verify/steps';
import { MOVES_OF_ROUND } from '../games/store/round-log';
import { nodeCryptography } from '../platform/cryptography';
import { Database } from '../platform/database/database';
import { found } from '../platform/problems/problem';
import { MerkleLog } from '../records/merkle-log';
import { Rotations } from '../records/rotations';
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
    private readonly merkleLog: MerkleLog,
    private readonly rotations: Rotations,
  ) {}

  async replay(credential: Credential, id: string, withSteps: boolean): Promise<ReplayDto> {
    const round = await this.rounds.finished(this.database, credential, id);
    // Damage is for the checks to name, but an unknown engine is no fault of the round's.
    if (round.log[0]?.type === 'round_opened') engineOfLog(round.log);
    const signed = await this.records.ofRound(credential.operatorId, id, round.log);
    const { checks, replayed } = signed
      ? await this.check(credential.operatorId, signed)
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
    const inclusion = await this.merkleLog.inclusion(operatorId, signed.recordId);
    const rotations = await this.rotations.records(operatorId);
    return {
      type: 'receipt',
      formatVersion: formatOf(signed.evidence),
      ...signed.evidence,
      inclusion,
      ...(rotations.length > 0 && { rotations }),
    };
  }

  private async check(
    operatorId: string,
    { evidence, recordId }: { evidence: RoundEvidence; recordId: number },
  ): Promise<RoundFindings> {
    const keys = await this.rotations.keys(operatorId);
    const signatures = new Signatures(nodeCryptography, keys);
    const findings = checkEvidence(evidence, signatures);
    const signedWith = [evidence.round, evidence.shoeRetired].map((signed) => signed?.record.signingKeyId);
    if (!keys.some(({ id, retired }) => retired && signedWith.includes(id))) return findings;
    // Whoever holds a retired key, and can write to the database, could add a round.
    const index = await this.merkleLog.placeOf(operatorId, recordId);
    const inRange = attempt('rotation', () => {
      if (index === undefined) return { pending: 'The round is not yet in the log.' };
      checkKeyRanges(evidence, index, signatures);
      return 'Its key has been replaced since, and the round is in the log before that.';
    });
    return { ...findings, checks: [...findings.checks, inRange] };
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

function checkEvidence(evidence: RoundEvidence, signatures: Signatures): RoundFindings {
  try {
    return checkRound(evidence, signatures, nodeCryptography);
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
