import { useEffect, useState } from 'preact/hooks';

const PROBE_EVERY_MS = 2000;
const PROBE_TIMEOUT_MS = 5000;

/** When the service last answered, and whether it has failed to since. There is one for the whole page. */
export interface Connection {
  lost: boolean;
  heardAt: string | null;
}

let connection: Connection = { lost: false, heardAt: null };
let probing = false;
const listeners = new Set<(connection: Connection) => void>();
const reconnectListeners = new Set<() => void>();

/** `fetch`, but it notes whether the service answers. Every request of a page goes through it. */
export async function watchedFetch(request: Request): Promise<Response> {
  try {
    const response = await fetch(request);
    report(await isOutage(response));
    return response;
  } catch (error) {
    if ((error as Error).name !== 'AbortError') report(true);
    throw error;
  }
}

/** Calls `listener` at the end of each outage. Returns the function that stops this. */
export function onReconnect(listener: () => void): () => void {
  reconnectListeners.add(listener);
  return () => void reconnectListeners.delete(listener);
}

export function useConnection(): Connection {
  const [state, setState] = useState(connection);
  useEffect(() => {
    setState(connection);
    listeners.add(setState);
    return () => void listeners.delete(setState);
  }, []);
  return state;
}

/** A 503 with another code, such as a wallet's, refuses one request while the service is there. */
async function isOutage(response: Response): Promise<boolean> {
  if (response.status !== 503) return response.status === 502 || response.status === 504;
  const problem = (await response
    .clone()
    .json()
    .catch(() => null)) as { code?: string } | null;
  return (problem?.code ?? 'unavailable') === 'unavailable';
}

function report(lost: boolean): void {
  const changed = lost !== connection.lost;
  connection = { lost, heardAt: lost ? connection.heardAt : new Date().toISOString() };
  if (changed) for (const listener of [...listeners]) listener(connection);
  if (lost && !probing) void probe();
}

/** Finds the end of an outage, also on a page that has nothing else to ask. */
async function probe(): Promise<void> {
  probing = true;
  while (connection.lost) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_EVERY_MS));
    if (!connection.lost) break;
    const attempt = new AbortController();
    setTimeout(() => attempt.abort(), PROBE_TIMEOUT_MS);
    // Relative to the page, so that it holds under a path prefix too.
    await watchedFetch(new Request('health/ready', { signal: attempt.signal })).catch(() => undefined);
  }
  probing = false;
  // Told from here, so that one route that keeps failing cannot make the page ask in a tight loop.
  for (const listener of [...reconnectListeners]) listener();
}
