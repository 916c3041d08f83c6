import type { ClientBase } from 'pg';
import type { Findings } from '../findings';
import type { Money } from '../money-moved';
import type { Operator } from './operator';
import type { SignedPlay } from './signed-play';

const NOTHING: Money = { staked: 0, returned: 0 };
const netOf = ({ staked, returned }: Money) => returned - staked;

/** Holds what the operator has seen against the signed log. Pitboss's own list of calls plays no part in it. */
export function checkOperator(operator: Operator, play: SignedPlay, findings: Findings): void {
  checkBalances(operator, play, findings);
  checkRounds(operator, play, findings);
  checkEvents(operator, play, findings);
  for (const detail of [...operator.wallet.finalViolations(), ...operator.receiver.violations])
    findings.add('protocol', detail);
}

export async function checkNothingPending(client: ClientBase, findings: Findings): Promise<void> {
  const { rows } = await client.query<Record<string, string>>(
    `SELECT id, type, status, last_error FROM wallet_transactions WHERE status IN ('pending', 'held', 'closed')`,
  );
  for (const { id, type, status, last_error } of rows)
    findings.add('pending', `The ${type} ${id} is ${status}. Its last error: ${last_error}`);
}

function checkBalances({ wallet, accounts }: Operator, play: SignedPlay, findings: Findings): void {
  for (const [playerId, { externalId, deposited }] of accounts) {
    let won = 0;
    for (const round of play.values()) won += netOf(round.get(playerId) ?? NOTHING);
    const balance = wallet.balanceOf(externalId);
    findings.expect(
      'wallet',
      balance === deposited + won,
      () => `${playerId} holds ${balance} in the wallet, but deposited ${deposited} and won ${won}.`,
    );
  }
}

/** Two errors could cancel out in a balance, and this also says where to look. */
function checkRounds({ wallet, accounts }: Operator, play: SignedPlay, findings: Findings): void {
  const { rounds } = wallet.books;
  const roundIds = new Set([...play.keys(), ...[...rounds.values()].map(({ roundId }) => roundId)]);
  for (const roundId of roundIds) {
    for (const [playerId, { externalId }] of accounts) {
      const { staked, returned } = play.get(roundId)?.get(playerId) ?? NOTHING;
      const { debited = 0, credited = 0 } = rounds.get(`${roundId} ${externalId}`) ?? {};
      const place = () => `In ${roundId}, ${playerId}`;
      findings.expect(
        'wallet',
        debited === staked,
        () => `${place()} staked ${staked}, and was debited ${debited}.`,
      );
      findings.expect(
        'wallet',
        credited === returned,
        () => `${place()} got ${returned} back, and was credited ${credited}.`,
      );
    }
  }
}

function checkEvents({ receiver }: Operator, play: SignedPlay, findings: Findings): void {
  for (const roundId of new Set([...play.keys(), ...receiver.rounds.keys()])) {
    const [signed, told] = [play.get(roundId), receiver.rounds.get(roundId)];
    if (!signed || !told) {
      findings.add(
        'webhook',
        `Round ${roundId} ${told ? 'was told, but is not in the log' : 'was never told'}.`,
      );
      continue;
    }
    const untold = new Map([...signed].map(([playerId, money]) => [playerId, netOf(money)]));
    for (const bet of told.bets) untold.set(bet.playerId, (untold.get(bet.playerId) ?? 0) - netOf(bet));
    findings.expect(
      'webhook',
      [...untold.values()].every((net) => net === 0),
      () => `Round ${roundId} was told with other amounts than the log's.`,
    );
  }
}
