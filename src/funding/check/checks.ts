import { newSigningSecret } from '../../platform/outbound/signature';
import { WalletFault, type Trial } from './trial';

export interface CheckValues {
  /** The stake of each test bet. No check has more than two at once. */
  amount: number;
  expiredToken: string;
}

export interface Check {
  name: string;
  /** What a right wallet does. */
  title: string;
  /** What to do if it does not. */
  mend: string;
  /** A check that must have passed, or this one's advice would mislead. */
  needs?: string;
  /** Throws a `WalletFault`. A right wallet ends with the balance that it began with. */
  run: (trial: Trial, values: CheckValues) => Promise<void>;
}

/** A retry can arrive while the first try still runs, so repeats are sent at once. */
const AT_ONCE = 4;

export const CHECKS: Check[] = [
  {
    name: 'round',
    title: 'A debit takes the stake, and a credit pays',
    mend: 'Move exactly "amount", in the smallest unit, and answer 200 with the new balance as a whole number: {"balance": 1000}.',
    async run(trial, { amount }) {
      const debit = trial.debit(amount);
      await trial.expectConfirmed('A debit', debit, -amount);
      await trial.expectConfirmed('A credit', trial.credit(debit, amount), amount);
    },
  },
  {
    name: 'long_round',
    title: 'A round may have several debits and credits, and end with a credit of 0',
    mend: 'Tell calls apart by "transactionId", not by "roundId". Accept a credit of 0: it closes a lost round.',
    needs: 'round',
    async run(trial, { amount }) {
      const bet = trial.debit(amount);
      await trial.expectConfirmed('A debit', bet, -amount);
      const double = { ...trial.debit(amount), roundId: bet.roundId, reason: 'double' as const };
      await trial.expectConfirmed('A second debit in the round', double, -amount);
      await trial.expectConfirmed('A credit in mid-round', trial.credit(bet, 2 * amount, false), 2 * amount);
      await trial.expectConfirmed('A closing credit of 0', trial.credit(bet, 0), 0);
    },
  },
  {
    name: 'bad_signature',
    title: 'A call with a bad signature is turned away',
    mend: 'Check "webhook-signature" on all four calls, over the raw body and before all else. A Standard Webhooks library does this.',
    needs: 'round',
    async run(trial, { amount }) {
      const debit = trial.debit(amount);
      await trial.expectConfirmed('A debit', debit, -amount);
      const balance = { type: 'balance' as const, ...trial.account };
      for (const call of [trial.debit(amount), trial.credit(debit, amount), trial.rollback(debit), balance]) {
        const what = `A ${call.type} call that was signed with another secret`;
        const { outcome } = await trial.send(call, [newSigningSecret()]);
        if (outcome === 'confirmed') throw new WalletFault(`${what} was confirmed.`);
        await trial.expectChange(what, 0);
      }
      await trial.expectConfirmed('A credit', trial.credit(debit, amount), amount);
    },
  },
  {
    name: 'two_signatures',
    title: 'One good signature of two is enough',
    mend: 'Split "webhook-signature" at spaces, and accept the call if any part fits. Two secrets sign for a day after a rotation.',
    needs: 'round',
    async run(trial) {
      const secrets = [newSigningSecret(), ...trial.endpoint.secrets];
      for (const order of [secrets, secrets.toReversed()]) {
        const answer = await trial.send({ type: 'balance', ...trial.account }, order);
        if (answer.outcome !== 'confirmed')
          throw new WalletFault(`A call with two signatures was not confirmed. ${answer.error}`);
      }
    },
  },
  {
    name: 'repeated_debit',
    title: 'A repeated debit takes the stake once',
    mend: 'Store each "transactionId" under a unique key, in the transaction that moves the money. A proxy may repeat a call.',
    needs: 'round',
    async run(trial, { amount }) {
      const debit = trial.debit(amount);
      await trial.expectConfirmed('A debit', debit, -amount);
      await trial.send(debit);
      await trial.expectChange('The same debit again', 0);
      await trial.expectConfirmed('A credit', trial.credit(debit, amount), amount);
    },
  },
  {
    name: 'repeated_credit',
    title: 'A repeated credit pays once, and is confirmed each time',
    mend: 'Store each "transactionId" under a unique key, in the transaction that moves the money. Answer a repeat with 200: Pitboss sends a credit until it gets one.',
    needs: 'round',
    async run(trial, { amount }) {
      const debit = trial.debit(amount);
      await trial.expectConfirmed('A debit', debit, -amount);
      const credit = trial.credit(debit, amount);
      await Promise.all(Array.from({ length: AT_ONCE }, () => trial.send(credit)));
      await trial.expectChange(`One credit, sent ${AT_ONCE} times at once,`, amount);
      await trial.expectConfirmed('The same credit again', credit, 0);
    },
  },
  {
    name: 'too_little_money',
    title: 'A debit above the balance is refused',
    mend: 'Take nothing, and answer with a 4xx and {"code": "insufficient_funds"}.',
    needs: 'round',
    async run(trial) {
      const debit = trial.debit((await trial.balance()) + 1);
      await trial.expectRefused('A debit of 1 more than the balance', debit, 'insufficient_funds');
    },
  },
  {
    name: 'rollback_after_debit',
    title: 'A rollback gives its debit back, once',
    mend: 'Give back what the debit in "debitId" took, and note that you did. Answer a repeat with 200, and move nothing.',
    needs: 'round',
    async run(trial, { amount }) {
      const debit = trial.debit(amount);
      await trial.expectConfirmed('A debit', debit, -amount);
      const rollback = trial.rollback(debit);
      await trial.expectConfirmed('A rollback', rollback, amount);
      await trial.expectConfirmed('The same rollback again', rollback, 0);
    },
  },
  {
    name: 'rollback_before_debit',
    title: 'A rollback that comes first stops its debit',
    mend: 'Answer a rollback of an unknown debit with 200, move nothing, and store its "debitId". Refuse that debit if it comes later.',
    needs: 'rollback_after_debit',
    async run(trial, { amount }) {
      const debit = trial.debit(amount);
      await trial.expectConfirmed('A rollback of an unknown debit', trial.rollback(debit), 0);
      await trial.expectRefused('A debit that came after its rollback', debit);
    },
  },
  {
    name: 'rollback_of_refused_debit',
    title: 'A rollback of a refused debit gives nothing back',
    mend: 'Give back only what the debit took, and answer 200. Pitboss rolls back a debit whose refusal got lost.',
    needs: 'too_little_money',
    async run(trial) {
      const debit = trial.debit((await trial.balance()) + 1);
      await trial.expectRefused('A debit above the balance', debit);
      await trial.expectConfirmed('A rollback of a refused debit', trial.rollback(debit), 0);
    },
  },
  {
    name: 'expired_token',
    title: 'A credit and a rollback go through with an expired token',
    mend: 'Check "walletToken" only for /balance and /debit, since a round may end days after the player left. If you find players by their old tokens, give a real one with --expired-token.',
    needs: 'rollback_after_debit',
    async run(trial, { amount, expiredToken: walletToken }) {
      const [paid, undone] = [trial.debit(amount), trial.debit(amount)];
      await trial.expectConfirmed('A debit', paid, -amount);
      const credit = { ...trial.credit(paid, amount), walletToken };
      await trial.expectConfirmed('A credit with an expired token', credit, amount);
      await trial.expectConfirmed('A debit', undone, -amount);
      const rollback = { ...trial.rollback(undone), walletToken };
      await trial.expectConfirmed('A rollback with an expired token', rollback, amount);
    },
  },
];
