import { hexToBytes } from '@noble/hashes/utils.js';
import { playersShuffle } from '../engine/betting';
import type { Round } from '../engine/round';
import type { Rules } from '../engine/rules';
import type { Cryptography } from '../fairness/cryptography';
import type { LogRecord } from '../fairness/records';
import { commitmentOf, FairShoe } from '../fairness/shuffle';
import { Fault, quote } from './findings';
import type { Draw } from './replay';

type CommitmentRecord = LogRecord<'shoe_committed'>;
type RetirementRecord = LogRecord<'shoe_retired'>;

/** What the round that opened a shoe put into its shuffle. */
export type PlayersShuffle = ReturnType<typeof playersShuffle>;

const PLAY_MONEY = 'FUN';

/** That the shoe was fixed before the round's first bet, or else is a sandbox's. */
export function checkCommittedInTime(shoe: CommitmentRecord, record: LogRecord<'round_finished'>): void {
  if (shoe.stacked) {
    if (record.currency === PLAY_MONEY) return;
    throw new Fault('commitment', `Shoe ${shoe.shoeId} is stacked, in a round for ${record.currency}.`);
  }
  const firstBetAt = record.events[1]?.at ?? '';
  if (shoe.at > firstBetAt || shoe.gameSeq >= record.gameSeq) {
    throw new Fault(
      'commitment',
      `Shoe ${shoe.shoeId} was committed at ${shoe.at}, not before the first bet at ${firstBetAt}.`,
    );
  }
}

/** That one card was burned if, and only if, the round opened a shuffled shoe. */
export function checkBurn({ firstPosition, firstCard }: Draw, stacked: boolean): void {
  const due = firstPosition === 0 && !stacked ? 1 : 0;
  if (firstCard - firstPosition === due) return;
  const fault = due ? 'was dealt, not burned' : 'was burned, though only a new shoe burns a card';
  throw new Fault('shuffle', `The card at shoe position ${firstPosition} ${fault}.`);
}

/** That the revealed seed is the committed one. `committed` is null when it lies before an export's range. */
export function checkSeed(
  retired: RetirementRecord,
  committed: CommitmentRecord | null,
  crypto: Cryptography,
): void {
  const { commitment } = committed ?? retired;
  if (
    retired.commitment !== commitment ||
    commitmentOf(hexToBytes(retired.serverSeed), crypto) !== commitment
  ) {
    throw new Fault(
      'commitment',
      `The seed revealed for shoe ${retired.shoeId} does not fit its commitment, ${commitment}.`,
    );
  }
  if (committed && committed.stacked !== (retired.stack !== null)) {
    throw new Fault('commitment', `Shoe ${retired.shoeId} is stacked in only one of its two records.`);
  }
}

/** What a round that opened its shoe gave to the shuffle; null if it came later, or the shoe was stacked. */
export function shuffleGivenBy(round: Round, draw: Draw): PlayersShuffle | null {
  return draw.firstPosition === 0 && draw.firstCard === 1 ? playersShuffle(round) : null;
}

/** Shuffles a retired shoe again, once its recipe is seen to be what the table and the players gave. */
export function reshuffle(
  retired: RetirementRecord,
  rules: Rules,
  players: PlayersShuffle | null,
  crypto: Cryptography,
): FairShoe {
  const given = { decks: rules.decks, burn: rules.burn, ...players };
  for (const [field, value] of Object.entries(given)) {
    const used = retired[field as keyof typeof given];
    if (JSON.stringify(used) === JSON.stringify(value)) continue;
    throw new Fault(
      'shuffle',
      `Shoe ${retired.shoeId} was shuffled with ${field} ${quote(used)}, where its round gave ${quote(value)}.`,
    );
  }
  const { clientSeeds, cut, decks, burn, stack } = retired;
  return new FairShoe(
    { serverSeed: hexToBytes(retired.serverSeed), clientSeeds, cut, decks, burn, stack },
    crypto,
  );
}

export function checkCards(shoe: FairShoe, roundId: string, { firstCard, cards }: Draw): void {
  cards.forEach((card, offset) => {
    const due = shoe.cardAt(firstCard + offset, firstCard);
    if (card === due) return;
    throw new Fault(
      'shuffle',
      `Round ${roundId} shows the card ${card} at shoe position ${firstCard + offset}, where the seeds put ${due}.`,
    );
  });
}
