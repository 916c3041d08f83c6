import type { Round } from 'pitboss/client';
import { money, signedMoney, toneOf } from '../shared/money';
import { Field, Time } from '../shared/page';
import type { LiveTable } from './live-table';

export function SidePanels({ live }: { live: LiveTable }) {
  const { table, session, seats, playback } = live;
  // A result is not told before its cards are on the felt.
  const isTold = (round: Round) =>
    round.finishedAt && !(playback.dealing && playback.reels.some(({ id }) => id === round.id));
  const history = live.history.filter((round) => isTold(round) && round.bets.some((bet) => bet.mine));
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
      <section class="panel stack">
        <h2 id="history">Your last rounds</h2>
        {history.length === 0 && <p class="muted small">None yet. Each will link to its replay.</p>}
        {history.length > 0 && (
          <table class="list" aria-labelledby="history">
            <thead>
              <tr>
                <th>Replay</th>
                <th class="number">Staked</th>
                <th class="number">Result</th>
              </tr>
            </thead>
            <tbody>
              {history.map((round) => {
                const sum = (field: 'staked' | 'returned') =>
                  round.bets.reduce((total, bet) => total + (bet.mine ? bet[field] : 0), 0);
                const net = sum('returned') - sum('staked');
                return (
                  <tr key={round.id}>
                    <td>
                      <a href={`replay#round=${round.id}`}>
                        <Time at={round.createdAt} style="clock" />
                      </a>
                    </td>
                    <td class="number">{money(sum('staked'), table)}</td>
                    <td class={`number ${toneOf(net)}`}>{signedMoney(net, table)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </section>
      {!live.over && (
        <section class="panel stack small">
          <h2>A fair shuffle</h2>
          <p class="muted">
            The house has committed to the next shoe. Each bet sends a fresh seed from this browser.
          </p>
          <code>{live.standing.nextShoeCommitment}</code>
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
        <button class="quiet" disabled={live.busy} onClick={() => void live.leave()}>
          Leave the table
        </button>
      )}
    </aside>
  );
}
