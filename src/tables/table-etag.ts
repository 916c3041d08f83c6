import { Problem } from '../platform/problems/problem';

/** As in Caddy's and Apache's `1-gzip`, and Jetty's `1--gzip`. */
const CODINGS = /((--?|[;+])(gzip|br|zstd|deflate))+$/i;

export const etagOf = ({ version }: { version: number }) => `"${version}"`;

export function checkIfMatch(ifMatch: string, { version }: { version: number }): void {
  const tags = ifMatch.split(',').map(bareTag);
  if (tags.includes('*') || tags.includes(String(version))) return;
  throw new Problem(
    'precondition_failed',
    'The table has changed since you read it. Read it again, and send its new ETag.',
  );
}

/** Forgives a tag that a proxy has made weak or marked as compressed, or that a shell has stripped of its quotes. */
function bareTag(tag: string): string {
  return tag
    .trim()
    .replace(/^W\/|"/g, '')
    .replace(CODINGS, '');
}
