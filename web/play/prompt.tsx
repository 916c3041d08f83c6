import type { Scene } from 'pitboss/client';
import { netOf, ownBets } from '../felt/sums';
import { money, toneOf } from '../shared/money';
import type { LiveTable } from './live-table';

/** The one line that says where the player stands. */
export function Prompt({ live }: { live: LiveTable }) {
  const round = live.playback.current;
  if (live.over) return live.over;
  if (!live.connected) return 'Reconnecting…';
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
  if (round?.status === 'betting' && round.bets.some((bet) => bet.mine))
    return 'Your bet is in. Waiting for the others';
  const { own } = live.story;
  // Another player's next bet must not wipe this one's result.
  if (own?.latest && own.scene.finishedAt && own.scene.bets.some((bet) => bet.mine))
    return <Result live={live} scene={own.scene} />;
  return { closed: 'No more bets', broke: 'Not enough to bet', none: 'Place your bet' }[live.obstacle];
}

function Result({ live, scene }: { live: LiveTable; scene: Scene }) {
  if (scene.status === 'void') return 'The round is void, and open stakes are back';
  const net = netOf(ownBets(scene));
  if (net === 0) return 'You break even';
  return (
    <>
      You {net > 0 ? 'win' : 'lose'} <b class={toneOf(net)}>{money(Math.abs(net), live.table)}</b>
    </>
  );
}

/** What the player did not cause, and so would not expect. It stays until they bet again. */
export function Remarks({ live: { story, news } }: { live: LiveTable }) {
  const { own } = story;
  const remarks = own?.remarks.join(' ');
  return (
    <div class="remarks" role="note" aria-live="polite">
      {remarks && <p class="notice small">{own?.latest ? remarks : `In your last round: ${remarks}`}</p>}
      {news && <p class="notice small">{news}</p>}
    </div>
  );
}
