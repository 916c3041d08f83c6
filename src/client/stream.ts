import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { errorOf, isProblem } from './problem';
import { backoffMs, pause, retryAfterMs, type Fetch } from './retry';
import type { StreamMessage } from './types';

export interface StreamOptions {
  /** Ends the stream, without an error. */
  signal?: AbortSignal;
  /** Told `true` whenever the stream connects, and `false` when it is lost or cannot be had. */
  onConnection?: (connected: boolean) => void;
  /** A connection that is silent for so long, heartbeats included, is taken for dead. Default 45,000. */
  silenceMs?: number;
}

/** The messages at `url`, each once and in order, over as many connections as it takes. */
export async function* resumingStream(
  fetch: Fetch,
  url: string,
  authorization: Record<string, string>,
  { signal, onConnection, silenceMs = 45_000 }: StreamOptions,
): AsyncGenerator<StreamMessage, void> {
  const headers = new Headers({ ...authorization, accept: 'text/event-stream' });
  for (let failures = 0; !signal?.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    /** Null where the connection fails or stays silent. */
    const heard = <Value>(pending: Promise<Value>) => {
      const timer = setTimeout(hangUp, silenceMs);
      return pending.catch(() => null).finally(() => clearTimeout(timer));
    };
    let waitMs = 0;
    signal?.addEventListener('abort', hangUp);
    try {
      const response = await heard(fetch(new Request(url, { headers, signal: connection.signal })));

      if (response?.ok && response.body) {
        onConnection?.(true);
        for await (const { id, data } of messagesIn(response.body, heard)) {
          if (signal?.aborted) return;
          failures = 0;
          if (id) headers.set('last-event-id', id);
          yield JSON.parse(data) as StreamMessage;
        }
      } else if (response) {
        const error = errorOf(response, await heard(response.json()));
        if (isProblem(error, 'session_ended')) return;
        if (response.status < 500 && response.status !== 429) throw error;
        waitMs = retryAfterMs(response);
      }
    } finally {
      signal?.removeEventListener('abort', hangUp);
      hangUp();
    }
    if (!signal?.aborted) onConnection?.(false);
    await pause(waitMs + backoffMs(failures), signal);
  }
}

async function* messagesIn(
  body: ReadableStream<Uint8Array>,
  heard: <Value>(pending: Promise<Value>) => Promise<Value | null>,
): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  for (let chunk; (chunk = (await heard(reader.read()))?.value);) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield* messages.splice(0);
  }
}
