import { isProblem } from 'pitboss/client';
import { isFramed } from '../shared/credentials';
import { isUnanswered } from '../shared/explain';
import { Failure, Field, LoadFailure, Masthead, submitted } from '../shared/page';
import type { Loaded } from '../shared/use-loaded';
import { words } from '../words';
import { BadLink, invitationInAddress, type Invitation } from './arrival';
import { guestInvitation } from './guest';
import { currentLobby, isStandalone } from './lobby';
import { sentencesFor } from './refusal';
import { OtherTable, SitAgain } from './way-on';

interface Props {
  arrival: Loaded<unknown>;
  onInvitation: (invitation: Invitation) => void;
}

/** What the page shows until the player is seated. */
export function Door(props: Props) {
  return (
    <>
      <Masthead home={isStandalone()} />
      <main class="narrow">
        <div class="panel stack">
          <h1>{words.door.title}</h1>
          <Reason {...props} />
          <WayBack />
        </div>
      </main>
    </>
  );
}

function Reason({ arrival, onInvitation }: Props) {
  const say = words.door;
  const { error, loading } = arrival;
  const sentences = sentencesFor(error);
  if (loading || isUnanswered(error))
    return (
      <>
        <p role="status">{say.finding}</p>
        <LoadFailure of={arrival} />
      </>
    );
  if (!error)
    return isFramed ? <Failure error={say.unknownLink} /> : <SessionForm onInvitation={onInvitation} />;

  const final =
    error instanceof BadLink ||
    isProblem(error, 'unauthenticated', 'not_found', 'forbidden', 'token_superseded');
  // The address holds its invitation until the player has a session.
  const { launch, key, table = '', language } = invitationInAddress();
  if (launch !== undefined) {
    if (isProblem(error, 'launch_used')) return <Failure error={say.usedLink} />;
    const over = final || isProblem(error, 'launch_expired', 'session_ended');
    return over ? <Failure error={say.unknownLink} /> : <LoadFailure of={arrival} sentences={sentences} />;
  }
  if (key !== undefined) {
    if (final) return <Failure error={say.noGuests} />;
    return (
      <>
        <LoadFailure of={arrival} sentences={{ ...sentences, rate_limited: say.tooManyGuests }} />
        {isProblem(error, 'table_closed', 'table_full') && <OtherTable than={{ key, table, language }} />}
      </>
    );
  }

  if (!final) return <LoadFailure of={arrival} />;
  if (guestInvitation())
    return (
      <>
        <Failure error={error} sentences={{ unauthenticated: words.problems.session_ended }} />
        <SitAgain label={words.wayOn.playAgain} />
      </>
    );
  return (
    <>
      <Failure error={isProblem(error, 'token_superseded') ? error : say.unknownLink} />
      <SessionForm onInvitation={onInvitation} />
    </>
  );
}

function WayBack() {
  const { lobbyUrl } = currentLobby();
  if (lobbyUrl)
    return (
      <a href={lobbyUrl} target="_top">
        {words.door.toLobby}
      </a>
    );
  return isStandalone() ? <a href="./">{words.wayOn.home}</a> : null;
}

/** For a developer. A casino's player has no use for it. */
function SessionForm({ onInvitation }: Pick<Props, 'onInvitation'>) {
  if (!isStandalone()) return null;
  return (
    <form class="stack" onSubmit={submitted(onInvitation)}>
      <p class="muted">
        {words.door.byHand} <code>POST /v1/launches</code>
      </p>
      <Field label={words.door.session}>
        {(id) => <input id={id} name="session" placeholder="ses_…" required />}
      </Field>
      <Field label={words.door.token}>
        {(id) => <input id={id} name="token" type="password" autocomplete="off" required />}
      </Field>
      <button class="primary">{words.door.sitDown}</button>
    </form>
  );
}
