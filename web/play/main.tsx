import { render } from 'preact';
import { connect, recall, remember } from '../shared/credentials';
import { Failure, Field, Masthead, submitted } from '../shared/page';
import { pressShortcut } from '../shared/shortcuts';
import { LiveTable } from './live-table';
import { TablePage } from './table-page';
import './play.css';

/** A lobby links to `/play#session=…&token=…`. A fragment goes to no server, and this takes it out of history. */
async function start(given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)))): Promise<void> {
  if (given.session && given.token) {
    remember('session', given.session);
    remember('token', given.token);
    history.replaceState(null, '', location.pathname);
  }
  const [session, token] = [recall('session'), recall('token')];
  if (!session || !token) return render(<Door error={null} />, document.body);
  try {
    render(<TablePage live={await LiveTable.join(connect(token), session)} />, document.body);
  } catch (error) {
    render(<Door error={error} />, document.body);
  }
}

function Door({ error }: { error: unknown }) {
  return (
    <>
      <Masthead />
      <main class="narrow">
        <form class="panel stack" onSubmit={submitted(start)}>
          <h1>Take your seat</h1>
          <p class="muted">
            A lobby opens a session with <code>POST /v1/sessions</code> and sends its player to{' '}
            <code>/play#session=…&token=…</code>. You can enter the two by hand, or go{' '}
            <a href="./">back to the start</a>.
          </p>
          <Failure error={error} />
          <Field label="Session id">
            {(id) => <input id={id} name="session" placeholder="ses_…" required />}
          </Field>
          <Field label="Token">
            {(id) => <input id={id} name="token" type="password" autocomplete="off" required />}
          </Field>
          <button class="primary">Sit down</button>
        </form>
      </main>
    </>
  );
}

addEventListener('keydown', pressShortcut);
addEventListener('hashchange', () => location.reload());
void start();
