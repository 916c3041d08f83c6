import type { Pitboss } from 'pitboss/client';
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { shortMoney } from '../shared/money';
import { Failure } from '../shared/page';
import { SignIn, StaffMasthead, useFragment, useStaff } from '../shared/staff';
import { useLoaded } from '../shared/use-loaded';
import { Changes } from './changes';
import { Editor } from './editor';
import { Returns } from './returns';
import './admin.css';

function AdminPage() {
  const staff = useStaff();
  const { api } = staff;
  return (
    <>
      <StaffMasthead staff={staff} />
      {api ? (
        <Floor api={api} />
      ) : (
        <main class="narrow">
          <section class="panel stack">
            <h1>Run the floor</h1>
            <p class="muted">
              The first admin key is printed once, when the service first starts. An auditor's key may look,
              but not change. The key is kept in this tab only.
            </p>
            <SignIn label="Admin key" staff={staff} />
          </section>
        </main>
      )}
    </>
  );
}

function Floor({ api }: { api: Pitboss }) {
  const [reads, setReads] = useState(0);
  const [saved, setSaved] = useState<string | null>(null);
  const wanted = useFragment('table');
  const {
    value: tables,
    error,
    loading,
  } = useLoaded(() => Array.fromAsync(api.list('/v1/tables')), [api, reads]);
  const table = wanted ? tables?.find(({ id }) => id === wanted) : tables?.[0];
  const isNew = wanted === 'new' || tables?.length === 0;
  const version = table ? `${table.id}/${table.version}` : 'new';
  return (
    <main class="admin">
      <nav class="panel stack" aria-label="Tables">
        <div class="row apart">
          <h2>Tables</h2>
          <a href="#table=new">New table</a>
        </div>
        <ul class="choices">
          {tables?.map((one) => (
            <li key={one.id}>
              <a href={`#table=${one.id}`} aria-current={one === table || undefined}>
                <bdi>{one.name}</bdi> {one.status === 'closed' && <span class="tag">closed</span>}{' '}
                {one.warnings.length > 0 && <span class="tag warned">warning</span>}
                <span class="muted small">
                  {shortMoney(one.minBet, one)} to {shortMoney(one.maxBet, one)} {one.currency} · {one.seated}{' '}
                  seated
                </span>
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <div class="stack">
        <Failure error={error ?? (tables && !table && !isNew && !loading && 'There is no such table.')} />
        {tables && (table || isNew) && (
          <Editor
            key={version}
            api={api}
            table={table}
            justSaved={saved === version}
            onStale={() => setReads(reads + 1)}
            onSaved={({ id, version }) => {
              setSaved(`${id}/${version}`);
              setReads(reads + 1);
              location.hash = `table=${id}`;
            }}
          />
        )}
        {table && <Returns key={reads} api={api} selectedId={table.id} />}
        {table && <Changes key={version} api={api} table={table} />}
      </div>
      <p class="spoken" role="status">
        {saved === version && `Saved as version ${table?.version}.`}
      </p>
    </main>
  );
}

render(<AdminPage />, document.body);
