import { points } from '../engine/cards';
import { momentAt, NO_SHOE, type Command, type NewBet, type Shoe } from '../engine/commands';
import { advanceUnlogged } from '../engine/advance';
import type { Action, RoundTerms } from '../engine/events';
import { newRound } from '../engine/evolve';
import { faceOf, firstPoints, isLegal } from '../engine/hands';
import { retirementAfterRound, retirementBeforeDeal } from '../engine/retirement';
import { boxOf, handOf, type Decision, type Round } from '../engine/round';
import { DEFAULT_RULES, RULE_NAMES, RULES, type Rules } from '../engine/rules';
import { mainGameSumsOf } from '../engine/side-bets/sums';
import { engineFor } from '../formats/versions';
import type { Shape } from '../shapes';
import { Counter, type BetRamp } from './counter';
import { NO_CARDS } from './holdings';
import type { Shuffler } from './shoes';
import type { PayTable } from './side-bet-odds';
import { idAfter, preferencesOf, PREFERS, type Strategy } from './strategy';
import { countRound, emptyTally, MINIMUM_BET, type Tallies, type Tally } from './tally';

export interface Simulation {
  rules: Rules;
  strategy: Strategy;
  rounds: number;
  /** With a ramp the player counts cards; without, every bet is the minimum. */
  ramp?: BetRamp;
  /** The player puts the minimum on each of these, in every round. */
  sideBets?: readonly PayTable[];
}

const moment = momentAt(0, 1);
const sessionId = 'player';

/** One player at one box, through the same commands, refusals and shoe retirements as at a real table. */
export function simulate(simulation: Simulation, shuffler: Shuffler): Tallies {
  const { strategy, rounds, ramp, sideBets = [] } = simulation;
  // A lone player sees their own cards either way, and a counter reads them off the table.
  const rules = withLiterals(ramp ? { ...simulation.rules, playerCards: 'face_up' } : simulation.rules);
  const terms: RoundTerms = {
    rules,
    minBet: MINIMUM_BET,
    maxBet: MINIMUM_BET * Math.max(1, ...(ramp ?? [])),
    betStep: MINIMUM_BET,
    seating: 'private',
    decisionSeconds: 1,
    bettingDeadline: null,
  };
  const bet: NewBet = { betId: 'bet', box: 1, behind: false, amount: MINIMUM_BET };
  if (sideBets.length > 0) {
    terms.sideBets = sideBets.map(({ kind, pays }) => ({
      kind,
      minBet: MINIMUM_BET,
      maxBet: MINIMUM_BET,
      pays,
    }));
    bet.sideBets = Object.fromEntries(sideBets.map(({ kind }) => [kind, MINIMUM_BET]));
  }
  const { version } = engineFor(terms);
  const counter = ramp && new Counter(rules.decks, ramp);
  const tally = emptyTally();
  const sideTallies = new Map<string, Tally>(sideBets.map(({ kind }) => [kind, emptyTally()]));
  const betting: Command<'bet'> = {
    type: 'bet',
    moment,
    sessionId,
    bets: [bet],
    clientSeed: null,
    cut: null,
  };
  let shoe = NO_SHOE;
  let nextPosition = 0;

  while (tally.rounds < rounds) {
    const burn = nextPosition === 0;
    if (burn) {
      shoe = shuffler();
      counter?.forget();
    }
    if (counter) bet.amount = MINIMUM_BET * counter.bet();
    const round = newRound('round', version, terms, moment.at);
    advanceUnlogged(round, betting, NO_SHOE);
    advanceUnlogged(round, { type: 'deal', moment, shoeId: 'shoe', firstPosition: nextPosition, burn }, shoe);
    while (round.decisions.length > 0) {
      const decision = round.decisions[0]!;
      const action =
        decision.kind !== 'insurance'
          ? playByChart(decision, round, shoe, strategy)
          : counter?.insures(round)
            ? 'insure'
            : 'decline';
      advanceUnlogged(
        round,
        { type: 'act', moment, sessionId, decisionId: decision.id, action, amount: null },
        shoe,
      );
    }

    const { staked, returned } = terms.sideBets ? mainGameSumsOf(round) : round.bets[0]!;
    countRound(tally, bet.amount, returned - staked);
    if (terms.sideBets) countSideBets(sideTallies, round);
    counter?.watch(round);
    nextPosition = round.nextPosition;
    if (
      retirementAfterRound(rules, nextPosition) ??
      retirementBeforeDeal({ rules, nextPosition }, rules, 1)
    ) {
      nextPosition = 0;
    }
  }
  return { ...tally, sideBets: [...sideTallies.values()] };
}

function countSideBets(tallies: Map<string, Tally>, round: Round): void {
  for (const { kind, amount, returned } of round.bets[0]!.sideBets)
    countRound(tallies.get(kind)!, amount, returned - amount);
}

/** The best answer to a decision on a hand. */
export function playByChart(decision: Decision, round: Round, shoe: Shoe, strategy: Strategy): Action {
  let hand = NO_CARDS.id;
  const { cards } = handOf(boxOf(round, decision.box), decision.hand);
  for (let i = 0; i < cards.length; i++) hand = idAfter(hand, points(faceOf(cards[i]!, round, shoe)));
  const prefers = preferencesOf(strategy, hand, firstPoints(round.dealer));
  if (decision.kind === 'early_surrender') return prefers & PREFERS.surrender ? 'surrender' : 'decline';
  if (prefers & PREFERS.surrender && isLegal('surrender', decision, round, shoe)) return 'surrender';
  if (prefers & PREFERS.split && isLegal('split', decision, round, shoe)) return 'split';
  if (prefers & PREFERS.double && isLegal('double', decision, round, shoe)) return 'double';
  if (prefers & PREFERS.hit && isLegal('hit', decision, round, shoe)) return 'hit';
  return 'stand';
}

/** V8 compares its own literals by address, but text from another thread letter by letter, which is slower. */
function withLiterals(rules: Rules): Rules {
  const literalOf = (rule: Shape, value: unknown) =>
    rule.values?.find((literal) => literal === value) ?? value;
  const literals = RULE_NAMES.map((name) => [name, literalOf(RULES[name], rules[name])]);
  return { ...DEFAULT_RULES, ...(Object.fromEntries(literals) as Partial<Rules>) };
}
