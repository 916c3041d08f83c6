import { Pitboss } from 'pitboss/client';
import { watchedFetch } from './connection';

/** Where the service is, with a proxy's path prefix. Every page lies directly below it. */
const SERVICE = new URL('.', location.href);

export const isFramed = window !== top;

type Name = 'key' | 'session' | 'token' | 'lobby' | 'launch' | 'guest' | 'invitation';

/** A frame is allowed by the operator in its address, and must not find what the tab keeps for another. */
const FRAME = isFramed ? `?${new URLSearchParams(location.search).get('operator')}` : '';

/** Two installations may share an origin, and neither must be sent the other's secrets. */
const storedAs = (name: Name) => `pitboss${SERVICE.pathname.slice(0, -1)}${FRAME}.${name}`;

/** For a browser that refuses storage, as some do inside a frame. A history entry's state outlives a reload too. */
const unstored = { ...(history.state as Partial<Record<Name, string | null>> | null) };

/** Secrets are kept for the tab alone, so that a reload finds them and two tabs can be two players. */
export function recall(name: Name): string | null {
  try {
    return unstored[name] ?? sessionStorage.getItem(storedAs(name));
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(storedAs(name));
    else sessionStorage.setItem(storedAs(name), value);
  } catch {
    unstored[name] = value;
    keepInHistory();
  }
}

/** But for a staff key, which Back must not bring again after signing out. */
function keepInHistory(): void {
  history.replaceState({ ...unstored, key: null }, '');
}

// A link within the page starts a new history entry.
addEventListener('hashchange', () => Object.keys(unstored).length > 0 && keepInHistory());

/** `onRefused` is called at any 401, whichever part of the page made the request. */
export function connect(token: string, onRefused?: () => void): Pitboss {
  const fetch = async (request: Request) => {
    const response = await watchedFetch(request);
    if (response.status === 401) onRefused?.();
    return response;
  };
  // A stake that the wallet failed is not made later by itself: the player may have changed their mind.
  return new Pitboss({ baseUrl: SERVICE.href, token, fetch, giveUpOn: ['wallet_unavailable'] });
}
