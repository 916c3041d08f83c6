import type { TokenCredential } from '../../access/credential';
import type { RoundEvent } from '../../core/engine/events';
import { isFinished, type Round, type RoundStatus } from '../../core/engine/round';
import { mainGameSumsOf } from '../../core/engine/side-bets/sums';
import type { RecordType } from '../../core/fairness/records';
import type { PackedFact } from '../../core/formats/packing';
import type { Claim } from '../../platform/idempotency/claim';
import type { NewRecord } from '../../records/recorder';
import { Postings, type WalletRow } from '../../wallets/postings';
import type { SeatNote } from '../play/game-state';
import type { Move } from '../play/move';
import { CallRows } from './call-rows';
import { sideBetRowsOf, type SideBetRow } from './side-bet-rows';
import { storedStateOf, type StoredState } from './stored-state';

/** A decided move in its stored form: all that goes into its commit. */
export interface Commit {
  move: Move;
  events: PackedFact[];
  records: NewRecord[];
  /** Names the keys that signed its records and sealed its shoes. */
  signingKeyId: string;
  /** The oldest program that knows all of it. */
  leastVersion: number;
  /** That of the player who asked, and whose balance the answer shows. */
  token: TokenCredential | null;
  claim: Claim | null;
  /** What is stored under the claim. A move that only begins a debit answers nobody, and stores nothing. */
  answer: string | null;
  /** Whether it was decided without the game's lock, from a copy that may be old. */
  optimistic: boolean;
}

// The database's types of the same names. Every key is required, so that none can be forgotten; undefined is NULL.

interface OfMove {
  n: number;
  operator_id: string;
}

interface CheckRow extends OfMove {
  game_id: string;
  version: number;
  nonce: number;
  at: string;
  table_version: number | undefined;
  table_at: Date | undefined;
  token_hash: string | undefined;
  key_hash: string | undefined;
  least_version: number;
  player_id: string | undefined;
  limits_version: number | undefined;
  debtor_id: string | undefined;
}

interface MoveRow extends OfMove {
  game_id: string;
  version: number;
  nonce: number;
  at: string;
  due_at: string | undefined;
  open_round_id: string | undefined;
  state: StoredState;
  round_id: string | undefined;
  first_seq: number | undefined;
  events: PackedFact[] | undefined;
  seats: SeatNote[] | undefined;
  key_hash: string | undefined;
  request_hash: string | undefined;
  answer: string | undefined;
  wallet: number | undefined;
  net: number | undefined;
}

interface RoundRow extends OfMove {
  opened: boolean;
  id: string;
  table_id: string;
  table_version: number;
  game_id: string;
  version: number;
  created_at: string;
  finished_at: string | null;
  last_version: number | undefined;
  status: RoundStatus;
  wagered: number;
  staked: number;
  returned: number;
  void_key_id: string | undefined;
  void_reason: string | undefined;
}

interface BetRow extends OfMove {
  withdrawn: boolean;
  round_id: string;
  id: string;
  round_created_at: string;
  player_id: string;
  session_id: string;
  box: number;
  behind: boolean;
  amount: number;
}

interface RecordRow extends OfMove {
  type: RecordType;
  subject_id: string;
  hash: string;
  signature: string;
  body: string;
}

/** The arguments of the database's `apply_moves`. Each row names its move by `n`, from 1. */
export class CommitRows {
  readonly checks: CheckRow[] = [];
  readonly moves: MoveRow[] = [];
  readonly postings = new Postings();
  readonly calls = new CallRows();
  readonly rounds: RoundRow[] = [];
  readonly bets: BetRow[] = [];
  readonly sideBets: SideBetRow[] = [];
  readonly records: RecordRow[] = [];

  /** Returns the wallet of the player who asked. */
  add(commit: Commit, n: number): WalletRow | null {
    const { move, token, claim, answer, optimistic } = commit;
    const { game, round, events, version, at } = move;
    const { operatorId, funding } = game.table;
    const dueMs = game.dueMs();
    const own = token && this.walletOf(move, n, token.playerId);
    if (funding === 'operator') this.addCalls(move, n, own);
    else this.addPostings(move, n);
    if (own) own.most_balance = move.mostBalance;
    const checkedTable = optimistic && move.readsTable ? game.table : undefined;
    const limitsVersion =
      (optimistic && token && game.players.get(token.playerId)?.limitsVersion) || undefined;

    this.checks.push({
      n,
      operator_id: operatorId,
      game_id: game.id,
      version: version - 1,
      nonce: move.nonceBefore,
      at,
      table_version: checkedTable?.version,
      table_at: checkedTable?.updatedAt,
      token_hash: token?.secretHash,
      key_hash: claim?.keyHash,
      least_version: commit.leastVersion,
      player_id: limitsVersion ? token?.playerId : undefined,
      limits_version: limitsVersion,
      debtor_id: move.asks?.playerId,
    });
    this.moves.push({
      n,
      operator_id: operatorId,
      game_id: game.id,
      version,
      nonce: game.nonce,
      at,
      due_at: dueMs === Infinity ? undefined : new Date(dueMs).toISOString(),
      open_round_id: game.open?.round.id,
      state: storedStateOf(game.state),
      round_id: events[0]?.roundId,
      first_seq: events[0]?.seq,
      events: events.length > 0 ? commit.events : undefined,
      seats: move.changedSeats() ?? undefined,
      key_hash: claim?.keyHash,
      request_hash: claim?.requestHash,
      answer: answer ?? undefined,
      wallet: own?.wallet,
      net: own?.net,
    });
    if (round && events.some(changesStatus)) this.addRound(move, round, n);
    if (round) this.addBets(move, round, n);
    for (const { type, subjectId, hash, signature, body } of commit.records) {
      this.records.push({ n, operator_id: operatorId, type, subject_id: subjectId, hash, signature, body });
    }
    return own;
  }

  private walletOf({ game: { table } }: Move, n: number, playerId: string): WalletRow {
    return this.postings.walletOf(n, { operatorId: table.operatorId, playerId, currency: table.currency });
  }

  private addPostings(move: Move, n: number): void {
    for (const movement of move.movements) {
      const { playerId } = move.game.bettorSeat(movement.sessionId);
      this.postings.post(this.walletOf(move, n, playerId), movement, move.round?.id, move.at);
    }
  }

  private addCalls(move: Move, n: number, own: WalletRow | null): void {
    this.calls.add(move, n);
    if (!own) return;
    own.at_operator = true;
    own.heard = move.endedDebits[0]?.balance;
    own.net = move.owed.find(({ playerId }) => playerId === own.player_id)?.amount ?? 0;
  }

  private addRound({ game, events, version, voided }: Move, round: Round, n: number): void {
    this.sideBets.push(...sideBetRowsOf(game, round, n));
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
      wagered: round.bets.reduce((sum, bet) => sum + bet.amount, 0),
      ...mainGameSumsOf(round),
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
