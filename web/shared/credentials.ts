import { Pitboss } from 'pitboss/client';
import { watchedFetch } from './connection';

/**
 * Secrets are kept for the tab alone, so that a reload finds them and two tabs can be two players. A browser
 * that refuses storage, as some do inside a frame, still plays until the next reload.
 */
const unstored = new Map<string, string | null>();

type Name = 'key' | 'session' | 'token';

export function recall(name: Name): string | null {
  try {
    return unstored.get(name) ?? sessionStorage.getItem(`pitboss.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(`pitboss.${name}`);
    else sessionStorage.setItem(`pitboss.${name}`, value);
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
  return new Pitboss({ baseUrl: location.origin, token, fetch });
}
