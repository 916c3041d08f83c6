import { retirementAfterRound, retirementBeforeDeal, type RetiredReason } from '../engine/retirement';
import type { Round } from '../engine/round';
import type { Rules } from '../engine/rules';
import type { Cryptography } from '../fairness/cryptography';
import type { LogRecord } from '../fairness/records';
import { Fault } from './findings';
import type { Draw } from './replay';
import {
  checkBurn,
  checkCards,
  checkCommittedInTime,
  checkSeed,
  reshuffle,
  shuffleGivenBy,
} from './shoe-checks';
import type { PlayersShuffle } from './shoe-checks';

/** A shoe whose seed is still secret, with the cards that wait for it. */
export interface LiveShoe {
  id: string;
  /** Null if it was committed before the export's range. */
  committed: LogRecord<'shoe_committed'> | null;
  rules: Rules | null;
  players: PlayersShuffle | null;
  nextPosition: number;
  draws: { roundId: string; draw: Draw }[];
  /** Why it must be retired before another round. */
  spent: RetiredReason | null;
}

export interface Shoes {
  /** Oldest first. */
  live: LiveShoe[];
  /** A shoe retired for a reason that only the next deal can confirm. */
  retiredForDeal: { id: string; rules: Rules; nextPosition: number; reason: RetiredReason } | null;
  /** The game began before the range, so it may have shoes that the file does not show. */
  joinedLate: boolean;
}

const MAX_LIVE_SHOES = 8;

/** Checks one game's shoes. The dealer never has a choice: there is one next shoe, and one next card. */
export class GameShoes {
  constructor(
    private readonly shoes: Shoes,
    private readonly crypto: Cryptography,
  ) {}

  commit(committed: LogRecord<'shoe_committed'>): void {
    if (this.shoes.live.some((shoe) => shoe.id === committed.shoeId)) {
      throw new Fault('commitment', `Shoe ${committed.shoeId} is committed a second time.`);
    }
    this.add(committed.shoeId, committed);
  }

  deal(record: LogRecord<'round_finished'>, round: Round, draw: Draw): LiveShoe {
    const { rules } = round.terms;
    const shoe = this.find(record.shoeId as string);
    const stacked = shoe.committed?.stacked ?? (draw.firstCard === 0 && record.currency === 'FUN');
    const spent = this.shoes.live.find((other) => other.spent);
    if (spent)
      throw new Fault('shuffle', `Shoe ${spent.id} was due to retire (${spent.spent}) before this round.`);
    if (shoe.committed) checkCommittedInTime(shoe.committed, record);
    if ((shoe.committed || shoe.rules) && draw.firstPosition !== shoe.nextPosition) {
      throw new Fault(
        'shuffle',
        `The deal starts at position ${draw.firstPosition} of shoe ${shoe.id}, whose next card was at ${shoe.nextPosition}: cards were skipped or dealt twice.`,
      );
    }
    checkBurn(draw, stacked);
    if (!stacked) this.checkChoice(shoe, round);

    shoe.players ??= shuffleGivenBy(round, draw);
    shoe.rules = rules;
    shoe.nextPosition = round.nextPosition;
    shoe.draws.push({ roundId: round.id, draw });
    shoe.spent = stacked ? 'machine' : retirementAfterRound(rules, round.nextPosition);
    return shoe;
  }

  /** Returns how many rounds' cards the seed confirmed. */
  retire(retired: LogRecord<'shoe_retired'>): number {
    const { shoeId: id, reason, nextPosition } = retired;
    const shoe = this.find(id);
    checkSeed(retired, shoe.committed, this.crypto);
    if (shoe.rules) {
      const cards = reshuffle(retired, shoe.rules, shoe.players, this.crypto);
      for (const { roundId, draw } of shoe.draws) checkCards(cards, roundId, draw);
    }
    this.shoes.live.splice(this.shoes.live.indexOf(shoe), 1);
    if (!shoe.committed && !shoe.rules) return 0;

    if (nextPosition !== shoe.nextPosition) {
      throw new Fault(
        'shuffle',
        `Shoe ${id} retires at position ${nextPosition}, but the logged rounds took it to ${shoe.nextPosition}: a round is missing.`,
      );
    }
    const { rules } = shoe;
    if (rules && (reason === 'too_few_cards' || reason === 'rules_changed')) {
      this.shoes.retiredForDeal = { id, rules, nextPosition, reason };
    } else if (reason !== shoe.spent && reason !== 'game_ended' && reason !== 'recovered') {
      throw new Fault('shuffle', `Shoe ${id} is retired for the reason ${reason}, which does not hold.`);
    }
    return shoe.draws.length;
  }

  /** Checks that this was the only possible shoe, and that the next one was committed before the next bets. */
  private checkChoice(shoe: LiveShoe, round: Round): void {
    const { rules } = round.terms;
    const before = this.shoes.retiredForDeal;
    this.shoes.retiredForDeal = null;
    if (before && retirementBeforeDeal(before, rules, round.boxes.length) !== before.reason) {
      throw new Fault(
        'shuffle',
        `Shoe ${before.id} was retired as ${before.reason}, but could have served this round.`,
      );
    }
    const unfit =
      shoe.rules && retirementBeforeDeal({ ...shoe, rules: shoe.rules }, rules, round.boxes.length);
    if (unfit) throw new Fault('shuffle', `Shoe ${shoe.id} was due to retire (${unfit}) before this round.`);
    if (!shoe.committed) return;

    this.shoes.joinedLate = false;
    const [due, ...later] = this.shoes.live.filter((other) => !other.committed?.stacked);
    if (due !== shoe)
      throw new Fault('commitment', `It was dealt from shoe ${shoe.id}, though ${due?.id} was due.`);
    if (later.length !== 1) {
      throw new Fault(
        'commitment',
        `The game has ${later.length} shoes committed to follow ${shoe.id}, not one.`,
      );
    }
  }

  private find(id: string): LiveShoe {
    const shoe = this.shoes.live.find((live) => live.id === id);
    if (shoe) return shoe;
    if (this.shoes.joinedLate) return this.add(id, null);
    throw new Fault('commitment', `Shoe ${id} has no commitment before this record, or has already retired.`);
  }

  private add(id: string, committed: LiveShoe['committed']): LiveShoe {
    if (this.shoes.live.length === MAX_LIVE_SHOES) {
      throw new Fault(
        'commitment',
        `The game has more than ${MAX_LIVE_SHOES} shoes whose seeds are not revealed.`,
      );
    }
    const shoe = { id, committed, rules: null, players: null, nextPosition: 0, draws: [], spent: null };
    this.shoes.live.push(shoe);
    return shoe;
  }
}
