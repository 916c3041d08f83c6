import { Session } from '../games/games.entities';
import type { Connection } from '../platform/database/database';

/** A shorter pause between two sessions is no break from play. */
const LEAST_BREAK_MS = 30 * 60_000;

/** What a new session takes over from the player's last one, so that changing tables starts no clock again. */
export async function carriedOver(
  { manager }: Connection,
  operatorId: string,
  playerId: string,
  nowMs: number,
): Promise<Pick<Session, 'atPlaySince' | 'lastDealAt'>> {
  const last = await manager.findOne(Session, {
    where: { operatorId, playerId },
    order: { createdAt: 'DESC', id: 'DESC' },
  });
  const playsOn = last?.endedAt && nowMs - last.endedAt.getTime() < LEAST_BREAK_MS;
  return {
    atPlaySince: playsOn ? (last.atPlaySince ?? last.createdAt) : null,
    lastDealAt: last?.lastDealAt ?? null,
  };
}
