import { money } from '../shared/money';
import { TakeBack } from './betting';
import type { LiveTable } from './live-table';

/** Takes the place of the bet form while no bet can be made: it says why, and what the player can do. */
export function WayOn({ live, hasBet }: { live: LiveTable; hasBet: boolean }) {
  const { table, over, obstacle } = live;
  if (over)
    return (
      <a class="button primary" href="./">
        Back to the start
      </a>
    );
  return (
    <div class="way-on">
      <p role="alert">
        {obstacle === 'closed'
          ? 'This table is closed. If you wait, this page tells you when it opens again.'
          : `The least bet here is ${money(table.minBet, table)}, and you have ${money(live.balance, table)}. ` +
            'A deposit shows here by itself.'}
      </p>
      {hasBet ? (
        <TakeBack live={live} />
      ) : (
        <button disabled={live.busy} onClick={() => void live.leave()}>
          Leave
        </button>
      )}
    </div>
  );
}
