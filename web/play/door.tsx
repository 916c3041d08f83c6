import { isProblem } from 'pitboss/client';
import { isFramed } from '../shared/credentials';
import { isUnanswered } from '../shared/explain';
import { Failure, Field, LoadFailure, Masthead, submitted } from '../shared/page';
import type { Loaded } from '../shared/use-loaded';
import { BadLink, invitationInAddress, type Invitation } from './arrival';
import { guestInvitation, guestLink } from './guest';
import { currentLobby } from './lobby';
import { OtherTable } from './way-on';

const UNKNOWN_LINK = 'This link is unknown or has expired. Open the game again from where you came.';
const USED_LINK = 'This link has been used. Open the game again from where you came.';

interface Props {
  arrival: Loaded<unknown>;
  onInvitation: (invitation: Invitation) => void;
}

/** What the page shows until the player is seated. */
export function Door(props: Props) {
  return (
    <>
      <Masthead />
      <main class="narrow">
        <div class="panel stack">
          <h1>Take your seat</h1>
          <Reason {...props} />
          <WayBack />
        </div>
      </main>
    </>
  );
}

function Reason({ arrival, onInvitation }: Props) {
  const { error, loading } = arrival;
  if (loading || isUnanswered(error))
    return (
      <>
        <p role="status">Finding your table…</p>
        <LoadFailure of={arrival} />
      </>
    );
  if (!error)
    return isFramed ? <Failure error={UNKNOWN_LINK} /> : <SessionForm onInvitation={onInvitation} />;

  const final =
    error instanceof BadLink ||
    isProblem(error, 'unauthenticated', 'not_found', 'forbidden', 'token_superseded');
  // The address holds its invitation until the player has a session.
  const { launch, key, table = '', language } = invitationInAddress();
  if (launch !== undefined) {
    if (isProblem(error, 'launch_used')) return <Failure error={USED_LINK} />;
    const over = final || isProblem(error, 'launch_expired', 'session_ended');
    return over ? <Failure error={UNKNOWN_LINK} /> : <LoadFailure of={arrival} />;
  }
  if (key !== undefined) {
    if (final) return <Failure error="This table takes no guests, or it has been shut." />;
    return (
      <>
        <LoadFailure
          of={arrival}
          sentences={{ rate_limited: 'Too many guests have come. Try again later.' }}
        />
        {isProblem(error, 'table_closed', 'table_full') && <OtherTable than={{ key, table, language }} />}
      </>
    );
  }

  if (!final) return <LoadFailure of={arrival} />;
  const guest = guestInvitation();
  if (guest)
    return (
      <>
        <Failure error={error} sentences={{ unauthenticated: 'This session has ended.' }} />
        <a class="button primary" href={guestLink(guest)}>
          Play again
        </a>
      </>
    );
  return (
    <>
      <Failure error={isProblem(error, 'token_superseded') ? error : UNKNOWN_LINK} />
      <SessionForm onInvitation={onInvitation} />
    </>
  );
}

function WayBack() {
  const { lobbyUrl } = currentLobby();
  if (lobbyUrl)
    return (
      <a href={lobbyUrl} target="_top">
        Back to the lobby
      </a>
    );
  // No site may frame the start page.
  return isFramed ? null : <a href="./">Back to the start</a>;
}

/** For a developer. A casino's player has no use for it. */
function SessionForm({ onInvitation }: Pick<Props, 'onInvitation'>) {
  if (isFramed || currentLobby().lobbyUrl) return null;
  return (
    <form class="stack" onSubmit={submitted(onInvitation)}>
      <p class="muted">
        A casino's lobby sends you here with a link. If you are building one, get that link from{' '}
        <code>POST /v1/launches</code>, or enter a session's id and token by hand.
      </p>
      <Field label="Session id">
        {(id) => <input id={id} name="session" placeholder="ses_…" required />}
      </Field>
      <Field label="Token">
        {(id) => <input id={id} name="token" type="password" autocomplete="off" required />}
      </Field>
      <button class="primary">Sit down</button>
    </form>
  );
}
