import { NO_SHOE, type Shoe } from '../../core/engine/commands';
import type { RoundEvent } from '../../core/engine/events';
import { copyRound, deadlineOf, hasBet, type Round } from '../../core/engine/round';
import type { Player } from '../../players/player.entity';
import type { Headroom } from '../../protection/protection-problems';
import type { Table } from '../../tables/tables.entities';
import type { GameState, Seat } from './game-state';
import type { House } from './house';
import { cardsOf } from './shoe-secrets';

export type GameTable = Omit<Table, 'name' | 'preset' | 'createdAt'>;
export type SeatedPlayer = Pick<Player, 'displayName' | 'status'> & Protection;

interface Protection {
  excludedUntilMs?: number | null;
  /** When their next reality check is due. */
  realityCheckMs?: number | null;
  /** Null if they have never had a limit. */
  limitsVersion?: number | null;
  /** The limit with least left, once it has been read under the game's lock. */
  tightest?: Headroom;
}

export interface OpenRound {
  round: Round;
  events: RoundEvent[];
  tableVersion: number;
  /** By player. It is kept only until the deal. */
  betRequests: Map<string, number>;
}

/** One dealer's shoes, seats and open round: the unit of consistency. A `Move` changes it, in place. */
export class Game {
  /** Tells this version from one of the same number in another history of the database. */
  nonce = 0;
  /** Whether the operator has stopped all play. */
  stopped = false;
  /** The last version that this instance found to have been made elsewhere. */
  foreignVersion = -Infinity;
  private shuffled: { id: string; shoe: Shoe } | null = null;

  constructor(
    readonly id: string,
    public version: number,
    readonly state: GameState,
    readonly table: GameTable,
    readonly players: Map<string, SeatedPlayer>,
    public open: OpenRound | null,
    readonly house: House,
  ) {}

  /** Whether it takes no new player and no new bet. */
  get closed(): boolean {
    return this.stopped || this.table.status === 'closed';
  }

  /** One that can be played on, and thrown away. */
  copy(): Game {
    const { open } = this;
    return Object.assign(Object.create(Game.prototype) as Game, this, {
      ...structuredClone({ state: this.state, players: this.players }),
      open: open && {
        ...open,
        round: copyRound(open.round),
        events: [...open.events],
        betRequests: new Map(open.betRequests),
      },
    });
  }

  seatOf(sessionId: string): Seat | undefined {
    return this.state.seats.find((seat) => seat.sessionId === sessionId);
  }

  /** For a session that has a bet in the open round, and so cannot have left. */
  bettorSeat(sessionId: string): Seat {
    const seat = this.seatOf(sessionId);
    if (!seat) throw new Error(`Session ${sessionId} has a bet but no seat.`);
    return seat;
  }

  nameOf(playerId: string): string | null {
    return this.players.get(playerId)?.displayName ?? null;
  }

  hasBet(seat: Seat): boolean {
    return this.open !== null && hasBet(this.open.round, seat.sessionId);
  }

  /** The cards of the shoe in play. */
  cards(): Shoe {
    const live = this.state.stacked ?? this.state.running;
    if (!live) return NO_SHOE;
    if (this.shuffled?.id !== live.id) this.shuffled = { id: live.id, shoe: cardsOf(live, this.house) };
    return this.shuffled.shoe;
  }

  roundDueMs(): number {
    const deadline = this.open && deadlineOf(this.open.round);
    return deadline ? Date.parse(deadline) : Infinity;
  }

  /** When something next happens by itself; infinite for a game that nobody sits at. */
  dueMs(): number {
    let dueMs = this.roundDueMs();
    for (const seat of this.state.seats) if (!this.hasBet(seat)) dueMs = Math.min(dueMs, seat.expiresAtMs);
    for (const debit of this.state.debits ?? []) dueMs = Math.min(dueMs, debit.expiresAtMs);
    return dueMs;
  }
}
