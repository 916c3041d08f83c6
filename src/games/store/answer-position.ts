import type { UnusedField } from '../play/commands';
import type { Move } from '../play/move';

/**
 * Where a round stood when a player's move was answered. It is stored in place of the answer, which
 * may show face-down cards, and is enough to render that answer again.
 */
export type AnswerPosition = [
  roundId: string,
  firstSeq: number,
  lastSeq: number,
  nextShoeId: string | null,
  names: (string | null)[],
  ...unused: UnusedField[],
];

export function answerPositionOf({ game, round, events, unused }: Move): AnswerPosition {
  if (!round) throw new Error("A player's move concerns a round.");
  const names = round.bets.map((bet) => game.nameOf(game.bettorSeat(bet.sessionId).playerId));
  return [
    round.id,
    round.lastSeq - events.length + 1,
    round.lastSeq,
    game.state.next?.id ?? null,
    names,
    ...unused,
  ];
}
