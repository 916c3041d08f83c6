import { isProblem } from 'pitboss/client';
import { connect, recall } from '../shared/credentials';
import { Explained } from '../shared/explain';
import { words } from '../words';
import { seatGuest } from './guest';
import { join } from './join';
import { chooseLanguage } from './language';
import type { LiveTable } from './live-table';
import { currentLobby, keepLobby, keepSession, tabSecret } from './lobby';

/** A `launch`; or a `session` and its `token`; or a publishable `key` and a `table`. The last two may add a `language`. */
export type Invitation = Partial<Record<string, string>>;

/** A link that cannot be one, so the service is not asked. */
export class BadLink extends Error {}

/** A fragment goes to no server. */
export function invitationInAddress(): Invitation {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Joins the session that the invitation leads to, or else the tab's last one. Null if there is none. */
export async function arrive(invitation: Invitation): Promise<LiveTable | null> {
  // Asked first, so that the link is not used up, and can be opened in another browser.
  if (!isBrowserFit()) throw new Explained(words.door.unfit);
  await accept(invitation).finally(() => chooseLanguage(invitation.language ?? currentLobby().language));
  // This keeps secrets out of the browser's history, and makes a reload go on with the session.
  // The query stays, since it says who may frame the page.
  history.replaceState(history.state, '', location.pathname + location.search);

  const [session, token] = [recall('session'), recall('token')];
  if (!session || !token) return null;
  const live = await join(connect(checked(token)), checked(session));
  if (invitation.key && invitation.table !== live.table.id) live.news = words.remarks.finishFirst;
  return live;
}

async function accept({ launch, session, token, key, table = '', language }: Invitation): Promise<void> {
  if (launch !== undefined) await redeem(launch);
  else if (key !== undefined) await seatGuest({ key: checked(key), table: checked(table), language });
  else if (session && token) keepSession({ id: session, token, language });
}

/** A launch works once, but a repeat with the same idempotency key gets the same answer. So this tab can ask again. */
async function redeem(launch: string): Promise<void> {
  try {
    const idempotencyKey = tabSecret('launch');
    keepSession(await connect(checked(launch)).post('/v1/launched-session', { idempotencyKey }));
  } catch (error) {
    keepLobby(isProblem(error) ? error.problem : {});
    throw error;
  }
}

/** Tries the newest of the features without which cards, results or dialogs would not show. */
function isBrowserFit(): boolean {
  const styles = ['container-type: inline-size', 'height: 1svh', 'color: color-mix(in srgb, red, blue)'];
  return styles.every((style) => CSS.supports(style)) && 'HTMLDialogElement' in window && 'findLast' in [];
}

function checked(text: string): string {
  if (!/^[\w.-]+$/.test(text)) throw new BadLink();
  return text;
}
