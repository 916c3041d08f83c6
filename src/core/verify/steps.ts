import type { RoundEvent } from '../engine/events';
import { evolve } from '../engine/evolve';
import type { Round } from '../engine/round';
import { viewRound } from '../engine/view';

export interface Step {
  event: RoundEvent;
  /** The round after the event; `viewRound` makes it fit to show. */
  round: Round;
}

/** A round card by card, as logged. Of a damaged log it gives as much as can be laid on a table. */
export function stepsOf(events: readonly RoundEvent[]): Step[] {
  const steps: Step[] = [];
  try {
    for (const event of events) {
      const round = evolve(steps.at(-1)?.round ?? null, event);
      viewRound(round, null);
      steps.push({ event, round });
    }
  } catch {
    // The replay check names the damage.
  }
  return steps;
}
