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
export interface ViewContext {
  table: { id: string; currency: string; currencyDecimals: number };
  next: { id: string; commitment: string } | null;
  bettorOf(sessionId: string): Bettor;
  /** Looked into only for a player's own face-down cards and legal actions. */
  shoe: Shoe;
  balance?: number;
  voidReason?: string | null;
}

export function viewContextOf(game: Game, balance?: number): ViewContext {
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
  context: ViewContext,
  events: RoundEvent[] = [],
): RoundDto {
  const token = credential.role === 'player' ? credential : null;
  // A player's bet may be from another of their sessions.
  const own = token && round.bets.find((bet) => context.bettorOf(bet.sessionId).playerId === token.playerId);
  const view = viewRound(round, own ? { sessionId: own.sessionId, shoe: context.shoe } : null);
  return Object.assign(view, {
    tableId: context.table.id,
    currency: context.table.currency,
    currencyDecimals: context.table.currencyDecimals,
    bets: view.bets.map((bet): BetDto => {
      const { playerId, displayName } = context.bettorOf(bet.sessionId);
      return Object.assign(bet, { displayName, playerId: token ? undefined : playerId });
    }),
    balance: token ? context.balance : undefined,
    voidReason: token ? undefined : (context.voidReason ?? null),
    nextShoeId: context.next?.id ?? null,
    nextShoeCommitment: context.next?.commitment ?? null,
    events,
  });
}
