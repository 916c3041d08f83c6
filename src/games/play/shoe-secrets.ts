import { randomBytes } from 'node:crypto';
import type { Card } from '../../core/engine/cards';
import { commitmentOf, SERVER_SEED_BYTES, type ShoeRecipe } from '../../core/fairness/shuffle';
import { nodeCryptography } from '../../platform/cryptography';
import { newId } from '../../platform/ids';
import type { Keyring } from '../../platform/keyring/keyring';
import { unpackRules } from '../store/packed-facts';
import type { DealtShoe, SealedShoe } from './game-state';

interface ShoeSecret {
  serverSeed: Buffer;
  stack: Card[] | null;
}

/** Spares a cached game from unsealing a shoe twice. Kept beside the state, so that it is never stored. */
const known = new WeakMap<SealedShoe, ShoeSecret>();

export function newSealedShoe(keyring: Keyring, stack: Card[] | null = null): SealedShoe {
  const id = newId('sho');
  const serverSeed = randomBytes(SERVER_SEED_BYTES);
  const plain = stack ? Buffer.concat([serverSeed, Buffer.from(stack.join(' '))]) : serverSeed;
  const shoe = {
    id,
    commitment: commitmentOf(serverSeed, nodeCryptography),
    sealed: keyring.seal(plain, id),
  };
  known.set(shoe, { serverSeed, stack });
  return shoe;
}

export function secretOf(shoe: SealedShoe, keyring: Keyring): ShoeSecret {
  let secret = known.get(shoe);
  if (!secret) {
    const plain = keyring.unseal(shoe.sealed, shoe.id);
    const stack = plain.subarray(SERVER_SEED_BYTES).toString();
    secret = {
      serverSeed: plain.subarray(0, SERVER_SEED_BYTES),
      stack: stack ? (stack.split(' ') as Card[]) : null,
    };
    known.set(shoe, secret);
  }
  return secret;
}

export function recipeOf(shoe: DealtShoe, keyring: Keyring): ShoeRecipe {
  const { decks, burn } = unpackRules(shoe.rules);
  const { serverSeed, stack } = secretOf(shoe, keyring);
  return { serverSeed, stack, clientSeeds: shoe.clientSeeds, cut: shoe.cut, decks, burn };
}
