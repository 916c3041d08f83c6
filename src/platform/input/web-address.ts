import type { Kind } from './field';

/** A launch's two addresses travel in its secret, which must fit into a header. */
const LONGEST_URL = 1000;

/** A page links to it, so another scheme, such as `javascript:`, could run code there. */
export function webAddress(): Kind {
  return {
    schema: { type: 'string', format: 'uri', maxLength: LONGEST_URL },
    normalise: (value) => (typeof value === 'string' ? (URL.parse(value)?.href ?? value) : value),
    validate(value) {
      const url = typeof value === 'string' && value.length <= LONGEST_URL ? URL.parse(value) : null;
      return url && /^https?:$/.test(url.protocol) && !url.username && !url.password
        ? null
        : `must be a whole http or https address of at most ${LONGEST_URL} characters, with no user or password`;
    },
  };
}
