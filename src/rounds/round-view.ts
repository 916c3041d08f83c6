import type { Credential } from '../access/credential';
import type { RoundEvent } from '../core/engine/events';
import type { Round } from '../core/engine/round';
import { viewRound } from '../core/engine/view';
import type { Bettor, ViewContext } from '../games/play/view-context';
import type { BetDto, RoundDto } from './round.dto';

const NOBODY: Bettor = { playerId: '', displayName: null };

/** A round as this credential may see it. */
export function showRound(
  round: Round,
  credential: Credential,
  context: ViewContext,
  events: RoundEvent[] = [],
): RoundDto {
  const token = credential.role === 'player' || credential.role === 'link' ? credential : null;
  // A player's bet may be from another of their sessions.
  const own = token && round.bets.find((bet) => context.bettors[bet.sessionId]?.playerId === token.playerId);
  const view = viewRound(round, own ? { sessionId: own.sessionId, shoe: context.shoe } : null);
  return Object.assign(view, {
    tableId: context.table.id,
    currency: context.table.currency,
    currencyDecimals: context.table.currencyDecimals,
    bets: view.bets.map((bet): BetDto => {
      const { playerId, displayName } = context.bettors[bet.sessionId] ?? NOBODY;
      return Object.assign(bet, { displayName, playerId: token ? undefined : playerId });
    }),
    balance: token ? context.balance : undefined,
    voidReason: token ? undefined : (context.voidReason ?? null),
    nextShoeId: context.next?.id ?? null,
    nextShoeCommitment: context.next?.commitment ?? null,
    events,
  });
}
