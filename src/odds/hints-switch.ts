import { Operator } from '../access/access.entities';
import type { Credential } from '../access/credential';
import type { Connection } from '../platform/database/database';
import { Problem } from '../platform/problems/problem';

/** Refuses a player whose operator has switched advice off. */
export async function checkHintsOn({ manager }: Connection, { operatorId, role }: Credential): Promise<void> {
  if (role === 'player' && !(await manager.existsBy(Operator, { id: operatorId, hints: true })))
    throw new Problem('forbidden', "The operator has switched hints off, as the table's `hints` tells.");
}
