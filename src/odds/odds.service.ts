import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Role } from '../access/credential';
import type { Rules } from '../core/engine/rules';
import { analysisKey, rulesThatMatter, type Analysis } from '../core/odds/analysis';
import { checkHand, type HandOdds, type HandQuestion } from '../core/odds/hand-odds';
import { tableOdds, type TableOdds } from '../core/odds/table-odds';
import { summarise } from '../core/odds/tally';
import { TaskQueue } from './task-queue';
import { Workers } from './workers';

/** Enough for a standard deviation to within half a percent of itself. */
const DEVIATION_ROUNDS = 100_000;

/** One background thread behind a bounded queue. */
class Lane {
  readonly workers = new Workers({ threads: 1, background: true });
  readonly queue: TaskQueue;

  constructor(capacity: number) {
    this.queue = new TaskQueue(capacity);
  }

  close(): Promise<void> {
    this.queue.close();
    return this.workers.close();
  }
}

/** Keeps promises, so that callers who ask the same thing at once share one computation. */
class Answers<Answer> {
  private readonly known: LRUCache<string, Promise<Answer>>;

  constructor(max: number) {
    this.known = new LRUCache({ max });
  }

  get(key: string, compute: () => Promise<Answer>): Promise<Answer> {
    let answer = this.known.get(key);
    if (!answer) {
      this.known.set(key, (answer = compute()));
      answer.catch(() => this.known.delete(key));
    }
    return answer;
  }
}

/** Odds, worked out off the event loop and kept. They follow from the rules alone, so all operators share them. */
@Injectable()
export class OddsService implements OnModuleDestroy {
  // A hand takes a fraction of a table's time and has a player waiting, so it does not queue behind tables.
  private readonly tableLane = new Lane(32);
  private readonly handLane = new Lane(256);
  private readonly analyses = new Answers<Analysis>(256);
  private readonly deviations = new Answers<number>(256);
  private readonly hands = new Answers<HandOdds>(20_000);

  async ofRules(role: Role, rules: Rules): Promise<TableOdds> {
    return tableOdds(await this.analysisOf(role, rules), rules);
  }

  ofHand(role: Role, question: HandQuestion, rules: Rules): Promise<HandOdds> {
    checkHand(question, rules);
    const { queue, workers } = this.handLane;
    const { cards, upcard, afterSplit } = question;
    // With no hole card, the values include the loss to a natural even where the best play is the peek game's.
    const key = JSON.stringify([
      analysisKey(rules),
      rules.holeCard,
      cards.toSorted(),
      upcard,
      afterSplit && cards[0],
    ]);
    return this.hands.get(key, () => queue.add(role, () => workers.run('valueHand', { question, rules })));
  }

  /** The mean and the spread of one round's result under these rules. */
  async ofRound(role: Role, rules: Rules): Promise<{ houseEdgePercent: number; standardDeviation: number }> {
    const { houseEdgePercent, strategy } = await this.analysisOf(role, rules);
    const { queue, workers } = this.tableLane;
    const run = {
      rules: rulesThatMatter(rules),
      strategy,
      rounds: DEVIATION_ROUNDS,
      seed: '',
      batch: 0,
      fairShuffle: false,
    };
    const standardDeviation = await this.deviations.get(analysisKey(rules), async () => {
      return summarise(await queue.add(role, () => workers.run('playRounds', run))).standardDeviation;
    });
    return { houseEdgePercent, standardDeviation };
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.tableLane.close(), this.handLane.close()]);
  }

  private analysisOf(role: Role, rules: Rules): Promise<Analysis> {
    const { queue, workers } = this.tableLane;
    return this.analyses.get(analysisKey(rules), () =>
      queue.add(role, () => workers.run('analyse', rulesThatMatter(rules))),
    );
  }
}
