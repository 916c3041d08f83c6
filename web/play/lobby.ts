import type { Session } from 'pitboss/client';
import { isFramed, recall, remember } from '../shared/credentials';

/** What the site that sent the player here has said. */
export interface Lobby {
  /** A tag like `de` or `pt-BR`, which the page may not have. */
  language: string | null;
  /** Both are http or https addresses. */
  lobbyUrl: string | null;
  cashierUrl: string | null;
  /** The only origins that the page may post messages to. */
  frameOrigins: string[];
}

const NO_LOBBY: Lobby = { language: null, lobbyUrl: null, cashierUrl: null, frameOrigins: [] };

/** That of the tab's session, also after a reload. It is known once `arrive` has ended, even in a refusal. */
export function currentLobby(): Lobby {
  return { ...NO_LOBBY, ...(JSON.parse(recall('lobby') ?? '{}') as Partial<Lobby>) };
}

/** Whether no casino is around the page, so that Pitboss's own start page is the way back. No site may frame that. */
export const isStandalone = () => !isFramed && !currentLobby().lobbyUrl;

export function keepLobby({ language, lobbyUrl, cashierUrl, frameOrigins }: Partial<Lobby>): void {
  remember('lobby', JSON.stringify({ language, lobbyUrl, cashierUrl, frameOrigins }));
}

/** Makes this the tab's session. */
export function keepSession(session: Pick<Session, 'id'> & { token: string } & Partial<Lobby>): void {
  remember('session', session.id);
  remember('token', session.token);
  remember('invitation', null);
  keepLobby(session);
}

/** The tab's own random text. It is kept before it is first sent, so that a repeat after a lost answer has the same. */
export function tabSecret(name: 'launch' | 'guest'): string {
  const bytes = crypto.getRandomValues(new Uint8Array(22));
  const secret = recall(name) ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember(name, secret);
  return secret;
}
