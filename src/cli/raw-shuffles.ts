import { randomBytes } from 'node:crypto';
import { open } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { PACK, type Card } from '../core/engine/cards';
import { FairShoe, SERVER_SEED_BYTES } from '../core/fairness/shuffle';
import { serverSeedsFrom } from '../core/odds/shoes';
import {
  addCounts,
  countShuffles,
  judgeShuffles,
  type ShuffleVerdict,
} from '../core/odds/shuffle-statistics';
import { SHOES_PER_BATCH, type OnProgress } from '../odds/runs';
import { nodeCryptography } from '../platform/cryptography';
import { StartError } from '../platform/start-error';

const SHOES_PER_WRITE = 500;
const NUMBER_OF = new Map(PACK.map((card, index) => [card, index]));

export interface RawRun {
  shoes: number;
  decks: number;
  /** Without one, each server seed comes from the system's generator, as a table's does. */
  seed?: string;
  numbers?: boolean;
}

/** `-` is standard output. A file that is there already may be a lab's sample, and is left alone. */
export async function openSample(path: string): Promise<Writable> {
  if (path === '-') return process.stdout;
  const file = await open(path, 'wx').catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new StartError(
      code === 'EEXIST'
        ? `${path} is there already. Give --write another name.`
        : `Cannot write ${path} (${message}).`,
    );
  });
  return file.createWriteStream();
}

/** Writes a line for each shoe, with its server seed and its cards, and judges those very shoes. */
export async function writeShuffles(
  out: Writable,
  run: RawRun,
  onProgress: OnProgress,
): Promise<ShuffleVerdict> {
  const { shoes, decks, numbers } = run;
  const seeds = serverSeeds(run.seed);
  const spell = (card: Card) => (numbers ? NUMBER_OF.get(card) : card);
  let text = '';
  const shuffler = () => {
    const serverSeed = seeds.next().value;
    const shoe = new FairShoe(
      { serverSeed, clientSeeds: [], cut: null, decks, burn: 'discard' },
      nodeCryptography,
    );
    const cards = Array.from({ length: decks * PACK.length }, (_, position) =>
      spell(shoe.cardAt(position, 0)),
    );
    text += `${Buffer.from(serverSeed).toString('hex')},${cards.join()}\n`;
    return shoe;
  };

  let sum = countShuffles(shuffler, decks, 0);
  await pipeline(function* () {
    while (sum.shoes < shoes) {
      text = '';
      const counts = countShuffles(shuffler, decks, Math.min(SHOES_PER_WRITE, shoes - sum.shoes));
      sum = addCounts(sum, counts);
      onProgress(counts.shoes);
      yield text;
    }
  }, out);
  return judgeShuffles(sum);
}

/** A seed gives the same shoes as it does when nothing is written. */
function* serverSeeds(seed: string | undefined): Generator<Uint8Array, never> {
  for (let batch = 0; ; batch++) {
    const next =
      seed === undefined
        ? () => randomBytes(SERVER_SEED_BYTES)
        : serverSeedsFrom(seed, batch, nodeCryptography);
    for (let done = 0; done < SHOES_PER_BATCH; done++) yield next();
  }
}
