import type { RoundEvent } from '../engine/events';
import { evolve } from '../engine/evolve';
import type { Round } from '../engine/round';

/** A round card by card, each step as `show` makes it. Of a damaged log it gives as much as can be shown. */
export function stepsOf<View>(events: readonly RoundEvent[], show: (round: Round) => View) {
  const steps: { event: RoundEvent; round: View }[] = [];
  let round: Round | null = null;
  try {
    for (const event of events) {
      round = evolve(round, event);
      steps.push({ event, round: show(round) });
    }
  } catch {
    // The replay check names the damage.
  }
  return steps;
}
