import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SigningKey } from '../../src/core/verify/evidence';
import { connect, recall } from '../shared/credentials';
import { Failure } from '../shared/page';
import { pressShortcut } from '../shared/shortcuts';
import { SignIn, StaffMasthead, useFragment, useStaff } from '../shared/staff';
import { useLoaded } from '../shared/use-loaded';
import { examine, examineLink, fetchReceipt } from './evidence';
import { readEvidenceFile } from './files';
import { Finder } from './finder';
import { Stepper } from './stepper';
import { Checks, Verdict } from './verdict';
import './replay.css';

function signedIn(name: 'key' | 'token') {
  const secret = recall(name);
  return secret ? connect(secret) : null;
}

function ReplayPage() {
  const account = useStaff();
  const staff = account.api;
  const [dropped, setDropped] = useState<unknown>(null);
  const [ownKeys, setOwnKeys] = useState<SigningKey[] | null>(null);
  const [fileError, setFileError] = useState<unknown>(null);
  const roundId = useFragment('round');
  const link = useFragment('link');
  useEffect(() => {
    setFileError(null);
    scrollTo(0, 0);
  }, [roundId, dropped]);

  const { value, error, loading } = useLoaded(async () => {
    if (link) return examineLink(connect(link), ownKeys);
    if (!roundId) return dropped ? examine(dropped, staff, ownKeys) : null;
    // A player who comes from the table reads their own rounds with its token.
    const api = staff ?? signedIn('token');
    if (!api) throw new Error('Sign in to read this round.');
    return examine(await fetchReceipt(api, roundId), api, ownKeys);
  }, [link, roundId, dropped, staff, ownKeys]);
  // An earlier verdict must never stand beside another file.
  const evidence = loading || fileError ? null : value;

  const open = async (files: File[]) => {
    try {
      for (const content of await Promise.all(files.map(readEvidenceFile))) {
        if ('keys' in content) setOwnKeys(content.keys);
        else {
          location.hash = '';
          setDropped(content.receipt);
        }
      }
      setFileError(null);
    } catch (unfit) {
      setFileError(unfit);
    }
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])]);
  };
  const onChoose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void open([...(input.files ?? [])]);
    input.value = '';
  };

  return (
    <div class="drop-target" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <StaffMasthead staff={account} />
      <main class="replay">
        <div class="stack">
          <Failure error={fileError ?? error} />
          {evidence ? <Verdict evidence={evidence} fromFile={!roundId} /> : <Welcome loading={loading} />}
          {evidence?.played && <Stepper {...evidence.played} />}
          {evidence && <Checks report={evidence.report} ownKeys={ownKeys !== null} />}
        </div>
        <aside class="stack">
          <label class="panel drop-zone">
            <b>Drop in a receipt</b>
            <span class="muted small">
              {ownKeys
                ? 'Your signing keys are loaded.'
                : 'or choose a file. Add the signing keys that you trust, if you hold them.'}
            </span>
            <input type="file" class="spoken" multiple onChange={onChoose} />
          </label>
          <section class="panel stack">
            <h2>Find a round</h2>
            {staff ? (
              <Finder api={staff} selected={roundId} />
            ) : (
              <SignIn label="Auditor or admin key" staff={account} />
            )}
          </section>
        </aside>
      </main>
    </div>
  );
}

function Welcome({ loading }: { loading: boolean }) {
  return (
    <section class="panel welcome stack" aria-busy={loading}>
      <h1>{loading ? 'Checking…' : 'Replay a round'}</h1>
      <p class="muted">
        This browser checks the signatures, plays the round again to check its payouts, and redoes the shuffle
        from the seeds. A receipt that you drop in is not uploaded, and needs no key.
      </p>
    </section>
  );
}

addEventListener('keydown', pressShortcut);
render(<ReplayPage />, document.body);
