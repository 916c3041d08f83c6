import { advance } from '../../src/core/engine/advance';
import { momentAt, NO_SHOE, type Command } from '../../src/core/engine/commands';
import { stamp } from '../../src/core/engine/events';
import { foldEvents } from '../../src/core/engine/evolve';
import { legalActions } from '../../src/core/engine/hands';
import { rulesOf } from '../../src/core/engine/presets';
import { roundOpened } from '../../src/core/formats/versions';
import { quickShuffler } from '../../src/core/odds/shoes';
import { playByChart } from '../../src/core/odds/simulation';
import { figuresOf } from '../../src/core/surveillance/figures';
import { newMemory, observe } from '../../src/core/surveillance/observation';
import { reviewLog } from '../../src/core/surveillance/review';
import { addTo, sumsFrom } from '../../src/core/surveillance/sums';
import { rememberedOdds } from '../../src/odds/review-logs';
import { Chance } from '../support/chance';
import { MIN_BET, PLAYER, strategyOf, termsOf } from './simulated-table';

export interface Habit {
  /** The share of their answers that are any legal one, and not the chart's. */
  carelessPercent: number;
  answerMs: (chance: Chance) => number;
}

/** Log-normal, as reaction times roughly are, on top of a fixed delay for the network and the page. */
function person(fixedMs: number, medianMs: number, sigma: number): Habit['answerMs'] {
  const uniform = (chance: Chance) => chance.between(1, 999_999) / 1e6;
  return (chance) => {
    const normal = Math.sqrt(-2 * Math.log(uniform(chance))) * Math.cos(2 * Math.PI * uniform(chance));
    return Math.round(fixedMs + medianMs * Math.exp(sigma * normal));
  };
}

export const HABITS = {
  instant: { carelessPercent: 0, answerMs: (chance) => chance.between(20, 200) },
  timer: { carelessPercent: 0, answerMs: (chance) => 2000 + chance.between(0, 40) },
  randomPauses: { carelessPercent: 0, answerMs: (chance) => chance.between(800, 3000) },
  expert: { carelessPercent: 0, answerMs: person(50, 600, 0.3) },
  hintFollower: { carelessPercent: 0, answerMs: person(1000, 300, 0.2) },
  hasty: { carelessPercent: 10, answerMs: person(50, 300, 0.2) },
} satisfies Record<string, Habit>;

/** The round after which a flat bettor with this habit is first flagged as a bot, from each round's whole log. */
export async function watchPace(habit: Habit, rounds: number, seed: string, stream: number): Promise<number> {
  const rules = rulesOf('las-vegas', { dealing: 'machine' });
  const [terms, strategy, shuffler] = [termsOf(rules), strategyOf(rules), quickShuffler(rules, seed, stream)];
  const chance = new Chance(`${seed} answers`, stream);
  const [memory, sums] = [newMemory(), sumsFrom()];
  const bets = [{ betId: 'bet_0', box: 1, behind: false, amount: MIN_BET }];
  let moment = momentAt(0, terms.decisionSeconds);

  for (let played = 1; played <= rounds; played++) {
    const events = stamp([roundOpened(terms)], 'rnd_0', 1, moment.at);
    const [round, shoe] = [foldEvents(events), shuffler()];
    const run = (command: Command) =>
      events.push(
        ...stamp(
          advance(round, command, command.type === 'bet' ? NO_SHOE : shoe),
          round.id,
          events.length + 1,
          moment.at,
        ),
      );
    run({ type: 'bet', moment, sessionId: PLAYER, bets, clientSeed: null, cut: null });
    run({ type: 'deal', moment, shoeId: 'sho_0', firstPosition: 0, burn: true });
    for (let decision; (decision = round.decisions[0]);) {
      const best = decision.kind === 'insurance' ? 'decline' : playByChart(decision, round, shoe, strategy);
      const action = chance.percent(habit.carelessPercent)
        ? chance.pick(legalActions(decision, round, shoe))
        : best;
      moment = momentAt(Date.parse(moment.at) + habit.answerMs(chance), terms.decisionSeconds);
      run({ type: 'act', moment, sessionId: PLAYER, decisionId: decision.id, action, amount: null });
    }
    const review = await reviewLog(events, rememberedOdds);
    addTo(sums, observe(memory, review, review.parts.get(PLAYER)!)!);
    if (figuresOf(sums).flags.includes('bot')) return played;
  }
  return Infinity;
}
