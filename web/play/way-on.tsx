import type { Table } from 'pitboss/client';
import { money } from '../shared/money';
import { TakeBack } from './betting';
import { demoSeating } from './demo';
import type { LiveTable } from './live-table';
import { leave } from './moves';

/** Takes the place of the bet form while no bet can be made: it says why, and what the player can do. */
export function WayOn({ live, hasBet }: { live: LiveTable; hasBet: boolean }) {
  const { table, over, obstacle } = live;
  const guest = demoSeating() !== null;
  // The demo seats a guest again, and tops up one who cannot bet.
  const again = (label: string) =>
    guest && (
      <a class="button primary" href={`#demo=${table.seating}`}>
        {label}
      </a>
    );
  const leaving = (
    <button disabled={live.busy} onClick={() => void leave(live)}>
      Leave
    </button>
  );
  if (over)
    return (
      <div class="way-on">
        {again('Play again')}
        <a class={guest ? 'button' : 'button primary'} href="./">
          Back to the start
        </a>
      </div>
    );
  if (obstacle === 'closed')
    return (
      <div class="way-on">
        <p role="alert">This table is closed. If you wait, this page tells you when it opens again.</p>
        {guest && !hasBet && <OtherTable than={table.seating} />}
        {hasBet ? <TakeBack live={live} /> : leaving}
      </div>
    );
  return (
    <div class="way-on">
      <p role="alert">
        The least bet here is {money(table.minBet, table)}, and you have {money(live.balance, table)}.
        {!guest && ' If you deposit where you opened this game, it shows here by itself.'}
      </p>
      {again('Get more play money')}
      {leaving}
    </div>
  );
}

export function OtherTable({ than }: { than: Table['seating'] }) {
  const other = than === 'shared' ? 'private' : 'shared';
  return (
    <a class="button primary" href={`#demo=${other}`}>
      Try the {other} table
    </a>
  );
}
