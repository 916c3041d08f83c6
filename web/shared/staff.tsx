import { isProblem, type Pitboss } from 'pitboss/client';
import { useEffect, useState } from 'preact/hooks';
import { connect, remember } from './credentials';
import { Failure, Field, Masthead, submitted } from './page';

export function StaffMasthead({ onSignOut }: { onSignOut?: (() => void) | undefined }) {
  const pages = { '/play': 'Play', '/replay': 'Replay', '/admin': 'Admin' };
  const signOut = () => {
    remember('key', null);
    onSignOut?.();
  };
  return (
    <Masthead>
      <nav aria-label="Pages">
        {Object.entries(pages).map(([path, name]) => (
          <a key={path} href={path} aria-current={location.pathname === path ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {onSignOut && (
        <button class="quiet" onClick={signOut}>
          Sign out
        </button>
      )}
    </Masthead>
  );
}

/** Asks for a key, tries it, and keeps it for this tab. */
export function SignIn({ label, onSignIn }: { label: string; onSignIn: (api: Pitboss) => void }) {
  const [error, setError] = useState<unknown>(null);
  const signIn = submitted(async ({ key = '' }) => {
    try {
      const api = connect(key);
      await api.get('/v1/tables', { query: { limit: 1 } });
      remember('key', key);
      onSignIn(api);
    } catch (refusal) {
      setError(isProblem(refusal, 'unauthenticated') ? 'This key is unknown or revoked.' : refusal);
    }
  });
  return (
    <form class="stack" onSubmit={signIn}>
      <Failure error={error} />
      <Field label={label}>
        {(id) => <input id={id} name="key" type="password" autocomplete="off" required />}
      </Field>
      <button class="primary">Sign in</button>
    </form>
  );
}

/** A value in the address's fragment, so that what is on screen can be linked to and Back works. */
export function useFragment(name: string): string | null {
  const read = () => new URLSearchParams(location.hash.slice(1)).get(name);
  const [value, setValue] = useState(read);
  useEffect(() => {
    const follow = () => setValue(read());
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, [name]);
  return value;
}
