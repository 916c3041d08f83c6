import type { Shoe } from '../../core/engine/commands';
import type { Round } from '../../core/engine/round';
import type { Total } from '../../platform/totals';
import type { Game } from './game';

export interface Bettor {
  playerId: string;
  displayName: string | null;
}

/** What an answer tells of a round beyond its log. */
export interface ViewContext {
  table: { id: string; currency: string; currencyDecimals: number };
  next: { id: string; commitment: string } | null;
  /** By session. */
  bettors: Partial<Record<string, Bettor>>;
  /** Looked into only for a player's own face-down cards and legal actions. */
  shoe: Shoe;
  balance?: Total;
  voidReason?: string | null;
}

/** Later moves of the game do not change it. */
export function viewContextOf(game: Game, round: Round, balance?: Total): ViewContext {
  // A dictionary: for a plain object, V8 would make a hidden class for each session.
  const bettors = Object.create(null) as ViewContext['bettors'];
  for (const { sessionId } of round.bets) {
    const { playerId } = game.bettorSeat(sessionId);
    bettors[sessionId] = { playerId, displayName: game.nameOf(playerId) };
  }
  return { table: game.table, next: game.state.next, bettors, shoe: game.cards(), balance };
}
