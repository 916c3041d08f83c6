import type { StoredCall } from '../../funding/wallet-client';
import type { Sql } from '../../platform/database/database';
import { toTotal, type Total } from '../../platform/totals';
import { CommitRows, type Commit } from './commit-rows';

/** Why the database turned a move down. Nothing of that move was written. */
export type Conflict =
  | 'game_locked'
  | 'game_changed'
  | 'deadline_passed'
  /** It was dated too long ago, by an instance that has been paused since. */
  | 'date_passed'
  | 'table_changed'
  | 'play_stopped'
  /** A change of time zone gives no game a new version, as a change of a limit does. */
  | 'limits_changed'
  /** The instance remembers a token that a rewind has taken away. */
  | 'token_unknown'
  | 'key_used'
  /** It was signed and sealed before a rotation of the keys. */
  | 'keys_replaced'
  /** It is the operator's first use of a version, which `requireVersion` must note. */
  | 'version_unclaimed'
  /** The wallet is locked, or does not exist. */
  | 'wallet_locked'
  | 'insufficient_funds'
  | 'wallet_too_large'
  /** The operator's wallet has yet to confirm an earlier call of the player's. */
  | 'wallet_behind'
  /** The statement that carried it failed, perhaps for another of its moves. */
  | 'statement_failed';

/** `balance` is that of the player who asked, and 0 if none did. `debit` is the one that the move has begun. */
export interface Committed {
  conflict: null;
  balance: Total;
  debit: StoredCall | undefined;
}

export type CommitResult = Committed | { conflict: Conflict };

const APPLY_MOVES = {
  name: 'apply_moves',
  text: `SELECT * FROM apply_moves($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
};

interface Applied {
  /** Null for no moves. */
  reasons: (Conflict | null)[] | null;
  balances: string[] | null;
  debits: Record<string, StoredCall> | null;
}

/**
 * Commits moves of different games in one statement. Each is taken whole or not at all, whatever the others.
 * `writer` is null in a transaction, which has begun its write already.
 */
export async function commitMoves(
  sql: Sql,
  commits: readonly Commit[],
  writer: string | null,
): Promise<CommitResult[]> {
  const rows = new CommitRows();
  const ownWallets = commits.map((commit, index) => rows.add(commit, index + 1));
  const { checks, moves, postings, rounds, bets, sideBets, records, calls } = rows;
  const tables = [
    checks,
    moves,
    postings.wallets,
    postings.entries,
    rounds,
    bets,
    records,
    calls.begun,
    calls.ended,
    sideBets,
  ];
  const [result] = await sql.query<Applied>(APPLY_MOVES, [
    writer,
    ...tables.map((table) => (table.length > 0 ? JSON.stringify(table) : null)),
  ]);
  const reasons = result?.reasons ?? [];
  if (!result || reasons.length !== commits.length)
    throw new Error('The commit did not answer for every move.');
  return reasons.map((conflict, index) => {
    if (conflict) return { conflict };
    const own = ownWallets[index];
    const before = own && result.balances?.[own.wallet - 1];
    const balance = before ? toTotal(BigInt(before) + BigInt(own.net)) : 0;
    const asked = commits[index]?.move.asks;
    return { conflict, balance, debit: asked ? result.debits?.[asked.id] : undefined };
  });
}
