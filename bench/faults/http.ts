import { Agent, request as send } from 'node:http';

export interface Wire {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export interface Reply {
  /** 0 if no answer came. */
  status: number;
  /** Null unless the whole body came. */
  text: string | null;
  etag?: string;
  replayed?: boolean;
}

export const saysHalted = ({ status, text }: Reply) => status === 503 && /halted/.test(text ?? '');

const agent = new Agent({ keepAlive: true });

/** One request. With `cut` the connection is destroyed as soon as the answer starts to arrive. */
export function exchange(url: string, { method, path, headers, body }: Wire, cut = false): Promise<Reply> {
  return new Promise((resolve) => {
    const request = send(url + path, { method, headers, agent }, (response) => {
      const status = response.statusCode ?? 0;
      const { etag, 'idempotent-replayed': replayed } = response.headers;
      let text = '';
      response.on('error', () => undefined).on('close', () => resolve({ status, text: null }));
      if (cut) return void request.destroy();
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      response.on('end', () => resolve({ status, text, etag, replayed: replayed === 'true' }));
    });
    request.on('error', () => resolve({ status: 0, text: null })).end(body);
  });
}
