import { isProblem, type Table } from 'pitboss/client';
import { connect, recall, remember } from '../shared/credentials';
import { keepSession, tabSecret } from './lobby';

/** What a link for guests holds. */
export interface GuestInvitation {
  key: string;
  table: string;
  language?: string;
}

let underWay: Promise<void> | null = null;

export function guestLink({ key, table, language }: GuestInvitation): string {
  return `#${new URLSearchParams({ key, table, ...(language && { language }) })}`;
}

/** What seats this tab's player again, and tops them up if they cannot bet. Null if they are no guest. */
export function guestInvitation(): GuestInvitation | null {
  return JSON.parse(recall('invitation') ?? 'null') as GuestInvitation | null;
}

/** Gets this tab's guest a session. Two requests at once could leave the tab with the older token, so they share one. */
export function seatGuest(invitation: GuestInvitation): Promise<void> {
  return (underWay ??= askForSeat(invitation).finally(() => (underWay = null)));
}

/** A guest with a bet at another table goes back to that round. */
async function askForSeat({ key, table, language }: GuestInvitation): Promise<void> {
  const guestSecret = `pbg_${tabSecret('guest').slice(0, 43)}`;
  const sitAt = (tableId: string) => connect(key).post('/v1/guests', { body: { tableId, guestSecret } });
  const session = await sitAt(table).catch((error: unknown) => {
    if (!isProblem(error, 'player_already_seated') || !error.problem.tableId) throw error;
    return sitAt(error.problem.tableId);
  });
  keepSession({ ...session, language });
  remember('invitation', JSON.stringify({ key, table: session.tableId, language }));
}

/** An open table, for a guest who cannot play at this one. */
export async function otherTable({ key, table }: GuestInvitation): Promise<Table | undefined> {
  const { data } = await connect(key).get('/v1/tables', { query: { status: 'open', limit: 100 } });
  return data.reverse().find(({ id, stopped }) => id !== table && !stopped);
}
