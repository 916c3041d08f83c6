import { advance } from '../../src/core/engine/advance';
import { momentAt } from '../../src/core/engine/commands';
import { stamp } from '../../src/core/engine/events';
import { evolve } from '../../src/core/engine/evolve';
import { movementsOf } from '../../src/core/engine/money';
import { Refusal } from '../../src/core/engine/refusal';
import { copyRound } from '../../src/core/engine/round';
import { DEFAULT_RULES } from '../../src/core/engine/rules';
import { paysOf } from '../../src/core/engine/side-bets/offers';
import { viewRound } from '../../src/core/engine/view';
import { roundOpened } from '../../src/core/formats/versions';

const START = Date.parse('2030-01-01T00:00:00Z');

/** A shoe of these cards and no more, so that a test fails if the dealer takes one too many. */
export function shoeOf(cards: string | string[]) {
  const stack = typeof cards === 'string' ? cards.split(' ') : cards;
  return {
    cardAt(position) {
      if (!stack[position]) throw new Error(`The stack has no card at position ${position}.`);
      return stack[position];
    },
  };
}

/** One round on the pure engine. Players are named 'a', 'b'…, a command takes a second, a decision may take 30. */
export class Felt {
  round = null;
  events = [];
  commands = [];
  /** The events of the last command. */
  latest = [];

  constructor(
    readonly shoe = shoeOf([]),
    { rules = {}, ...terms } = {},
  ) {
    const limits = { minBet: 100, maxBet: 50_000, betStep: 10 };
    const timing = { seating: 'shared', decisionSeconds: 30, bettingDeadline: null };
    const all = { rules: { ...DEFAULT_RULES, ...rules }, ...limits, ...timing, ...terms };
    this.run({ type: 'open', roundId: 'rnd_1', terms: all });
  }

  run(fields) {
    const command = { moment: momentAt(START + 1000 * this.commands.length, 30), ...fields };
    const { round } = this;
    // The engine plays on a copy, so that the round here is what the events alone make of it.
    this.latest = round
      ? stamp(advance(copyRound(round), command, this.shoe), round.id, round.lastSeq + 1, command.moment.at)
      : stamp([roundOpened(command.terms)], command.roundId, 1, command.moment.at);
    this.round = this.latest.reduce(evolve, this.round);
    this.events.push(...this.latest);
    this.commands.push(command);
    return this;
  }

  /** A bet's id is its player and box: 'a1'. */
  bet(player, wishes, { clientSeed = null, cut = null } = {}) {
    const bets = [wishes].flat().map(({ box, amount = 1000, behind = false, sideBets }) => {
      return { betId: `${player}${box}`, box, amount, behind, sideBets };
    });
    return this.run({ type: 'bet', sessionId: player, bets, clientSeed, cut });
  }

  /** Answers the player's first open decision. */
  act(player, action, amount = null) {
    const { id } = this.round.decisions.find(({ betId }) => betId.startsWith(player));
    return this.run({ type: 'act', sessionId: player, decisionId: id, action, amount });
  }

  withdraw = (player) => this.run({ type: 'withdraw', sessionId: player });
  deal = (firstPosition = 0, burn = false) =>
    this.run({ type: 'deal', shoeId: 'sho_1', firstPosition, burn });
  timeOut = () => this.run({ type: 'time_out' });
  void = () => this.run({ type: 'void', cause: 'admin' });
  hit = (player = 'a') => this.act(player, 'hit');
  stand = (player = 'a') => this.act(player, 'stand');
  double = (player = 'a', amount = null) => this.act(player, 'double', amount);
  split = (player = 'a') => this.act(player, 'split');
  surrender = (player = 'a') => this.act(player, 'surrender');
  insure = (player = 'a', amount = null) => this.act(player, 'insure', amount);
  follow = (player) => this.act(player, 'follow');
  decline = (player = 'a') => this.act(player, 'decline');

  /** What a player sees; without one, what a key sees. */
  view(player = null) {
    return viewRound(this.round, player && { sessionId: player, shoe: this.shoe });
  }

  /** The table as somebody sees it, such as 'TS 6D | ?? ?? v 9H ??'. A box's hands are parted by commas. */
  seenBy(player = null) {
    const { boxes, dealer } = this.view(player);
    const write = ({ cards }) => cards.map((card) => card ?? '??').join(' ');
    return `${boxes.map(({ hands }) => hands.map(write).join(', ')).join(' | ')} v ${write(dealer)}`;
  }

  /** The open decisions, such as 'b1 insurance'. */
  get asked() {
    return this.round.decisions.map(({ betId, kind }) => `${betId} ${kind}`);
  }

  /** What the first open decision offers. */
  get actions() {
    return this.view(this.round.decisions[0].betId[0]).decisions[0].actions;
  }

  /** Of every bet's hands, in playing order. */
  get outcomes() {
    return this.view().bets.flatMap((bet) => bet.hands.map((hand) => hand.outcome));
  }

  get net() {
    return this.round.bets.reduce((sum, bet) => sum + bet.returned - bet.staked, 0);
  }

  /** The ledger entries, such as 'a stake -1000'. */
  get ledger() {
    return movementsOf(this.events, this.round).map(
      (entry) => `${entry.sessionId} ${entry.type} ${entry.amount}`,
    );
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/**
 * Deals `stack` to one bet of player 'a', or to `bets` such as 'a1 b1 c2': a box's later bets play behind.
 * Each bet has `sideBets`, and the table offers just those, with `pays` on top of their defaults.
 */
export function deal(
  stack,
  { bet = 1000, bets = 'a1', seating = 'shared', sideBets = {}, pays = {}, ...rules } = {},
) {
  const offers = Object.keys(sideBets).map((kind) => ({
    kind,
    minBet: 1,
    maxBet: 1000,
    pays: paysOf(kind, pays),
  }));
  const felt = new Felt(shoeOf(stack), { rules, seating, sideBets: offers });
  for (const [player, box] of bets.split(' ')) {
    const behind = felt.round.bets.some((placed) => placed.box === Number(box));
    felt.bet(player, { box: Number(box), amount: bet, behind, sideBets });
  }
  return felt.deal();
}

/** The code and further fields of the refusal that `attempt` throws, or null if it is accepted. */
export function refusalOf(attempt) {
  try {
    attempt();
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, ...error.extra };
  }
}
