import type { Pitboss } from 'pitboss/client';
import { useMemo, useState } from 'preact/hooks';
import { connect, recall, remember } from './credentials';
import { Failure, Field, Masthead, submitted } from './page';

const UNKNOWN_KEY = 'This key is unknown or revoked.';

interface Staff {
  /** Null while nobody is signed in. */
  api: Pitboss | null;
  /** Whether the service refused the key that was signed in. */
  revoked: boolean;
  /** Tries the key, and keeps it for this tab. */
  signIn: (key: string) => Promise<void>;
  signOut: () => void;
}

/** The key that is signed in. The first 401 signs it out, so that nothing stays open under a revoked key. */
export function useStaff(): Staff {
  const [{ key, revoked }, setState] = useState({ key: recall('key'), revoked: false });
  const keep = (key: string | null, revoked = false) => {
    remember('key', key);
    setState({ key, revoked });
  };
  // A late answer to an earlier key must not sign out the present one.
  const api = useMemo(
    () => (key ? connect(key, () => recall('key') === key && keep(null, true)) : null),
    [key],
  );
  const signIn = async (key: string) => {
    if (!/^[!-~]+$/.test(key)) throw new Error(UNKNOWN_KEY);
    await connect(key).get('/v1/keys/current');
    keep(key);
  };
  return { api, revoked, signIn, signOut: () => keep(null) };
}

export function StaffMasthead({ staff }: { staff: Staff }) {
  const pages = { play: 'Play', replay: 'Replay', admin: 'Admin' };
  return (
    <Masthead>
      <nav aria-label="Pages">
        {Object.entries(pages).map(([path, name]) => (
          <a
            key={path}
            href={path}
            aria-current={location.pathname.endsWith(`/${path}`) ? 'page' : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      {staff.api && (
        <button class="quiet" onClick={staff.signOut}>
          Sign out
        </button>
      )}
    </Masthead>
  );
}

export function SignIn({ label, staff }: { label: string; staff: Staff }) {
  const [error, setError] = useState<unknown>(null);
  const signIn = submitted(({ key = '' }) => staff.signIn(key).catch(setError));
  return (
    <form class="stack" onSubmit={signIn}>
      <Failure
        error={error ?? (staff.revoked && 'Your key was revoked or has expired. Sign in with another.')}
        sentences={{ unauthenticated: UNKNOWN_KEY, forbidden: 'This is not a key for staff.' }}
      />
      <Field label={label}>
        {(id) => <input id={id} name="key" type="password" autocomplete="off" required />}
      </Field>
      <button class="primary">Sign in</button>
    </form>
  );
}
