import { isForTokenOnly, prefill, type ApiDocument } from './prefill';
import { listenBriefly } from './stream';
import { Variables } from './variables';

// Swagger UI's page loads this as a plain script, so it can share no file with the other pages.

/** A request, as Swagger UI hands it over. It is sent with `userFetch`. */
interface Outgoing {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  userFetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** Only the browser knows a proxy's path prefix. */
const SERVICE = location.origin + location.pathname.replace(/\/docs(\/(index\.html)?)?$/, '');

const variables = new Variables();
let shown: ApiDocument = { info: { description: '' }, tags: [], paths: {} };

function prepare(request: Outgoing): Outgoing {
  request.url = variables.fillIn(request.url);
  request.body &&= variables.fillIn(request.body);
  const { token } = variables;
  const hasOwnToken = request.headers.Authorization?.startsWith('Bearer pbt_');
  if (token && !hasOwnToken && isForTokenOnly(shown, request.method, request.url))
    request.headers.Authorization = `Bearer ${token}`;
  request.userFetch = send;
  return request;
}

async function send(url: string, init: RequestInit): Promise<Response> {
  variables.expectFilledIn(url + (typeof init.body === 'string' ? init.body : ''));
  const response = await fetch(url, init);
  const type = response.headers.get('content-type') ?? '';
  if (type.startsWith('text/event-stream')) return listenBriefly(response);
  if (response.ok && type.startsWith('application/json')) variables.learn(await response.clone().json());
  return response;
}

const updateJsonSpec = (update: (document: object) => unknown) => (document: ApiDocument) => {
  shown = prefill(document);
  return update({ ...shown, servers: [{ url: SERVICE }] });
};

// Swagger UI fits a phone, but its page does not tell the browser so.
document.head.append(
  Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width' }),
);

Object.assign(window, {
  tryItOut: { prepare, plugin: { statePlugins: { spec: { wrapActions: { updateJsonSpec } } } } },
});
