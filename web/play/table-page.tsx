import { useLayoutEffect, useRef } from 'preact/hooks';
import { Felt } from '../felt/felt';
import { words } from '../words';
import { Bar } from './bar';
import { Betting } from './betting';
import { Countdown } from './countdown';
import { Decisions } from './decisions';
import { joinParent } from './frame';
import { Help, PayTables } from './help';
import type { LiveTable } from './live-table';
import { watchCashier } from './lobby-links';
import { Prompt, Remarks } from './prompt';
import { Protection } from './protection';
import { Refusal } from './refusal';
import { Sheet } from './sheet';
import { SidePanels } from './side-panels';
import { useSlip } from './slip';
import { useAlarm, useRedraw } from './use-now';
import { WayOn } from './way-on';

export function TablePage({ live }: { live: LiveTable }) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    live.follower.start();
    const stops = [() => live.follower.stop(), live.watch(redraw), joinParent(live), watchCashier(live)];
    return () => stops.forEach((stop) => stop());
  }, [live]);
  const { table, playback, sheet } = live;
  useAlarm(live.api, live.session.realityCheckAt);
  useAlarm(live.api, live.exclusion?.until);
  const slip = useSlip(live);
  const round = playback.current;
  const deadline = round?.bettingDeadline ?? round?.decisions[0]?.deadline;

  // A button that goes away takes the keyboard's focus with it.
  const controls = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A frame must not take the focus from the page around it.
    if (document.hasFocus() && document.activeElement === document.body)
      controls.current?.focus({ preventScroll: true });
  });

  // A crowded felt is scrolled to the hand in play, and back when the dealer shows a card.
  const view = useRef<HTMLDivElement>(null);
  const dealerShows = playback.scene?.dealer.cards.filter(({ card }) => card).length;
  useLayoutEffect(() => void view.current?.scrollTo(0, 0), [dealerShows]);

  return (
    <>
      <Bar live={live} terms={slip.terms} />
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
            <Refusal live={live} />
            {(live.over || (slip.between && !slip.open)) && <WayOn live={live} hasBet={slip.hasBet} />}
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
        <Sheet title={words[sheet].title} onClose={() => live.update({ sheet: null })}>
          {sheet === 'help' && <Help live={live} />}
          {sheet === 'protection' && <Protection live={live} />}
          {sheet === 'sideBets' && <PayTables live={live} slip={slip} />}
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
