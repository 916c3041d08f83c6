import { money } from '../shared/money';
import { useLoaded } from '../shared/use-loaded';
import { words } from '../words';
import type { SheetName } from './bar';
import { TakeBack } from './betting';
import { guestInvitation, guestLink, otherTable, type GuestInvitation } from './guest';
import type { LiveTable } from './live-table';
import { leave } from './moves';

/** Takes the place of the bet form while no bet can be made: it says why, and what the player can do. */
export function WayOn({
  live,
  hasBet,
  onOpen,
}: {
  live: LiveTable;
  hasBet: boolean;
  onOpen: (sheet: SheetName) => void;
}) {
  const say = words.wayOn;
  const { table, over, obstacle } = live;
  const guest = guestInvitation();
  const again = (label: string) =>
    guest && (
      <a class="button primary" href={guestLink(guest)}>
        {label}
      </a>
    );
  const leaving = (
    <button disabled={live.busy} onClick={() => void leave(live)}>
      {say.leave}
    </button>
  );
  if (over)
    return (
      <div class="way-on">
        {again(say.playAgain)}
        <a class={guest ? 'button' : 'button primary'} href="./">
          {say.home}
        </a>
      </div>
    );
  if (obstacle === 'changed')
    return (
      <div class="way-on">
        <p role="alert">{words.remarks.changed}</p>
        <button onClick={() => onOpen('help')}>{say.seeChanges}</button>
        <button onClick={() => live.update({ agreed: table, error: null })}>{say.goOn}</button>
        {hasBet && <TakeBack live={live} />}
      </div>
    );
  if (obstacle === 'closed')
    return (
      <div class="way-on">
        <p role="alert">{say.closed}</p>
        {guest && !hasBet && <OtherTable than={guest} />}
        {hasBet ? <TakeBack live={live} /> : leaving}
      </div>
    );
  return (
    <div class="way-on">
      <p role="alert">
        {say.broke(money(table.minBet, table), money(live.balance, table))}
        {!guest && ` ${say.deposit}`}
      </p>
      {again(say.topUp)}
      {leaving}
    </div>
  );
}

export function OtherTable({ than }: { than: GuestInvitation }) {
  const other = useLoaded(() => otherTable(than), [than.key, than.table]).value;
  if (!other) return null;
  return (
    <a class="button primary" href={guestLink({ ...than, table: other.id })}>
      {words.wayOn.tryTable[other.seating]}
    </a>
  );
}
