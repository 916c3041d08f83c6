import { Field } from '../shared/page';
import { words } from '../words';
import { History } from './history';
import type { LiveTable } from './live-table';
import { leave } from './moves';

export function SidePanels({ live }: { live: LiveTable }) {
  const { table, session, seats } = live;
  const say = words.side;
  return (
    <aside class="stack">
      {table.seating === 'shared' && (
        <section class="panel stack">
          <h2>{say.seats}</h2>
          <ul class="row">
            {seats.map((seat) => (
              <li key={seat.sessionId} class="tag seat">
                <bdi>{seat.displayName ?? words.felt.player}</bdi>
                {seat.sessionId === session.id && ` ${say.you}`}
              </li>
            ))}
          </ul>
        </section>
      )}
      <History live={live} />
      {!live.over && (
        <section class="panel stack small">
          <h2>{say.fair}</h2>
          <p class="muted">{say.committed}</p>
          <code>{live.standing.nextShoeCommitment}</code>
          {table.rules.dealing === 'shoe' && <p class="muted">{say.longShoe}</p>}
          {table.mode === 'sandbox' && (
            <details>
              <summary>{say.stack}</summary>
              <Field label={say.stackField}>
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
          {say.leave}
        </button>
      )}
    </aside>
  );
}
