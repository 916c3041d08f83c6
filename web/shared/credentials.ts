import { Pitboss } from 'pitboss/client';
import { watchedFetch } from './connection';

/** Where the service is, with a proxy's path prefix. Every page lies directly below it. */
const SERVICE = new URL('.', location.href);

/**
 * Secrets are kept for the tab alone, so that a reload finds them and two tabs can be two players. A browser
 * that refuses storage, as some do inside a frame, still plays until the next reload.
 */
const unstored = new Map<string, string | null>();

type Name = 'key' | 'session' | 'token' | 'guest' | 'demo';

/** Two installations may share an origin, and neither must be sent the other's secrets. */
const storedAs = (name: Name) => `pitboss${SERVICE.pathname.slice(0, -1)}.${name}`;

export function recall(name: Name): string | null {
  try {
    return unstored.get(name) ?? sessionStorage.getItem(storedAs(name));
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(storedAs(name));
    else sessionStorage.setItem(storedAs(name), value);
  } catch {
    unstored.set(name, value);
  }
}

/** `onRefused` is called at any 401, whichever part of the page made the request. */
export function connect(token: string, onRefused?: () => void): Pitboss {
  const fetch = async (request: Request) => {
    const response = await watchedFetch(request);
    if (response.status === 401) onRefused?.();
    return response;
  };
  return new Pitboss({ baseUrl: SERVICE.href, token, fetch });
}
