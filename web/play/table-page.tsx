import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { Felt } from '../felt/felt';
import { Failure } from '../shared/page';
import { words } from '../words';
import { Bar, type SheetName } from './bar';
import { Betting } from './betting';
import { Countdown } from './countdown';
import { Decisions } from './decisions';
import { Help } from './help';
import type { LiveTable } from './live-table';
import { Prompt, Remarks } from './prompt';
import { Sheet } from './sheet';
import { SidePanels } from './side-panels';
import { useSlip } from './slip';
import { WayOn } from './way-on';

export function TablePage({ live }: { live: LiveTable }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  live.onChange = redraw;
  useEffect(() => {
    live.follower.start();
    return () => live.follower.stop();
  }, [live]);
  const { table, playback } = live;
  const slip = useSlip(live);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const round = playback.current;
  const deadline = round?.bettingDeadline ?? round?.decisions[0]?.deadline;

  // A button that goes away takes the keyboard's focus with it.
  const controls = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) controls.current?.focus({ preventScroll: true });
  });

  // A crowded felt is scrolled to the hand in play, and back when the dealer shows a card.
  const view = useRef<HTMLDivElement>(null);
  const dealerShows = playback.scene?.dealer.cards.filter(({ card }) => card).length;
  useLayoutEffect(() => void view.current?.scrollTo(0, 0), [dealerShows]);

  return (
    <>
      <Bar live={live} terms={slip.terms} onOpen={setSheet} />
      <main class="play">
        <div class="stage">
          <div class="view" ref={view}>
            <Felt rules={slip.terms.rules} currency={table} scene={playback.scene} offers={slip.offers} />
          </div>
          <section
            class="panel controls"
            aria-label={words.prompt.region}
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
            <Remarks live={live} />
            <Failure error={live.error} currency={table} />
            {(live.over || (slip.between && !slip.open)) && (
              <WayOn live={live} hasBet={slip.hasBet} onOpen={setSheet} />
            )}
            {slip.open && <Betting live={live} slip={slip} />}
            {round && !live.over && <Decisions live={live} round={round} />}
          </section>
        </div>
        <SidePanels live={live} />
        <div class="spoken" role="log" aria-live="polite" aria-label={words.commentary.dealer}>
          {live.story.commentary.map(({ key, text }) => (
            <p key={key}>{text}</p>
          ))}
        </div>
      </main>
      {sheet && (
        <Sheet title={words[sheet].title} onClose={() => setSheet(null)}>
          <Help live={live} />
        </Sheet>
      )}
    </>
  );
}

/** The second half of a double click would land on the next decision, or on the next deal. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('.action, .primary')) return;
  event.preventDefault();
  event.stopPropagation();
}
