import { money, signedMoney } from '../shared/money';
import { countOf } from '../shared/times';
import { useLoaded } from '../shared/use-loaded';
import { words } from '../words';
import { TakeBack } from './betting';
import { guestInvitation, guestLink, otherTable, type GuestInvitation } from './guest';
import type { LiveTable } from './live-table';
import { isStandalone } from './lobby';
import { CashierLink, LobbyLink } from './lobby-links';
import { answerRealityCheck, leave } from './moves';
import type { Obstacle } from './obstacle';
import { exclusionWords } from './refusal';

/** Takes the place of the bet form while no bet can be made: it says why, and what the player can do. */
export function WayOn({ live, hasBet }: { live: LiveTable; hasBet: boolean }) {
  const say = words.wayOn;
  const { over, obstacle } = live;
  if (over)
    return (
      <div class="way-on">
        <SitAgain label={say.playAgain} />
        <LobbyLink live={live}>{say.lobby}</LobbyLink>
        {isStandalone() && (
          <a class="button" href="./">
            {say.home}
          </a>
        )}
      </div>
    );
  if (!obstacle) return null;
  return (
    <div class="way-on">
      <p role="alert" key={obstacle}>
        {reasonFor(obstacle, live)}
      </p>
      <Remedies live={live} obstacle={obstacle} hasBet={hasBet} />
      {hasBet && <TakeBack live={live} />}
      {!hasBet && (
        <button disabled={live.busy} onClick={() => void leave(live)}>
          {say.leave}
        </button>
      )}
    </div>
  );
}

function reasonFor(obstacle: Obstacle, live: LiveTable): string {
  const say = words.wayOn;
  const { table, session } = live;
  switch (obstacle) {
    case 'excluded':
      return exclusionWords(live.exclusion?.until);
    case 'realityCheck': {
      // In whole minutes, so that a screen reader is not told again at each change.
      const minutes = Math.floor((live.api.now() - Date.parse(session.createdAt)) / 60_000);
      const net = `${signedMoney(live.story.net, table)} ${table.currency}`;
      return say.realityCheck(countOf(Math.max(minutes, 0), 'minute'), net);
    }
    case 'broke': {
      const short = say.broke(money(table.minBet, table), money(live.balance, table));
      return table.funding === 'pitboss' && !guestInvitation() ? `${short} ${say.deposit}` : short;
    }
    default:
      return say[obstacle];
  }
}

function Remedies({ live, obstacle, hasBet }: { live: LiveTable; obstacle: Obstacle; hasBet: boolean }) {
  const say = words.wayOn;
  const guest = guestInvitation();
  const button = (label: string, onClick: () => unknown) => (
    <button disabled={live.busy} onClick={onClick}>
      {label}
    </button>
  );
  switch (obstacle) {
    case 'closed':
      return guest && !hasBet ? <OtherTable than={guest} /> : null;
    case 'realityCheck':
      return (
        <>
          {button(say.goOn, () => answerRealityCheck(live))}
          {button(say.history, () => document.getElementById('history')?.focus())}
        </>
      );
    case 'changed':
      return (
        <>
          {button(say.seeChanges, () => live.update({ sheet: 'help' }))}
          {button(say.goOn, () => live.update({ agreed: live.table, error: null }))}
        </>
      );
    case 'broke':
      return (
        <>
          <SitAgain label={say.topUp} />
          <CashierLink live={live}>{say.cashier}</CashierLink>
          {live.table.funding === 'operator' && button(say.checkBalance, () => live.follower.askWallet())}
        </>
      );
    default:
      return null;
  }
}

/** Seats a guest again, which tops up one who cannot bet. */
export function SitAgain({ label }: { label: string }) {
  const guest = guestInvitation();
  if (!guest) return null;
  return (
    <a class="button primary" href={guestLink(guest)}>
      {label}
    </a>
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
