import type { Credential } from '../access/credential';
import type { Shoe } from '../core/engine/commands';
import type { RoundEvent } from '../core/engine/events';
import type { Round } from '../core/engine/round';
import { viewRound } from '../core/engine/view';
import type { Game } from '../games/play/game';
import type { BetDto, RoundDto } from './round.dto';

export interface Bettor {
  playerId: string;
  displayName: string | null;
}

/** What an answer tells of a round beyond its log. */
export interface Surroundings {
  table: { id: string; currency: string; currencyDecimals: number };
  next: { id: string; commitment: string } | null;
  bettorOf(sessionId: string): Bettor;
  /** Looked into only for a player's own face-down cards and legal actions. */
  shoe: Shoe;
  balance?: number;
  voidReason?: string | null;
}

export function surroundingsIn(game: Game, balance?: number): Surroundings {
  return {
    table: game.table,
    next: game.state.next,
    bettorOf(sessionId) {
      const { playerId } = game.bettorSeat(sessionId);
      return { playerId, displayName: game.nameOf(playerId) };
    },
    shoe: game.cards(),
    balance,
  };
}

/** A round as this credential may see it. */
export function showRound(
  round: Round,
  credential: Credential,
  around: Surroundings,
  events: RoundEvent[] = [],
): RoundDto {
  const token = credential.role === 'player' ? credential : null;
  // A player's bet may be from another of their sessions.
  const own = token && round.bets.find((bet) => around.bettorOf(bet.sessionId).playerId === token.playerId);
  const view = viewRound(round, own ? { sessionId: own.sessionId, shoe: around.shoe } : null);
  return Object.assign(view, {
    tableId: around.table.id,
    currency: around.table.currency,
    currencyDecimals: around.table.currencyDecimals,
    bets: view.bets.map((bet): BetDto => {
      const { playerId, displayName } = around.bettorOf(bet.sessionId);
      return Object.assign(bet, { displayName, playerId: token ? undefined : playerId });
    }),
    balance: token ? around.balance : undefined,
    voidReason: token ? undefined : (around.voidReason ?? null),
    nextShoeId: around.next?.id ?? null,
    nextShoeCommitment: around.next?.commitment ?? null,
    events,
  });
}
