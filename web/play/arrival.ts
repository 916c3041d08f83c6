import { connect, recall, remember } from '../shared/credentials';
import { isSeating, seatGuest } from './demo';
import { LiveTable } from './live-table';

/** `session` and `token` from a lobby, or the `demo` table to sit at. */
export type Invitation = Partial<Record<string, string>>;

/** A link that cannot be one, so the service is not asked. */
export class BadLink extends Error {}

/** A fragment goes to no server. */
export function invitationInAddress(): Invitation {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Joins the session that the invitation leads to, or else the tab's last one. Null if there is none. */
export async function arrive(invitation: Invitation): Promise<LiveTable | null> {
  if (isSeating(invitation.demo)) await seatGuest(invitation.demo);
  else if (invitation.session && invitation.token) {
    remember('session', invitation.session);
    remember('token', invitation.token);
    remember('demo', null);
  }
  // This keeps the token out of the browser's history, and makes a reload go on with the session.
  history.replaceState(null, '', location.pathname);

  const [session, token] = [recall('session'), recall('token')];
  if (!session || !token) return null;
  if (!/^[\w-]+$/.test(session + token)) throw new BadLink();
  const live = await LiveTable.join(connect(token), session);
  if (isSeating(invitation.demo) && invitation.demo !== live.table.seating)
    live.news = 'You have a round to finish at this table first.';
  return live;
}
