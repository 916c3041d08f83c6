import type { RoundEvent } from '../../core/engine/events';
import { isFinished, type Round } from '../../core/engine/round';
import type { Sql } from '../../platform/database/database';
import type { Claim } from '../../platform/idempotency/claim';
import type { NewRecord } from '../../records/recorder';
import type { Move } from '../play/move';
import { packFact } from './packed-facts';

/** A decided move with its signed records: all that goes into its commit. */
export interface Commit {
  move: Move;
  records: NewRecord[];
  /** The player whose balance the answer shows. */
  playerId: string | null;
  remembered: (Claim & { answer: string }) | null;
  /** Whether it was decided without the game's lock, from a copy that may be old. */
  guessed: boolean;
}

/** Null if the move was not committed: its game had changed, or a wallet was busy or short. */
export type Committed = { balance: number | null } | null;

const COMMIT_MOVES = { name: 'commit_moves', text: 'SELECT * FROM commit_moves($1, $2, $3, $4, $5, $6, $7)' };

/** Commits moves of different games in one statement. Each is taken whole or not at all, whatever the others. */
export async function commitMoves(sql: Sql, commits: readonly Commit[]): Promise<Committed[]> {
  const rows = new Rows();
  const ownPurses = commits.map((commit, n) => rows.add(commit, n));
  const tables = [rows.checks, rows.purses, rows.moves, rows.entries, rows.rounds, rows.bets, rows.records];
  const [result] = await sql.query<{ accepted: number[]; balances: string[] | null }>(
    COMMIT_MOVES,
    tables.map((table) => (table.length > 0 ? JSON.stringify(table) : null)),
  );
  return ownPurses.map((own, n) => {
    if (!result?.accepted.includes(n)) return null;
    return { balance: own && Number(result.balances?.[own.purse - 1]) + own.net };
  });
}

/** What one move does to one wallet. `purse` is its place, from 1, in the balances that the database reads. */
interface Purse {
  n: number;
  purse: number;
  player_id: string;
  currency: string;
  stakes: number;
  net: number;
  entries: number;
}

/** The arguments of the database's `commit_moves`. Each row names its move by `n`. */
class Rows {
  readonly checks: object[] = [];
  readonly purses: Purse[] = [];
  readonly moves: object[] = [];
  readonly entries: object[] = [];
  readonly rounds: object[] = [];
  readonly bets: object[] = [];
  readonly records: object[] = [];

  /** Returns the purse of the player who is answered. */
  add({ move, records, playerId, remembered, guessed }: Commit, n: number): Purse | null {
    const { game, round, events, version, at } = move;
    const { table } = game;
    const dueMs = game.dueMs();
    this.addEntries(move, n);
    const own = playerId === null ? null : this.purseOf(n, playerId, table.currency);

    this.checks.push({
      n,
      game_id: game.id,
      version: version - 1,
      on_time: guessed,
      table_version: guessed && move.readsTable ? table.version : undefined,
      key_hash: remembered?.keyHash,
    });
    this.moves.push({
      n,
      game_id: game.id,
      operator_id: table.operatorId,
      version,
      at,
      due_at: dueMs === Infinity ? undefined : new Date(dueMs).toISOString(),
      open_round_id: game.open?.round.id,
      state: game.state,
      round_id: events[0]?.roundId,
      first_seq: events[0]?.seq,
      events: events.length > 0 ? events.map(packFact) : undefined,
      seats: move.changedSeats() ?? undefined,
      key_hash: remembered?.keyHash,
      request_hash: remembered?.requestHash,
      answer: remembered?.answer,
      purse: own?.purse,
      net: own?.net,
    });
    if (round && events.some(changesStatus)) this.addRound(move, round, n);
    if (round) this.addBets(move, round, n);
    for (const record of records) this.records.push({ n, ...record });
    return own;
  }

  private purseOf(n: number, player_id: string, currency: string): Purse {
    let purse = this.purses.findLast((other) => other.n === n && other.player_id === player_id);
    if (!purse) {
      purse = { n, purse: this.purses.length + 1, player_id, currency, stakes: 0, net: 0, entries: 0 };
      this.purses.push(purse);
    }
    return purse;
  }

  private addEntries({ game, round, movements, at }: Move, n: number): void {
    const { operatorId: operator_id, currency } = game.table;
    for (const { type, sessionId, betId: bet_id, amount } of movements) {
      const purse = this.purseOf(n, game.bettorSeat(sessionId).playerId, currency);
      purse.entries++;
      purse.net += amount;
      if (type === 'stake') purse.stakes -= amount;
      const { player_id, net: net_so_far } = purse;
      this.entries.push({
        n,
        operator_id,
        player_id,
        currency,
        at,
        type,
        amount,
        purse: purse.purse,
        net_so_far,
        round_id: round?.id,
        bet_id,
      });
    }
  }

  private addRound({ game, events, version, voided }: Move, round: Round, n: number): void {
    const sum = (field: 'amount' | 'staked' | 'returned') =>
      round.bets.reduce((total, bet) => total + bet[field], 0);
    this.rounds.push({
      n,
      opened: events[0]?.type === 'round_opened',
      id: round.id,
      operator_id: game.table.operatorId,
      table_id: game.table.id,
      table_version: game.table.version,
      game_id: game.id,
      version,
      created_at: round.createdAt,
      finished_at: round.finishedAt,
      last_version: isFinished(round) ? version : undefined,
      status: round.status,
      wagered: sum('amount'),
      staked: sum('staked'),
      returned: sum('returned'),
      void_key_id: voided?.keyId,
      void_reason: voided?.reason,
    });
  }

  private addBets({ game, events }: Move, round: Round, n: number): void {
    for (const event of events) {
      if (event.type !== 'bet_placed' && event.type !== 'bet_withdrawn') continue;
      this.bets.push({
        n,
        withdrawn: event.type === 'bet_withdrawn',
        id: event.betId,
        round_id: round.id,
        round_created_at: round.createdAt,
        operator_id: game.table.operatorId,
        player_id: game.bettorSeat(event.sessionId).playerId,
        session_id: event.sessionId,
        box: event.box,
        behind: event.behind,
        amount: event.amount,
      });
    }
  }
}

function changesStatus({ type }: RoundEvent): boolean {
  return (
    type === 'round_opened' || type === 'deal_started' || type === 'round_settled' || type === 'round_voided'
  );
}
