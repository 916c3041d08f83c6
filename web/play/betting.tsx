import { Chip } from '../felt/chips';
import { money, toDecimal } from '../shared/money';
import { submitted } from '../shared/page';
import { words } from '../words';
import type { LiveTable } from './live-table';
import { bet, takeBack } from './moves';
import type { Slip } from './slip';
import { useNow } from './use-now';

const CHIP_WORTHS = [1, 5, 10, 25, 100, 500, 1000, 5000];

/** The casino's usual chips where they fit the table's limits, and else multiples of its minimum. */
function chipsFor({ minBet, maxBet, betStep }: Slip['terms'], decimals: number): number[] {
  const fitting = (unit: number) =>
    CHIP_WORTHS.map((worth) => worth * unit).filter(
      (chip) => chip % betStep === 0 && chip * 5 >= minBet && chip <= maxBet,
    );
  const usual = fitting(10 ** decimals);
  return (usual.length >= 3 ? usual : fitting(minBet)).slice(0, 5);
}

export function Betting({ live, slip }: { live: LiveTable; slip: Slip }) {
  const { table, busy } = live;
  const say = words.betting;
  const submit = submitted(({ stack = '' }) => {
    slip.sent();
    return bet(live, slip.bets, stack);
  });
  const total = slip.bets.reduce((sum, { amount }) => sum + amount, 0);
  const from = Date.parse(live.session.nextBetAt ?? '') || 0;
  const wait = Math.ceil((from - useNow(live.api, from)) / 1000);
  const covered = total <= live.balance;
  return (
    <form class="betting" id="betting" onSubmit={submit}>
      <div class="rack" role="group" aria-label={say.chips}>
        {chipsFor(slip.terms, table.currencyDecimals).map((chip) => (
          <button
            key={chip}
            type="button"
            aria-label={say.add(money(chip, table))}
            onClick={() => slip.addChip(chip)}
          >
            <Chip amount={chip} currency={table} />
          </button>
        ))}
        <button type="button" class="quiet" onClick={() => slip.setText(toDecimal(0, table))}>
          {say.clear}
        </button>
      </div>
      <input
        aria-label={say.amount}
        aria-invalid={slip.amount === null}
        inputMode="decimal"
        autocomplete="off"
        value={slip.text}
        onInput={(event) => slip.setText(event.currentTarget.value)}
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
      {slip.amount === null && (
        <p class="hint bad small">{say.notAnAmount(toDecimal(slip.terms.minBet, table))}</p>
      )}
      {slip.amount !== null && covered && slip.offers.size > 0 && (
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
