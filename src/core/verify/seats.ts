import type { GameRun, Games, LoggedGame } from './games';
import type { Lookup, Store } from './store';

/** A game that the player has left, with how many rounds it had logged by then. */
type LeftGame = GameRun & { rounds: number };

interface LastSeat extends GameRun {
  shared: boolean;
  left: LeftGame[];
}

/** Where each player last sat down. A round is logged when it ends, so this tells whose money may be ahead of the log. */
export class Seats {
  private readonly seats: Lookup<LastSeat>;

  constructor(
    private readonly wholeLog: boolean,
    private readonly games: Games,
    store: Store,
  ) {
    this.seats = store.lookup('seats');
  }

  take(playerId: string, { gameId, startedAfterSeq }: LoggedGame, shared: boolean): void {
    const before = this.seats.get(playerId);
    const left = before?.left.filter((game) => this.mayStillPlay(game)) ?? [];
    const last = before?.shared && this.games.find(before);
    if (last) left.push({ gameId: last.gameId, startedAfterSeq: last.startedAfterSeq, rounds: last.rounds });
    this.seats.set(playerId, { gameId, startedAfterSeq, shared, left });
  }

  /** Forgets the players of a game that has ended, to keep memory small. */
  clear(playerIds: readonly string[]): void {
    for (const playerId of playerIds) if (!this.isSeated(playerId)) this.seats.delete(playerId);
  }

  /** Who takes back a bet at a shared table may leave, and play elsewhere, before that round is logged. */
  leftOpenRound(playerId: string): boolean {
    return this.seats.get(playerId)?.left.some((game) => this.mayStillPlay(game)) ?? false;
  }

  isSeated(playerId: string): boolean {
    const seat = this.seats.get(playerId);
    return seat !== undefined && (this.games.find(seat) !== undefined || this.leftOpenRound(playerId));
  }

  /** In a range, anybody may sit in a session that opened before it. */
  mayHaveOpenRound(playerId: string): boolean {
    return !this.wholeLog || this.isSeated(playerId);
  }

  private mayStillPlay(left: LeftGame): boolean {
    return this.games.find(left)?.rounds === left.rounds;
  }
}
