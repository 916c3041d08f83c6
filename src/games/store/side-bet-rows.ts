import { isFinished, type Round } from '../../core/engine/round';
import { sideBetSumsOf, type SideBetSums } from '../../core/engine/side-bets/sums';
import type { Game } from '../play/game';

/** The database's `side_bet_row`. The rest of a stored row comes from the round's own. */
export interface SideBetRow extends SideBetSums {
  n: number;
  operator_id: string;
  round_id: string;
  round_created_at: string;
}

/** None until the round has finished. */
export function sideBetRowsOf({ table }: Game, round: Round, n: number): SideBetRow[] {
  if (!isFinished(round)) return [];
  return sideBetSumsOf(round).map((sums) => ({
    n,
    operator_id: table.operatorId,
    round_id: round.id,
    round_created_at: round.createdAt,
    ...sums,
  }));
}
