import type { Credential } from '../access/credential';
import type { Setter } from './protection.entities';

/** A token speaks for its player, and a key for the operator. */
export function setterOf({ role }: Credential): Setter {
  return role === 'player' ? 'player' : 'operator';
}
