import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Rules } from '../core/engine/rules';
import { analysisKey, rulesThatMatter, type Analysis } from '../core/odds/analysis';
import { checkHand, handKey, type HandOdds, type HandQuestion } from '../core/odds/hand-odds';
import type { PayTable } from '../core/odds/side-bet-odds';
import { tableOdds, type TableOdds } from '../core/odds/table-odds';
import { summarise } from '../core/odds/tally';
import type { Claimant } from '../platform/sharing/fair-queue';
import { Answers, Lane } from './lane';

/** Enough for a standard deviation to within half a percent of itself. */
const DEVIATION_ROUNDS = 100_000;

/** Odds, worked out off the event loop and kept. They follow from the rules alone, so all operators share them. */
@Injectable()
export class OddsService implements OnModuleDestroy {
  // A hand takes a fraction of a table's time and has a player waiting, so it does not queue behind tables.
  private readonly tableLane = new Lane(256);
  private readonly handLane = new Lane(1024);
  private readonly analyses = new Answers<Analysis>(this.tableLane, 256);
  private readonly deviations = new Answers<number>(this.tableLane, 256);
  private readonly hands = new Answers<HandOdds>(this.handLane, 20_000);

  async ofRules(claimant: Claimant, rules: Rules, sideBets: readonly PayTable[] = []): Promise<TableOdds> {
    return tableOdds(await this.analysisOf(claimant, rules), rules, sideBets);
  }

  ofHand(claimant: Claimant, question: HandQuestion, rules: Rules): Promise<HandOdds> {
    checkHand(question, rules);
    const key = handKey(question, rules);
    return this.hands.get(claimant, key, (workers) => workers.run('valueHand', { question, rules }));
  }

  /** The mean and the spread of one round's result under these rules. */
  async ofRound(
    claimant: Claimant,
    rules: Rules,
  ): Promise<{ houseEdgePercent: number; standardDeviation: number }> {
    const { houseEdgePercent, strategy } = await this.analysisOf(claimant, rules);
    const run = {
      rules: rulesThatMatter(rules),
      strategy,
      rounds: DEVIATION_ROUNDS,
      seed: '',
      batch: 0,
      fairShuffle: false,
    };
    const standardDeviation = await this.deviations.get(claimant, analysisKey(rules), async (workers) => {
      return summarise(await workers.run('playRounds', run)).standardDeviation;
    });
    return { houseEdgePercent, standardDeviation };
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.tableLane.close(), this.handLane.close()]);
  }

  private analysisOf(claimant: Claimant, rules: Rules): Promise<Analysis> {
    return this.analyses.get(claimant, analysisKey(rules), (workers) =>
      workers.run('analyse', rulesThatMatter(rules)),
    );
  }
}
