import type { Scene } from 'pitboss/client';
import { netOf, ownBets } from '../felt/sums';
import { money, toneOf } from '../shared/money';
import { wordFor, words } from '../words';
import type { LiveTable } from './live-table';

/** The one line that says where the player stands. */
export function Prompt({ live }: { live: LiveTable }) {
  const round = live.playback.current;
  const say = words.prompt;
  if (live.over) return live.over === 'left' ? say.left : words.problems[live.over];
  if (!live.connected) return say.reconnecting;
  if (live.playback.dealing) return say.dealing;
  if (round?.status === 'playing') {
    const actions = round.decisions.find((decision) => decision.actions)?.actions;
    if (actions)
      return (
        <>
          {say.yourTurn}
          <span class="spoken">: {actions.map((action) => wordFor(words.actions, action)).join(', ')}</span>
        </>
      );
    const bet = round.bets.find(({ id }) => id === round.decisions[0]?.betId);
    return (
      <>
        {say.waitingFor} <bdi>{bet?.displayName ?? say.box(bet?.box ?? 0)}</bdi>
      </>
    );
  }
  if (round?.status === 'betting' && round.bets.some((bet) => bet.mine)) return say.betIsIn;
  const { own } = live.story;
  // Another player's next bet must not wipe this one's result.
  if (own?.latest && own.scene.finishedAt && own.scene.bets.some((bet) => bet.mine))
    return <Result live={live} scene={own.scene} />;
  if (!live.obstacle) return say.placeBet;
  return live.obstacle === 'broke' ? say.broke : say.noBets;
}

function Result({ live, scene }: { live: LiveTable; scene: Scene }) {
  if (scene.status === 'void') return words.prompt.void;
  const net = netOf(ownBets(scene));
  if (net === 0) return words.prompt.even;
  return (
    <>
      {words.prompt[net > 0 ? 'win' : 'lose']} <b class={toneOf(net)}>{money(Math.abs(net), live.table)}</b>
    </>
  );
}

/** What the player did not cause, and so would not expect. It stays until they bet again. */
export function Remarks({ live: { story, news } }: { live: LiveTable }) {
  const { own } = story;
  const remarks = own?.remarks.join(' ');
  return (
    <div class="remarks" role="note" aria-live="polite">
      {remarks && (
        <p class="notice small">{own?.latest ? remarks : `${words.remarks.lastRound} ${remarks}`}</p>
      )}
      {news && <p class="notice small">{news}</p>}
    </div>
  );
}
