import { points } from '../engine/cards';
import { momentAt, NO_SHOE, type Shoe } from '../engine/commands';
import { run } from '../engine/decide';
import type { Action, RoundTerms } from '../engine/events';
import { newRound } from '../engine/evolve';
import { faceOf, firstPoints, isLegal } from '../engine/hands';
import { retirementAfterRound, retirementBeforeDeal } from '../engine/retirement';
import { boxOf, handOf, type Decision, type Round } from '../engine/round';
import type { Rules } from '../engine/rules';
import { Counter, type BetRamp } from './counter';
import { NO_CARDS } from './holdings';
import type { Shuffler } from './shoes';
import { idAfter, preferencesOf, PREFERS, type Strategy } from './strategy';
import { countRound, emptyTally, MINIMUM_BET, type Tally } from './tally';

export interface Simulation {
  rules: Rules;
  strategy: Strategy;
  rounds: number;
  /** With a ramp the player counts cards; without, every bet is the minimum. */
  ramp?: BetRamp;
}

const moment = momentAt(0, 1);
const sessionId = 'player';

/** One player at one box, through the same commands, refusals and shoe retirements as at a real table. */
export function simulate({ rules, strategy, rounds, ramp }: Simulation, shuffler: Shuffler): Tally {
  const terms: RoundTerms = {
    // A lone player sees their own cards either way, and a counter reads them off the table.
    rules: ramp ? { ...rules, playerCards: 'face_up' } : rules,
    minBet: MINIMUM_BET,
    maxBet: MINIMUM_BET * Math.max(1, ...(ramp ?? [])),
    betStep: MINIMUM_BET,
    seating: 'private',
    decisionSeconds: 1,
    bettingDeadline: null,
  };
  const counter = ramp && new Counter(rules.decks, ramp);
  const tally = emptyTally();
  let shoe = NO_SHOE;
  let nextPosition = 0;

  while (tally.rounds < rounds) {
    const burn = nextPosition === 0;
    if (burn) {
      shoe = shuffler();
      counter?.forget();
    }
    const amount = MINIMUM_BET * (counter?.bet() ?? 1);
    const round = newRound('round', terms, moment.at);
    const bets = [{ betId: 'bet', box: 1, behind: false, amount }];
    run(round, { type: 'bet', moment, sessionId, bets, clientSeed: null, cut: null }, NO_SHOE);
    run(round, { type: 'deal', moment, shoeId: 'shoe', firstPosition: nextPosition, burn }, shoe);
    for (let decision = round.decisions[0]; decision; decision = round.decisions[0]) {
      const action =
        decision.kind === 'play' ? play(decision, round, shoe, strategy) : counter?.insures(round) ? 'insure' : 'decline';
      run(round, { type: 'act', moment, sessionId, decisionId: decision.id, action, amount: null }, shoe);
    }

    const { staked, returned } = round.bets[0]!;
    countRound(tally, amount, returned - staked);
    counter?.watch(round);
    nextPosition = round.nextPosition;
    if (retirementAfterRound(rules, nextPosition) ?? retirementBeforeDeal({ rules, nextPosition }, rules, 1)) {
      nextPosition = 0;
    }
  }
  return tally;
}

function play(decision: Decision, round: Round, shoe: Shoe, strategy: Strategy): Action {
  let hand = NO_CARDS.id;
  for (const dealt of handOf(boxOf(round, decision.box), decision.hand).cards) {
    hand = idAfter(hand, points(faceOf(dealt, round, shoe)));
  }
  const prefers = preferencesOf(strategy, hand, firstPoints(round.dealer));
  if (prefers & PREFERS.surrender && isLegal('surrender', decision, round, shoe)) return 'surrender';
  if (prefers & PREFERS.split && isLegal('split', decision, round, shoe)) return 'split';
  if (prefers & PREFERS.double && isLegal('double', decision, round, shoe)) return 'double';
  if (prefers & PREFERS.hit && isLegal('hit', decision, round, shoe)) return 'hit';
  return 'stand';
}
