import type { Card } from '../../core/engine/cards';
import type { Shoe } from '../../core/engine/commands';
import { commitmentOf, FairShoe, SERVER_SEED_BYTES } from '../../core/fairness/shuffle';
import { nodeCryptography } from '../../platform/cryptography';
import { CardsAhead } from './cards-ahead';
import type { DealtShoe, SealedShoe } from './game-state';
import type { House } from './house';

interface ShoeSecret {
  /** In hex: a small buffer would keep the whole slab that it was cut from. */
  serverSeed: string;
  stack: Card[] | null;
}

/** Spares a cached game from unsealing a shoe twice. A WeakMap of thousands would lengthen the collector's pauses. */
const SECRET = Symbol('secret');
type OpenedShoe = SealedShoe & { [SECRET]?: ShoeSecret };

export function newSealedShoe(house: House, stack: Card[] | null = null): SealedShoe {
  const { id, serverSeed } = house.newShoe();
  const plain = stack ? Buffer.concat([serverSeed, Buffer.from(stack.join(' '))]) : serverSeed;
  const shoe = {
    id,
    commitment: commitmentOf(serverSeed, nodeCryptography),
    sealed: house.seal(plain, id),
  };
  keep(shoe, { serverSeed: serverSeed.toString('hex'), stack });
  return shoe;
}

export function secretOf(shoe: OpenedShoe, house: House): ShoeSecret {
  return shoe[SECRET] ?? keep(shoe, unsealShoe(shoe, house));
}

/** Not enumerable, so that it is never copied, stored or printed. */
function keep(shoe: SealedShoe, secret: ShoeSecret): ShoeSecret {
  Object.defineProperty(shoe, SECRET, { value: secret });
  return secret;
}

function unsealShoe({ sealed, id }: SealedShoe, house: House): ShoeSecret {
  const plain = house.unseal(sealed, id);
  const stack = plain.subarray(SERVER_SEED_BYTES).toString();
  return {
    serverSeed: plain.toString('hex', 0, SERVER_SEED_BYTES),
    stack: stack ? (stack.split(' ') as Card[]) : null,
  };
}

/** Throws at once for a shoe that does not open, though it shuffles only when a card is asked for. */
export function cardsOf(shoe: DealtShoe, house: House): Shoe {
  const { clientSeeds, cut, rules } = shoe;
  const { decks, burn } = rules;
  const { serverSeed, stack } = secretOf(shoe, house);
  return new CardsAhead(() => {
    const recipe = { serverSeed: Buffer.from(serverSeed, 'hex'), stack, clientSeeds, cut, decks, burn };
    return new FairShoe(recipe, nodeCryptography);
  });
}
