import { netOf, ownBets, sumOf } from '../felt/sums';
import { isFramed } from '../shared/credentials';
import type { LiveTable } from './live-table';
import { currentLobby } from './lobby';

/** Posts to the parent, if it is of an allowed origin. The browser drops the copies that are for other origins. */
export function tellParent({ session, table }: LiveTable, type: string, fields: object = {}): void {
  const { currency, currencyDecimals } = table;
  const message = { source: 'pitboss', type, sessionId: session.id, currency, currencyDecimals, ...fields };
  // Where the browser names the parent, this spares its console a warning for each other origin.
  const known = (location.ancestorOrigins as DOMStringList | undefined)?.[0];
  for (const origin of isFramed ? currentLobby().frameOrigins : [])
    if (!known || known === 'null' || known === origin) parent.postMessage(message, origin);
}

/** Tells the parent what the player sees, as they see it, and obeys it. Returns the function that stops this. */
export function joinParent(live: LiveTable): () => void {
  const tell = (type: string, fields?: object) => tellParent(live, type, fields);
  let told = stateOf(live);
  let pauseToConfirm = false;

  const report = () => {
    const [before, now] = [told, (told = stateOf(live))];
    if (now.balance !== before.balance) tell('balance_changed', { balance: now.balance });
    if (before.roundId && before.roundId !== now.roundId) {
      const bets = ownBets(live.story.own?.scene);
      const sums = { staked: sumOf(bets, 'staked'), returned: sumOf(bets, 'returned'), net: netOf(bets) };
      tell('round_ended', { roundId: before.roundId, ...sums });
    }
    if (now.roundId && now.roundId !== before.roundId) tell('round_started', { roundId: now.roundId });
    if (now.over && !before.over) tell('player_left', { reason: now.over });
    if (pauseToConfirm && live.idle && !live.busy) {
      pauseToConfirm = false;
      tell('paused');
    }
  };

  const obey = ({ source, origin, data }: MessageEvent<{ type?: unknown } | null>) => {
    if (!isFramed || source !== parent || !currentLobby().frameOrigins.includes(origin)) return;
    if (data?.type === 'refresh_balance') live.follower.askWallet();
    if (data?.type !== 'pause' && data?.type !== 'resume') return;
    pauseToConfirm = data.type === 'pause';
    live.update({ paused: pauseToConfirm });
    if (!live.paused) tell('resumed');
  };

  const stopWatching = live.watch(report);
  addEventListener('message', obey);
  tell('ready', { tableId: live.table.id, balance: told.balance, roundId: told.roundId });
  if (told.over) tell('player_left', { reason: told.over });
  return () => {
    stopWatching();
    removeEventListener('message', obey);
  };
}

/** `roundId` is that of the player's round, from its deal until the felt has shown its end. */
function stateOf({ story, balance, over }: LiveTable) {
  const scene = story.own?.scene;
  const playing = scene && !scene.finishedAt && scene.boxes.length > 0 && ownBets(scene).length > 0;
  return { balance, over, roundId: playing ? scene.id : null };
}
