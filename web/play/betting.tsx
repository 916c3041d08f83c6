import { stakeWithSideBets } from '../../src/core/engine/side-bets/registry';
import { Chip } from '../felt/chips';
import { money, toDecimal } from '../shared/money';
import { submitted } from '../shared/page';
import { words } from '../words';
import type { LiveTable } from './live-table';
import { bet, takeBack } from './moves';
import type { Slip } from './slip';
import { Spots, titleOf } from './spots';
import type { Spot } from './stakes';
import { useNow } from './use-now';

const CHIP_WORTHS = [1, 5, 10, 25, 100, 500, 1000, 5000];

/** The casino's usual chips where they fit the spot's limits, and else multiples of its minimum. */
function chipsFor({ minBet, maxBet, betStep }: Spot, decimals: number): number[] {
  const fitting = (unit: number) =>
    CHIP_WORTHS.map((worth) => worth * unit).filter(
      (chip) => chip % betStep === 0 && chip * 5 >= minBet && chip <= maxBet,
    );
  const usual = fitting(10 ** decimals);
  return (usual.length >= 3 ? usual : fitting(minBet)).slice(0, 5);
}

export function Betting({ live, slip }: { live: LiveTable; slip: Slip }) {
  const { table, busy } = live;
  const { stakes } = slip;
  const { spot, unreadable } = stakes;
  const say = words.betting;
  const submit = submitted(({ stack = '' }) => {
    stakes.sent();
    return bet(live, slip.bets, stack);
  });
  const total = slip.bets.reduce((sum, one) => sum + stakeWithSideBets(one), 0);
  const from = Date.parse(live.session.nextBetAt ?? '') || 0;
  const wait = Math.ceil((from - useNow(live.api, from)) / 1000);
  const covered = total <= live.balance;
  return (
    <form class="betting" id="betting" onSubmit={submit}>
      {stakes.spots.length > 1 && <Spots live={live} stakes={stakes} />}
      <div class="rack" role="group" aria-label={say.chips}>
        {chipsFor(spot, table.currencyDecimals).map((chip) => (
          <button
            key={chip}
            type="button"
            aria-label={say.add(money(chip, table))}
            onClick={() => stakes.addChip(chip)}
          >
            <Chip amount={chip} currency={table} />
          </button>
        ))}
        <button type="button" class="quiet" onClick={() => stakes.setText(toDecimal(0, table))}>
          {say.clear}
        </button>
      </div>
      <input
        aria-label={spot.offer ? words.sideBets.amount(titleOf(spot)) : say.amount}
        aria-invalid={spot.amount === null}
        inputMode="decimal"
        autocomplete="off"
        value={spot.text}
        onInput={(event) => stakes.setText(event.currentTarget.value)}
      />
      <button
        class="primary"
        aria-keyshortcuts="b"
        disabled={busy || !live.connected || wait > 0 || total === 0 || !covered}
      >
        {wait > 0
          ? say.wait(wait)
          : `${table.seating === 'shared' ? say.bet : say.deal} ${total > 0 ? money(total, table) : ''}`}
        <kbd aria-hidden="true">B</kbd>
      </button>
      {slip.hasBet && <TakeBack live={live} />}
      {!covered && <p class="hint bad small">{say.notCovered(money(live.balance, table))}</p>}
      {unreadable && (
        <p class="hint bad small">
          {stakes.spots.length > 1 && `${titleOf(unreadable)}: `}
          {say.notAnAmount(toDecimal(unreadable.minBet, table))}
        </p>
      )}
      {!unreadable && !spot.offer && covered && slip.offers.size > 0 && (
        <p class="hint muted small">
          {[...slip.offers.values()].some((offer) => offer.behind) ? say.chooseOrBehind : say.choose}
        </p>
      )}
    </form>
  );
}

export function TakeBack({ live }: { live: LiveTable }) {
  const round = live.playback.current;
  return (
    <button type="button" disabled={live.busy} onClick={() => round && void takeBack(live, round)}>
      {words.betting.takeBack}
    </button>
  );
}
