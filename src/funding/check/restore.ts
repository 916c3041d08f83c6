import { WalletFault, type Call, type Trial } from './trial';

const READ_TRIES = 3;

/**
 * Brings the balance back to `start` after a failed check. Returns the balance that is left, or null if it cannot
 * be read. Any call may be broken, so the balance decides each step, and not the answers.
 */
export async function restore(trial: Trial, start: number): Promise<number | null> {
  const calls = trial.sent.map(({ call }) => call);
  const debits = debitsOf(trial, 'confirmed', 'unknown');
  const isAnswered = ({ roundId }: Call<'debit'>) =>
    calls.some((call) => call.type !== 'debit' && call.roundId === roundId);

  // As Pitboss does. It also stops a debit that is still on its way.
  for (const debit of debits) if (!isAnswered(debit)) await trial.send(trial.rollback(debit));
  let balance = await readBalance(trial);
  for (const debit of debits.filter(isAnswered)) {
    if (balance !== null && balance >= start) break;
    await trial.send(trial.rollback(debit));
    balance = await readBalance(trial);
  }
  if (balance === null || balance === start) return balance;

  // A larger gap is not of our making: somebody else uses the account.
  const moved = calls.reduce((sum, { amount }) => sum + amount, 0);
  if (Math.abs(balance - start) > moved) return balance;
  if (balance > start) {
    const debit = trial.debit(balance - start);
    if ((await trial.send(debit)).outcome === 'confirmed') await trial.send(trial.credit(debit, 0));
  } else if (debits[0]) await trial.send(trial.credit(debits[0], start - balance));
  return readBalance(trial);
}

/** Each debit that got one of these answers, once. */
function debitsOf({ sent }: Trial, ...outcomes: string[]): Call<'debit'>[] {
  const calls = sent.filter(({ answer }) => outcomes.includes(answer.outcome)).map(({ call }) => call);
  return [...new Set(calls)].filter((call) => call.type === 'debit');
}

async function readBalance(trial: Trial): Promise<number | null> {
  for (let tries = 0; tries < READ_TRIES; tries++) {
    try {
      return await trial.balance();
    } catch (error) {
      if (!(error instanceof WalletFault)) throw error;
    }
  }
  return null;
}
