import { Field } from '../shared/page';
import { History } from './history';
import type { LiveTable } from './live-table';
import { leave } from './moves';

export function SidePanels({ live }: { live: LiveTable }) {
  const { table, session, seats } = live;
  return (
    <aside class="stack">
      {table.seating === 'shared' && (
        <section class="panel stack">
          <h2>At the table</h2>
          <ul class="row">
            {seats.map((seat) => (
              <li key={seat.sessionId} class="tag seat">
                <bdi>{seat.displayName ?? 'Player'}</bdi>
                {seat.sessionId === session.id && ' (you)'}
              </li>
            ))}
          </ul>
        </section>
      )}
      <History live={live} />
      {!live.over && (
        <section class="panel stack small">
          <h2>A fair shuffle</h2>
          <p class="muted">
            The house has committed to the next shoe. Each bet sends a fresh seed from this browser.
          </p>
          <code>{live.standing.nextShoeCommitment}</code>
          {table.rules.dealing === 'shoe' && (
            <p class="muted">
              A shoe serves many rounds. Their replays can check its shuffle once it is retired: at the cut
              card, or when the last player leaves.
            </p>
          )}
          {table.mode === 'sandbox' && (
            <details>
              <summary>Stack the cards (sandbox)</summary>
              <Field label="Cards to deal first">
                {(id) => (
                  <input id={id} name="stack" form="betting" placeholder="8S 6H 8D TC" autocomplete="off" />
                )}
              </Field>
            </details>
          )}
        </section>
      )}
      {!live.over && (
        <button class="quiet" disabled={live.busy} onClick={() => void leave(live)}>
          Leave the table
        </button>
      )}
    </aside>
  );
}
