import { sceneOf } from 'pitboss/client';
import { netOf } from '../felt/sums';
import { money, signedMoney, toneOf } from '../shared/money';
import { bettorsOf, placesOf } from './bettors';
import type { Played } from './evidence';
import { Terms } from './terms';

const VOID_CAUSES: Record<string, string> = {
  admin: 'The operator ended the round, and its open stakes were returned.',
  no_bets: 'Every bet was taken back before the deal.',
  recovered: 'The round was open when the service was restored from a backup. Its open stakes were returned.',
};

interface Props {
  played: Played;
  /** The player who was searched for. */
  playerId: string | null;
}

/** When and where a round was played, and by whom. */
export function Facts({ played, playerId }: Props) {
  const { log, tableId, funding, round, details } = played;
  const voided = log.find((event) => event.type === 'round_voided');
  return (
    <section class="panel stack" aria-label="About the round">
      <dl class="facts">
        <div>
          <dt>Table</dt>
          <dd>
            {details && <bdi>{details.tableName}</bdi>} <code class="muted">{tableId}</code>
          </dd>
        </div>
        <Moment label="Began" at={log[0]?.at} />
        <Moment label="Ended" at={log.at(-1)?.at} />
      </dl>
      {voided && (
        <p class="notice">
          <b>Void.</b> {VOID_CAUSES[voided.cause]}{' '}
          {round?.voidReason && (
            <>
              The reason given: <bdi>{round.voidReason}</bdi>
            </>
          )}
        </p>
      )}
      <Players played={played} playerId={playerId} />
      <Terms {...played} />
      {funding === 'operator' && (
        <p class="muted small">
          The stakes came from the operator's own wallet. Any balance here is one that it told.
        </p>
      )}
      {details && (
        <p class="muted small">
          Names, balances and reasons come from the service. The checks do not cover them.
        </p>
      )}
    </section>
  );
}

/** With its time zone, since those who discuss a round may be in different ones. */
function Moment({ label, at = '' }: { label: string; at?: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <time dateTime={at} title={at}>
          {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'long' })}
        </time>
      </dd>
    </div>
  );
}

function Players({ played, playerId }: Props) {
  const { log, currency } = played;
  const players = [...bettorsOf(played).values()];
  const { bets } = sceneOf(log, log.length);
  const withBalances = players.some(({ balanceBefore }) => balanceBefore !== undefined);
  const balance = (amount?: number) => (amount === undefined ? '' : money(amount, currency));
  return (
    <div class="scrolls">
      <table class="list players" aria-label="Players">
        <thead>
          <tr>
            <th>Player</th>
            {withBalances && <th class="number">Balance before</th>}
            <th class="number">Result</th>
            {withBalances && <th class="number">Balance after</th>}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => {
            const own = bets.filter(({ sessionId }) => sessionId === player.sessionId);
            const net = netOf(own);
            const sought = player.playerId === playerId;
            return (
              <tr key={player.sessionId} aria-current={sought || undefined}>
                <td>
                  <bdi>{player.name}</bdi>{' '}
                  {player.name === player.displayName && <bdi class="muted small">{player.externalId}</bdi>}{' '}
                  {sought && <span class="tag">searched for</span>}
                  <div class="muted small">{placesOf(own)}</div>
                </td>
                {withBalances && <td class="number">{balance(player.balanceBefore)}</td>}
                <td class={`number ${toneOf(net)}`}>{signedMoney(net, currency)}</td>
                {withBalances && <td class="number">{balance(player.balanceAfter)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
