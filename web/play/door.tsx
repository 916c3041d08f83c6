import { isProblem } from 'pitboss/client';
import { isUnanswered } from '../shared/explain';
import { Failure, Field, LoadFailure, Masthead, submitted } from '../shared/page';
import type { Loaded } from '../shared/use-loaded';
import { BadLink, invitationInAddress, type Invitation } from './arrival';
import { demoSeating, isSeating } from './demo';
import { OtherTable } from './way-on';

const UNKNOWN_LINK = 'This link is unknown or has expired. Open the game again from where you came.';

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
          <a href="./">Back to the start</a>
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
  if (!error) return <SessionForm onInvitation={onInvitation} />;

  // The address names a demo table until the guest has a session there.
  const { demo: wanted } = invitationInAddress();
  if (isSeating(wanted)) {
    if (isProblem(error, 'not_found')) return <Failure error="There is no demo here, or it has been shut." />;
    return (
      <>
        <LoadFailure of={arrival} />
        {isProblem(error, 'table_closed', 'table_full') && <OtherTable than={wanted} />}
      </>
    );
  }

  const final =
    error instanceof BadLink ||
    isProblem(error, 'unauthenticated', 'not_found', 'forbidden', 'token_superseded');
  if (!final) return <LoadFailure of={arrival} />;
  const seating = demoSeating();
  if (seating)
    return (
      <>
        <Failure error={error} sentences={{ unauthenticated: 'This session has ended.' }} />
        <a class="button primary" href={`#demo=${seating}`}>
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

function SessionForm({ onInvitation }: Pick<Props, 'onInvitation'>) {
  return (
    <form class="stack" onSubmit={submitted(onInvitation)}>
      <p class="muted">
        A casino's lobby sends you here with a link. If you are building one, open a session with{' '}
        <code>POST /v1/sessions</code> and link to <code>/play#session=…&token=…</code>, or enter the two by
        hand.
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
