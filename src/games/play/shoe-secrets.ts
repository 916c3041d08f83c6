import type { Card } from '../../core/engine/cards';
import { commitmentOf, SERVER_SEED_BYTES, type ShoeRecipe } from '../../core/fairness/shuffle';
import { nodeCryptography } from '../../platform/cryptography';
import type { DealtShoe, SealedShoe } from './game-state';
import type { House } from './house';

interface ShoeSecret {
  /** In hex: a small buffer would keep the whole slab that it was cut from. */
  serverSeed: string;
  stack: Card[] | null;
}

/** Spares a cached game from unsealing a shoe twice. Kept beside the state, so that it is never stored. */
const known = new WeakMap<SealedShoe, ShoeSecret>();

export function newSealedShoe(house: House, stack: Card[] | null = null): SealedShoe {
  const { id, serverSeed } = house.newShoe();
  const plain = stack ? Buffer.concat([serverSeed, Buffer.from(stack.join(' '))]) : serverSeed;
  const shoe = {
    id,
    commitment: commitmentOf(serverSeed, nodeCryptography),
    sealed: house.seal(plain, id),
  };
  known.set(shoe, { serverSeed: serverSeed.toString('hex'), stack });
  return shoe;
}

export function secretOf(shoe: SealedShoe, house: House): ShoeSecret {
  let secret = known.get(shoe);
  if (!secret) {
    const plain = house.unseal(shoe.sealed, shoe.id);
    const stack = plain.subarray(SERVER_SEED_BYTES).toString();
    secret = {
      serverSeed: plain.toString('hex', 0, SERVER_SEED_BYTES),
      stack: stack ? (stack.split(' ') as Card[]) : null,
    };
    known.set(shoe, secret);
  }
  return secret;
}

export function recipeOf(shoe: DealtShoe, house: House): ShoeRecipe {
  const { decks, burn } = shoe.rules;
  const { serverSeed, stack } = secretOf(shoe, house);
  return {
    serverSeed: Buffer.from(serverSeed, 'hex'),
    stack,
    clientSeeds: shoe.clientSeeds,
    cut: shoe.cut,
    decks,
    burn,
  };
}
