import { limitsOf } from '../felt/pay-table';
import { shortMoney } from '../shared/money';
import { sideBetTitle, words } from '../words';
import type { LiveTable } from './live-table';
import type { Spot, Stakes } from './stakes';
import './spots.css';

export const titleOf = ({ offer }: Spot) => (offer ? sideBetTitle(offer.kind) : words.sideBets.main);

/** The main bet and each side bet, with what lies on them. The one that is pressed takes the chips. */
export function Spots({ live, stakes }: { live: LiveTable; stakes: Stakes }) {
  const say = words.sideBets;
  const { offer } = stakes.spot;
  return (
    <div class="spots" role="group" aria-label={say.spots}>
      {stakes.spots.map((spot) => (
        <button
          key={spot.name}
          type="button"
          class={spot.amount ? 'stake-spot staked' : 'stake-spot'}
          aria-pressed={spot === stakes.spot}
          onClick={() => stakes.choose(spot.name)}
        >
          <span>{titleOf(spot)}</span>{' '}
          <b class={spot.amount === null ? 'bad' : undefined}>
            {spot.amount === 0 ? (
              <>
                <span aria-hidden="true">+</span>
                <span class="spoken">{say.none}</span>
              </>
            ) : spot.amount === null ? (
              '?'
            ) : (
              shortMoney(spot.amount, live.table)
            )}
          </b>
        </button>
      ))}
      <p class="spot-terms muted small" aria-live="polite">
        {offer && (
          <>
            {limitsOf(offer, live.table)}{' '}
            <button type="button" class="link" onClick={() => live.update({ sheet: 'sideBets' })}>
              {say.payTable}
            </button>
          </>
        )}
      </p>
    </div>
  );
}
