import type { LoggedGame } from './games';

interface LastSeat {
  game: LoggedGame;
  shared: boolean;
  /** Games that the player has left, with how many rounds each had logged by then. */
  left: { game: LoggedGame; rounds: number }[];
}

/** Where each player last sat down. A round is logged when it ends, so this tells whose money may be ahead of the log. */
export class Seats {
  private readonly seats = new Map<string, LastSeat>();

  constructor(private readonly wholeLog: boolean) {}

  take(playerId: string, game: LoggedGame, shared: boolean): void {
    const before = this.seats.get(playerId);
    const left = before?.shared
      ? [...before.left, { game: before.game, rounds: before.game.rounds }]
      : before?.left;
    this.seats.set(playerId, { game, shared, left: left?.filter(mayStillPlay) ?? [] });
  }

  /** Forgets the players of a game that has ended, to keep memory small. */
  clear(game: LoggedGame): void {
    for (const playerId of game.players.values()) {
      const seat = this.seats.get(playerId);
      if (seat?.game === game && !seat.left.some(mayStillPlay)) this.seats.delete(playerId);
    }
    game.players.clear();
  }

  /** Who takes back a bet at a shared table may leave, and play elsewhere, before that round is logged. */
  leftOpenRound(playerId: string): boolean {
    return this.seats.get(playerId)?.left.some(mayStillPlay) ?? false;
  }

  isSeated(playerId: string): boolean {
    return this.seats.get(playerId)?.game.ended === false || this.leftOpenRound(playerId);
  }

  /** In a range, anybody may sit in a session that opened before it. */
  mayHaveOpenRound(playerId: string): boolean {
    return !this.wholeLog || this.isSeated(playerId);
  }
}

function mayStillPlay({ game, rounds }: LastSeat['left'][number]): boolean {
  return !game.ended && game.rounds === rounds;
}
