import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isFramed } from '../shared/credentials';
import { pressShortcut } from '../shared/shortcuts';
import { SignIn, StaffMasthead, useStaff } from '../shared/staff';
import { useAddress } from '../shared/use-address';
import { Dropped } from './dropped';
import { Fetched } from './fetched';
import { Finder } from './finder';
import { useFiles } from './use-files';
import { Welcome } from './welcome';
import './replay.css';

function ReplayPage() {
  const account = useStaff();
  const staff = account.api;
  const { files, ownKeys, open, forgetKeys } = useFiles();
  const [attempt, setAttempt] = useState(0);
  const address = useAddress();
  const roundId = address.get('round');
  const playerId = address.get('player');
  const link = address.get('link');
  useEffect(() => void scrollTo(0, 0), [link, roundId, files, attempt]);

  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])]);
  };
  const onChoose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void open([...(input.files ?? [])]);
    input.value = '';
  };

  const asked = link || roundId;
  return (
    <div class="drop-target" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <StaffMasthead staff={account} />
      <main class="replay">
        <div class="stack">
          {asked ? (
            <Fetched key={`${asked} ${playerId}`} {...{ link, roundId, playerId, staff, ownKeys, attempt }} />
          ) : files.length > 0 ? (
            <Dropped files={files} api={staff} ownKeys={ownKeys} />
          ) : (
            <Welcome />
          )}
        </div>
        <aside class="stack">
          <label class="panel drop-zone">
            <b>Drop in a receipt</b>
            <span class="muted small">
              or choose one or more files. Add the signing keys that you trust, if you hold them.
            </span>
            <input type="file" class="spoken" multiple onChange={onChoose} />
          </label>
          {ownKeys && (
            <p class="small">
              Your signing keys are loaded.{' '}
              <button class="link" onClick={forgetKeys}>
                Forget them
              </button>
            </p>
          )}
          <section class="panel stack">
            <h2>Find a round</h2>
            {staff ? (
              <Finder api={staff} selected={roundId} onAgain={() => setAttempt((count) => count + 1)} />
            ) : (
              <SignIn label="Auditor or admin key" staff={account} />
            )}
          </section>
        </aside>
      </main>
    </div>
  );
}

/** A site may frame a shared round, and nothing that asks for a key. */
function FramedReplay() {
  const link = useAddress().get('link') ?? '';
  return (
    <main class="stack framed">
      <Fetched
        key={link}
        link={link}
        roundId={null}
        playerId={null}
        staff={null}
        ownKeys={null}
        attempt={0}
      />
    </main>
  );
}

addEventListener('keydown', pressShortcut);
render(isFramed ? <FramedReplay /> : <ReplayPage />, document.body);
