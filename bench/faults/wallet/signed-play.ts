import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { RecordContent } from '../../../src/core/fairness/records';
import { MoneyMoved, type Money } from '../money-moved';

/** By round, and then by player. */
export type SignedPlay = Map<string, Map<string, Money>>;

/** What an export says that each player staked and got back in each round. */
export async function readSignedPlay(exportFile: string): Promise<SignedPlay> {
  const play: SignedPlay = new Map();
  const playerOfSession = new Map<string, string>();
  for await (const line of createInterface({ input: createReadStream(exportFile) })) {
    const { record } = JSON.parse(line) as { record?: RecordContent };
    if (record?.type === 'session_opened') playerOfSession.set(record.sessionId, record.playerId);
    if (record?.type !== 'round_finished') continue;
    const moved = new MoneyMoved();
    for (const event of record.events) moved.take(event);
    const byPlayer = new Map<string, Money>();
    // A player who takes a bet back may leave, and bet again in a new session.
    for (const [sessionId, { staked, returned }] of moved.bySession) {
      const playerId = playerOfSession.get(sessionId) ?? sessionId;
      const before = byPlayer.get(playerId) ?? { staked: 0, returned: 0 };
      byPlayer.set(playerId, { staked: before.staked + staked, returned: before.returned + returned });
    }
    play.set(record.roundId, byPlayer);
  }
  return play;
}
