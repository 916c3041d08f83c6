import type { Table } from 'pitboss/client';
import { useState } from 'preact/hooks';
import { Time } from '../../shared/page';
import { Pager } from '../../shared/pager';
import { useLoaded } from '../../shared/use-loaded';
import { useOffice } from '../parts/context';
import { Panel } from '../parts/panel';
import { Differences, differences } from './differences';
import { draftOf } from './draft';

export function History({ table }: { table: Table }) {
  const { api } = useOffice();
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
    <Panel title="History of changes" of={loaded}>
      <ol class="history">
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
      <Pager of={loaded} cursors={cursors} onChange={setCursors} />
    </Panel>
  );
}
