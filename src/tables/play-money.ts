import { PLAY_MONEY } from '../platform/built-in-currencies';
import type { Connection } from '../platform/database/database';
import { Currency, Table } from './tables.entities';

export type GuestTable = Table & { guestBalance: number };

/** An SQL condition on the table `t`. A guest has no account in the operator's wallet. */
export const TAKES_GUESTS = `t.funding = 'pitboss' AND EXISTS (
  SELECT FROM currencies c WHERE c.operator_id = t.operator_id AND c.code = t.currency AND c.guest_balance IS NOT NULL)`;

/** The codes of an operator's currencies that are worth nothing. */
export async function playMoneyOf({ manager }: Connection, operatorId: string): Promise<Set<string>> {
  const declared = await manager.findBy(Currency, { operatorId, playMoney: true });
  return new Set([PLAY_MONEY, ...declared.map(({ code }) => code)]);
}

/** Null unless the table takes guests. */
export async function findGuestTable(
  { manager }: Connection,
  operatorId: string,
  id: string,
): Promise<GuestTable | null> {
  const table = await manager.findOneBy(Table, { operatorId, id, funding: 'pitboss' });
  const currency = table && (await manager.findOneBy(Currency, { operatorId, code: table.currency }));
  return table && currency?.guestBalance ? { ...table, guestBalance: currency.guestBalance } : null;
}
