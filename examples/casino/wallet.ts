import type { Transaction } from '@electric-sql/pglite';
import type { FastifyPluginCallback } from 'fastify';
import { CURRENCY } from './players';
import { requireSignature } from './signatures';
import type { Store } from './store';

const TYPES = ['balance', 'debit', 'credit', 'rollback'] as const;

/** The fields that this wallet reads. `/balance` has only the first three. */
interface Call {
  externalId: string;
  walletToken: string;
  currency: string;
  transactionId: string;
  roundId: string;
  amount: number;
  debitId?: string;
}

type Answer = { balance: number } | { code: string };

export const walletRoutes: FastifyPluginCallback<{ store: Store; secret: string }> = (
  app,
  { store, secret },
  done,
) => {
  requireSignature(app, secret);
  for (const type of TYPES) {
    app.post<{ Body: Call }>(`/${type}`, async ({ body }, reply) => {
      // Only what is committed is answered. An error becomes a 500, which Pitboss takes as "unknown".
      const answer = await store.transaction((tx) => apply(tx, type, body));
      return reply.code('code' in answer ? 400 : 200).send(answer);
    });
  }
  done();
};

async function apply(tx: Transaction, type: (typeof TYPES)[number], call: Call): Promise<Answer> {
  const { externalId, transactionId, roundId, amount, debitId } = call;
  const find = async <Row>(sql: string, ...values: unknown[]) => (await tx.query<Row>(sql, values)).rows[0];

  // The lock makes one player's calls take turns, so that a repeat or a rollback sees what came before it.
  const player = await find<{ balance: number }>(
    'SELECT balance FROM players WHERE id = $1 FOR UPDATE',
    externalId,
  );
  if (!player || call.currency !== CURRENCY) return { code: 'unknown_account' };
  const { balance } = player;
  if (await find('SELECT FROM transactions WHERE id = $1', transactionId)) return { balance };

  // Money that goes back needs no token: a round may end long after the player has left.
  if (type === 'balance' || type === 'debit') {
    const live = 'SELECT FROM wallet_tokens WHERE token = $1 AND player_id = $2 AND expires_at > now()';
    if (!(await find(live, call.walletToken, externalId))) return { code: 'token_expired' };
  }
  const isRolledBack = (id?: string) => find('SELECT FROM transactions WHERE debit_id = $1', id);
  const book = async (change: number) => {
    await tx.query(
      'INSERT INTO transactions (id, player_id, type, round_id, debit_id, change) VALUES ($1, $2, $3, $4, $5, $6)',
      [transactionId, externalId, type, roundId, debitId, change],
    );
    await tx.query('UPDATE players SET balance = balance + $2 WHERE id = $1', [externalId, change]);
    return { balance: balance + change };
  };

  switch (type) {
    case 'balance':
      return { balance };
    case 'debit':
      if (await isRolledBack(transactionId)) return { code: 'rolled_back' };
      return amount > balance ? { code: 'insufficient_funds' } : book(-amount);
    case 'credit':
      return book(amount);
    case 'rollback': {
      if (await isRolledBack(debitId)) return { balance };
      // It is booked even without its debit, so that the debit is refused if it comes late.
      const debit = await find<{ change: number }>('SELECT change FROM transactions WHERE id = $1', debitId);
      return book(debit ? -debit.change : 0);
    }
  }
}
