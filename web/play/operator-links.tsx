import type { Table } from 'pitboss/client';
import { wordFor, words } from '../words';

/** The operator's own pages. Each opens in a tab of its own, so the game goes on. */
export function OperatorLinks({ table }: { table: Table }) {
  const links = Object.entries(table.links);
  if (links.length === 0) return null;
  return (
    <p class="row">
      {links.map(([name, url]) => (
        <a key={name} href={url} target="_blank" rel="noopener">
          {wordFor(words.help.links, name)}
        </a>
      ))}
    </p>
  );
}
