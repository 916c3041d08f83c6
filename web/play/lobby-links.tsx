import type { ComponentChildren } from 'preact';
import { tellParent } from './frame';
import type { LiveTable } from './live-table';
import { currentLobby } from './lobby';
import { leave } from './moves';

let wasAtCashier = false;

interface Props {
  live: LiveTable;
  children: ComponentChildren;
}

/** Ends the session on the way out, which the service refuses in mid-round. With no service, it is a plain link. */
export function LobbyLink({ live, children }: Props) {
  const url = currentLobby().lobbyUrl;
  if (!url) return null;
  const go = (event: MouseEvent) => {
    if (live.over) return;
    if (!live.connected) return live.end('left');
    event.preventDefault();
    void leave(live);
  };
  return (
    <a class="button" href={url} target="_top" onClick={go}>
      {children}
    </a>
  );
}

/** The cashier opens in a tab of its own, so the game goes on. */
export function CashierLink({ live, children }: Props) {
  const url = currentLobby().cashierUrl;
  if (!url) return null;
  const go = () => {
    wasAtCashier = true;
    tellParent(live, 'cashier_opened');
  };
  return (
    <a class="button" href={url} target="_blank" rel="noopener" onClick={go} onAuxClick={go}>
      {children}
    </a>
  );
}

/** Asks for the balance at every return from the cashier, since the first may come before the deposit. */
export function watchCashier(live: LiveTable): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const ask = () => void (wasAtCashier && !document.hidden && live.follower.askWallet());
  addEventListener('focus', ask, { signal });
  document.addEventListener('visibilitychange', ask, { signal });
  return () => stopping.abort();
}
