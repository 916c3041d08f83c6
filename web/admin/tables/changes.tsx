import type { Pitboss, Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { LoadFailure, Time } from '../../shared/page';
import { Pager } from '../../shared/pager';
import { useLoaded } from '../../shared/use-loaded';
import { Differences, differences } from './differences';
import { draftOf } from './draft';

export function Changes({ api, table }: { api: Pitboss; table: Table }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const loaded = useLoaded(
    () =>
      api.get('/v1/tables/{id}/changes', {
        path: { id: table.id },
        query: { limit: 10, cursor: cursors.at(-1) },
      }),
    [cursors, table.version],
  );
  const page = loaded.value;
  return (
    <section class="panel stack" aria-labelledby="changes" aria-busy={loaded.loading}>
      <h2 id="changes">History of changes</h2>
      <LoadFailure of={loaded} />
      <ol class="changes">
        {page?.data.map(({ at, keyId, keyName, keyRevokedAt, reason, before, after }) => (
          <li key={after.version}>
            <p class="muted small">
              <Time at={at} />
              <br />
              by <bdi title={keyId}>{keyName}</bdi> {keyRevokedAt && <span class="tag">revoked since</span>}
              {reason && (
                <>
                  <br />
                  <q>
                    <bdi>{reason}</bdi>
                  </q>
                </>
              )}
            </p>
            <Differences of={differences(draftOf(before), draftOf(after), table)} />
          </li>
        ))}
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
