import type { Kind } from '../platform/input/field';
import { matching } from '../platform/input/kinds';

/** Narrower than a URL's host, which may hold `*`, `;` or `,`: those mean something in a content security policy. */
const ORIGIN = /^https?:\/\/[a-z0-9][a-z0-9.-]{0,252}(:\d{1,5})?$/;

/** A site, spelled as a browser does. */
export function origin(): Kind {
  return matching(ORIGIN, 'an origin like https://casino.example, with no path and no wildcard', (text) => {
    const url = URL.parse(text);
    return url && url.href === `${url.origin}/` ? url.origin : text;
  });
}
