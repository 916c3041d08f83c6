import { advanceUnlogged } from '../../src/core/engine/advance';
import { momentAt, NO_SHOE, type Command } from '../../src/core/engine/commands';
import type { RoundTerms } from '../../src/core/engine/events';
import { newRound } from '../../src/core/engine/evolve';
import { rulesOf, type PresetName } from '../../src/core/engine/presets';
import { retirementAfterRound, retirementBeforeDeal } from '../../src/core/engine/retirement';
import { betOf, type Round } from '../../src/core/engine/round';
import type { Rules } from '../../src/core/engine/rules';
import { analyse, analysisKey } from '../../src/core/odds/analysis';
import { Counter, rampUpTo } from '../../src/core/odds/counter';
import { quickShuffler } from '../../src/core/odds/shoes';
import { playByChart } from '../../src/core/odds/simulation';
import type { Strategy } from '../../src/core/odds/strategy';
import { Chance } from '../support/chance';
import { MOST_UNITS, type Bettor, type Knowledge } from './bettors';

export const MIN_BET = 100;
export const PLAYER = 'ses_0';

export interface Scene {
  bettor: Bettor;
  preset?: PresetName;
  /** Flat bettors at the same table. */
  others?: number;
  /** Of a counter's bets. */
  spread?: number;
  /** The player's bet is shared out over up to so many boxes. */
  boxes?: number;
}

const strategies = new Map<string, Strategy>();

export function strategyOf(rules: Rules): Strategy {
  const key = analysisKey(rules);
  if (!strategies.has(key)) strategies.set(key, analyse(rules).strategy);
  return strategies.get(key)!;
}

export function termsOf(rules: Rules): RoundTerms {
  const limits = { minBet: MIN_BET, maxBet: MIN_BET * MOST_UNITS, betStep: MIN_BET };
  return { rules, ...limits, seating: 'shared', decisionSeconds: 30, bettingDeadline: null };
}

const moment = momentAt(0, 30);

/** Finished rounds without end, through the engine that tables use. Everybody plays by the chart. */
export function* playAt(scene: Scene, seed: string, stream: number): Generator<Round, never> {
  const { bettor, preset = 'las-vegas', others = 0, spread = 8, boxes = 1 } = scene;
  const rules = rulesOf(preset);
  const [terms, strategy, shuffler] = [termsOf(rules), strategyOf(rules), quickShuffler(rules, seed, stream)];
  const counter = new Counter(rules.decks, rampUpTo(spread));
  const chance = new Chance(`${seed} bets`, stream);
  const knowledge: Knowledge = { counter, chance, last: 1, net: 0, lastRound: null, netInShoe: 0 };
  let [shoe, shoes, nextPosition] = [NO_SHOE, 0, 0];

  for (;;) {
    const burn = nextPosition === 0;
    if (burn) {
      [shoe, shoes, knowledge.netInShoe] = [shuffler(), shoes + 1, 0];
      counter.forget();
    }
    const units = bettor(knowledge);
    const ownBoxes = Math.min(boxes, units);
    const round = newRound('round', 1, terms, moment.at);
    for (let box = 1; box <= others; box++) advanceUnlogged(round, betting(`other ${box}`, box, 1), NO_SHOE);
    for (let index = 0; index < ownBoxes; index++)
      advanceUnlogged(
        round,
        betting(PLAYER, others + 1 + index, Math.floor((units + index) / ownBoxes)),
        NO_SHOE,
      );
    advanceUnlogged(
      round,
      { type: 'deal', moment, shoeId: `${shoes}`, firstPosition: nextPosition, burn },
      shoe,
    );
    for (let decision; (decision = round.decisions[0]);) {
      const { sessionId } = betOf(round, decision.betId);
      const action = decision.kind === 'insurance' ? 'decline' : playByChart(decision, round, shoe, strategy);
      advanceUnlogged(
        round,
        { type: 'act', moment, sessionId, decisionId: decision.id, action, amount: null },
        shoe,
      );
    }
    yield round;

    counter.watch(round);
    knowledge.last = units;
    knowledge.net = round.bets.reduce(
      (net, bet) => net + (bet.sessionId === PLAYER ? bet.returned - bet.staked : 0),
      0,
    );
    knowledge.netInShoe += knowledge.net;
    knowledge.lastRound = round;
    nextPosition = round.nextPosition;
    if (
      retirementAfterRound(rules, nextPosition) ??
      retirementBeforeDeal({ rules, nextPosition }, rules, others + boxes)
    )
      nextPosition = 0;
  }
}

function betting(sessionId: string, box: number, units: number): Command<'bet'> {
  const bets = [{ betId: `${box}`, box, behind: false, amount: units * MIN_BET }];
  return { type: 'bet', moment, sessionId, bets, clientSeed: null, cut: null };
}
