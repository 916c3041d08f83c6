import type { RoundEvent } from '../../core/engine/events';
import type { Movement } from '../../core/engine/money';
import type { Round } from '../../core/engine/round';
import type { RecordContent } from '../../core/fairness/records';
import type { UnusedField } from './commands';
import type { Game } from './game';
import { seatNotes, type PendingDebit, type Seat, type SeatNote } from './game-state';

type GameRecordContent = Extract<RecordContent, { gameId: string }>;
type Unnumbered<Content> = Content extends unknown ? Omit<Content, 'gameId' | 'gameSeq' | 'tableId'> : never;

/** A credit or a rollback: it goes into the outbox with its move. */
export interface OwedCall {
  type: 'credit' | 'rollback';
  id: string;
  sessionId: string;
  playerId: string;
  roundId: string;
  amount: number;
  /** The part that only undoes a stake which the wallet has confirmed. */
  refunded: number;
  roundClosed?: boolean;
  debitId?: string;
}

export interface EndedDebit {
  debit: PendingDebit;
  status: 'confirmed' | 'refused' | 'rolled_back';
  /** What the wallet answered, if it has confirmed it. */
  balance?: number;
  error?: string;
}

/**
 * One change to a game, and all that must be committed for it. It changes the game as it goes, so a
 * game whose move is refused or fails to commit is thrown away.
 */
export class Move {
  readonly atMs: number;
  readonly at: string;
  /** The game's version once this is committed. */
  readonly version: number;
  readonly nonceBefore: number;
  /** The round that it concerns, though it may have ended it. There is never more than one. */
  round: Round | null;
  readonly events: RoundEvent[] = [];
  readonly movements: Movement[] = [];
  readonly records: RecordContent[] = [];
  readonly leavers: Seat[] = [];
  /** What the player sent to no effect, and must be told of. */
  unused: UnusedField[] = [];
  voided: { keyId: string; reason: string } | null = null;
  /** Whether it was decided on the table's present settings, and not only on the round's. */
  readsTable = false;
  /** The most that the wallet of the player who asked may hold before it. */
  mostBalance: number | undefined;
  /** The debit that it begins. Such a move does nothing else. */
  asks: PendingDebit | null = null;
  readonly endedDebits: EndedDebit[] = [];
  readonly owed: OwedCall[] = [];
  /** It only finds out whether a command would be refused, and deals no round. */
  readonly rehearsal: boolean;
  private readonly seatsBefore: SeatNote[];

  constructor(
    readonly game: Game,
    nowMs: number,
    { rehearsal = false } = {},
  ) {
    this.rehearsal = rehearsal;
    this.atMs = game.state.lastMoveMs = Math.max(nowMs, game.state.lastMoveMs);
    this.at = new Date(this.atMs).toISOString();
    this.version = ++game.version;
    this.nonceBefore = game.nonce;
    game.nonce = game.house.newNonce();
    this.round = game.open?.round ?? null;
    this.seatsBefore = seatNotes(game.state.seats);
  }

  /** Takes over all that the commit must check of a rehearsed command. */
  relyOn(rehearsal: Move): void {
    this.readsTable = rehearsal.readsTable;
    this.mostBalance = rehearsal.mostBalance;
  }

  record(content: Unnumbered<GameRecordContent>): void {
    const { id: gameId, table, state } = this.game;
    this.records.push({ gameId, gameSeq: ++state.records, tableId: table.id, ...content });
  }

  /** All the seats, if any has changed. */
  changedSeats(): SeatNote[] | null {
    const { seats } = this.game.state;
    const unchanged = ({ sessionId, box, generation, ready }: SeatNote, index: number) => {
      const seat = seats[index];
      return (
        seat?.sessionId === sessionId &&
        seat.box === box &&
        seat.generation === generation &&
        seat.ready === ready
      );
    };
    return seats.length === this.seatsBefore.length && this.seatsBefore.every(unchanged)
      ? null
      : seatNotes(seats);
  }
}
