import { StartError } from '../../platform/start-error';
import type { WalletAccount, WalletAnswer, WalletEndpoint, WalletProtocol } from '../wallet-protocol';
import { CHECKS, type Check, type CheckValues } from './checks';
import { restore } from './restore';
import { Trial, WalletFault } from './trial';

export interface CheckResult {
  name: string;
  title: string;
  result: 'passed' | 'failed' | 'skipped';
  /** What went wrong, or why it was skipped. */
  detail?: string;
  mend?: string;
  /** The calls of a failed check, with those that put the balance back, to find them in the wallet's books. */
  calls?: { type: string; transactionId: string; amount: number; outcome: WalletAnswer['outcome'] }[];
}

export interface WalletReport {
  passed: boolean;
  balanceBefore: number;
  /** Null if it could not be read. */
  balanceAfter: number | null;
  checks: CheckResult[];
}

export interface WalletCheckOptions extends CheckValues {
  endpoint: WalletEndpoint;
  account: WalletAccount;
  /** Skips the checks that have not begun. One that has is finished, so that its money goes back. */
  signal?: AbortSignal;
}

/**
 * Runs the checks in turn, and goes on after a failed one only if the balance could be put back. Throws a
 * `StartError` if none can begin.
 */
export async function checkWallet(
  protocol: WalletProtocol,
  options: WalletCheckOptions,
): Promise<WalletReport> {
  const { endpoint, account, signal } = options;
  const balanceBefore = await startingBalance(protocol, options);
  let balanceAfter: number | null = balanceBefore;
  const checks: CheckResult[] = [];
  const obstacleTo = ({ needs }: Check) => {
    if (signal?.aborted) return 'The run was stopped.';
    if (balanceAfter !== balanceBefore) return 'The balance could not be put back.';
    const needed = checks.find(({ name }) => name === needs);
    return needed && needed.result !== 'passed' && `It needs ${needs} to pass.`;
  };

  for (const check of CHECKS) {
    const { name, title, mend } = check;
    const obstacle = obstacleTo(check);
    if (obstacle) {
      checks.push({ name, title, result: 'skipped', detail: obstacle });
      continue;
    }
    const trial = new Trial(protocol, endpoint, account, balanceBefore);
    try {
      await check.run(trial, options);
      checks.push({ name, title, result: 'passed' });
    } catch (error) {
      balanceAfter = await restore(trial, balanceBefore);
      if (!(error instanceof WalletFault)) throw error;
      checks.push({ name, title, result: 'failed', detail: error.message, mend, calls: callsOf(trial) });
    }
  }
  return { passed: checks.every(({ result }) => result === 'passed'), balanceBefore, balanceAfter, checks };
}

async function startingBalance(protocol: WalletProtocol, { endpoint, account, amount }: WalletCheckOptions) {
  const answer = await protocol.send(endpoint, { type: 'balance', ...account });
  if (answer.outcome !== 'confirmed') {
    throw new StartError(
      `The first call of /balance failed. ${answer.error} It must answer 200 with a whole number, as in {"balance": 1000}. ` +
        'See that the URL, the secret, the player, the token and the currency are those that the wallet knows.',
    );
  }
  if (answer.balance < 2 * amount) {
    throw new StartError(
      `The test player has ${answer.balance}, and needs ${2 * amount}. Give them more, or lower --amount.`,
    );
  }
  return answer.balance;
}

function callsOf({ sent }: Trial): CheckResult['calls'] {
  return sent.map(({ call: { type, transactionId, amount }, answer: { outcome } }) => ({
    type,
    transactionId,
    amount,
    outcome,
  }));
}
