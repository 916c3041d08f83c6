import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { Felt } from '../felt/felt';
import { money, shortMoney, toneOf } from '../shared/money';
import { Failure, Masthead } from '../shared/page';
import { Betting } from './betting';
import { Countdown } from './countdown';
import { Decisions } from './decisions';
import type { LiveTable } from './live-table';
import { SidePanels } from './side-panels';
import { useSlip } from './slip';

export function TablePage({ live }: { live: LiveTable }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  live.onChange = redraw;
  const { table, playback } = live;
  const slip = useSlip(live);
  const round = playback.current;
  const deadline = round?.bettingDeadline ?? round?.decisions[0]?.deadline;

  // A button that goes away takes the keyboard's focus with it.
  const controls = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) controls.current?.focus({ preventScroll: true });
  });

  return (
    <>
      <Masthead>
        <div class="table-name">
          <h1>{table.name}</h1>
          <span class="muted small">
            Bets {shortMoney(slip.terms.minBet, table)} to {shortMoney(slip.terms.maxBet, table)}
            {table.mode === 'sandbox' && ' · play money'}
          </span>
        </div>
        <p class="balance">
          <span class="muted small">Balance</span>
          <b data-testid="balance">
            {money(live.balance, table)} <small>{table.currency}</small>
          </b>
        </p>
      </Masthead>
      <main class="play">
        <div class="stack">
          <Felt rules={slip.terms.rules} currency={table} scene={playback.scene} offers={slip.offers} />
          <section
            class="panel controls"
            aria-label="Your move"
            tabIndex={-1}
            ref={controls}
            onClickCapture={dropSecondClick}
          >
            <div class="prompt">
              <p role="status">
                <Prompt live={live} />
              </p>
              {deadline && !live.over && <Countdown key={deadline} deadline={deadline} api={live.api} />}
            </div>
            <Failure error={live.error} currency={table} labels={{ stack: 'Cards to deal first' }} />
            {live.over && (
              <a class="button primary" href="./">
                Back to the start
              </a>
            )}
            {slip.open && <Betting live={live} slip={slip} />}
            {round && !live.over && <Decisions live={live} round={round} />}
          </section>
        </div>
        <SidePanels live={live} />
        <div class="spoken" role="log" aria-live="polite" aria-label="The dealer">
          {live.commentary.map(({ key, text }) => (
            <p key={key}>{text}</p>
          ))}
        </div>
      </main>
    </>
  );
}

/** The second half of a double click would land on the next decision, or on the next deal. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('.action, .primary')) return;
  event.preventDefault();
  event.stopPropagation();
}

function Prompt({ live }: { live: LiveTable }) {
  const round = live.playback.current;
  const mine = round?.bets.filter((bet) => bet.mine) ?? [];
  if (live.over) return live.over;
  if (!live.connected) return 'The connection is lost. Reconnecting…';
  if (live.playback.dealing) return 'Dealing…';
  if (round?.status === 'playing') {
    const actions = round.decisions.find((decision) => decision.actions)?.actions;
    if (actions)
      return (
        <>
          Your turn<span class="spoken">: {actions.join(', ')}</span>
        </>
      );
    const bet = round.bets.find(({ id }) => id === round.decisions[0]?.betId);
    return (
      <>
        Waiting for <bdi>{bet?.displayName ?? `box ${bet?.box}`}</bdi>
      </>
    );
  }
  if (round?.status === 'betting' && mine.length > 0) return 'Your bet is in. Waiting for the others';
  if (round?.status === 'void' && mine.length > 0) return 'The round is void, and open stakes are back';
  if (live.table.status === 'closed') return 'This table is closed';
  if (mine.length === 0) return 'Place your bet';
  const net = mine.reduce((sum, bet) => sum + bet.returned - bet.staked, 0);
  if (net === 0) return 'You break even';
  return (
    <>
      You {net > 0 ? 'win' : 'lose'} <b class={toneOf(net)}>{money(Math.abs(net), live.table)}</b>
    </>
  );
}
