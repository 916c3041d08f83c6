import type { Item, Pitboss, Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { money } from '../shared/money';
import { Failure, Time } from '../shared/page';
import { Pager } from '../shared/pager';
import { useLoaded } from '../shared/use-loaded';
import { AMOUNT_LABELS, TIMER_LABELS } from './draft';
import { inWords, RULE_LABELS } from './rule-fields';

type Settings = Item<'/v1/tables/{id}/changes'>['after'];

/** Every setting that can change, by its label. */
function wordsOf(table: Settings): Map<string, string> {
  const each = <Name extends string>(labels: Record<Name, string>, say: (name: Name) => string) =>
    (Object.keys(labels) as Name[]).map((name) => [labels[name], say(name)] as const);
  return new Map([
    ...each({ name: 'Name', status: 'Status', ...TIMER_LABELS }, (name) => String(table[name])),
    ...each(AMOUNT_LABELS, (name) => money(table[name], table)),
    ...each(RULE_LABELS, (name) => inWords(table.rules[name])),
  ]);
}

export function Changes({ api, table }: { api: Pitboss; table: Table }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const { value: page, error } = useLoaded(
    () =>
      api.get('/v1/tables/{id}/changes', {
        path: { id: table.id },
        query: { limit: 10, cursor: cursors.at(-1) },
      }),
    [cursors],
  );
  // Only an admin may read the keys' names. An auditor sees their ids.
  const keys = useLoaded(() => Array.fromAsync(api.list('/v1/keys')), [api]).value;
  return (
    <section class="panel stack" aria-labelledby="changes">
      <h2 id="changes">History of changes</h2>
      <Failure error={error} />
      <ol class="changes">
        {page?.data.map(({ at, keyId, before, after }) => {
          const old = wordsOf(before);
          return (
            <li key={after.version}>
              <p class="muted small">
                <Time at={at} />
                <br />
                by <bdi title={keyId}>{keys?.find(({ id }) => id === keyId)?.name ?? keyId}</bdi>
              </p>
              <ul>
                {[...wordsOf(after)]
                  .filter(([label, value]) => old.get(label) !== value)
                  .map(([label, value]) => (
                    <li key={label}>
                      {label}: <bdi class="muted">{old.get(label)}</bdi> →{' '}
                      <bdi>
                        <b>{value}</b>
                      </bdi>
                    </li>
                  ))}
              </ul>
            </li>
          );
        })}
        {page && !page.nextCursor && (
          <li>
            <p class="muted small">
              <Time at={table.createdAt} />
            </p>
            Created
          </li>
        )}
      </ol>
      <Pager cursors={cursors} next={page?.nextCursor} onChange={setCursors} />
    </section>
  );
}
