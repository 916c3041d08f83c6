import { PitbossError, type Problem, type Table } from 'pitboss/client';
import { watchedFetch } from '../shared/connection';
import { recall, remember } from '../shared/credentials';

type Seating = Table['seating'];

const TIMEOUT_MS = 30_000;

let underWay: Promise<void> | null = null;

export function isSeating(text: unknown): text is Seating {
  return text === 'private' || text === 'shared';
}

/** The demo table that this tab last asked for. Null if its session came from a lobby. */
export function demoSeating(): Seating | null {
  const seating = recall('demo');
  return isSeating(seating) ? seating : null;
}

/** Gets this tab's guest a session. Two requests at once could leave the tab with the older token, so they share one. */
export function seatGuest(seating: Seating): Promise<void> {
  return (underWay ??= askForSeat(seating).finally(() => (underWay = null)));
}

async function askForSeat(seating: Seating): Promise<void> {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(new DOMException('No answer.', 'TimeoutError')), TIMEOUT_MS);
  const response = await watchedFetch(
    new Request('play/demo', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ seating, guestSecret: guestSecret() }),
      signal: attempt.signal,
    }),
  );
  if (!response.headers.get('content-type')?.includes('json'))
    throw new Error(`The server answered ${response.status}.`);
  if (!response.ok) throw new PitbossError((await response.json()) as Problem);
  const { id, token } = (await response.json()) as { id: string; token: string };
  remember('session', id);
  remember('token', token);
  remember('demo', seating);
}

/** The page makes it, so that a request whose answer was lost finds the same guest again. */
function guestSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = recall('guest') ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember('guest', secret);
  return secret;
}
