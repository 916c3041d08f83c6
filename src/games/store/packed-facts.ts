import { stamp, type EventType, type Fact, type RoundEvent } from '../../core/engine/events';
import type { Rules } from '../../core/engine/rules';

/** A fact as it is stored: its type, then its values in the order below. That is a third of the size. */
export type PackedFact = [EventType, ...unknown[]];

const STAKE = ['betId', 'sessionId', 'box', 'behind', 'amount'] as const;

// Stored rounds, their signatures and the SQL views rest on these orders. Add at the end only.
const FIELDS: { [Type in EventType]: readonly (keyof Fact<Type>)[] } = {
  round_opened: [
    'rules',
    'minBet',
    'maxBet',
    'betStep',
    'seating',
    'decisionSeconds',
    'bettingDeadline',
    'engineVersion',
  ],
  bet_placed: [...STAKE, 'request', 'clientSeed', 'cut'],
  bet_withdrawn: STAKE,
  stake_added: [...STAKE, 'reason', 'hand'],
  deal_started: ['shoeId', 'firstPosition'],
  card_burned: ['shoePosition'],
  card_dealt: ['to', 'box', 'hand', 'shoePosition', 'card'],
  card_revealed: ['shoePosition', 'card'],
  decision_opened: ['decisionId', 'betId', 'kind', 'box', 'hand', 'deadline'],
  action_taken: ['decisionId', 'betId', 'action', 'amount', 'timedOut'],
  hand_split: ['box', 'fromHand', 'toHand', 'shoePosition'],
  hand_closed: ['box', 'hand', 'status'],
  dealer_peeked: ['blackjack'],
  insurance_settled: ['betId', 'outcome', 'returned'],
  hand_settled: ['betId', 'hand', 'outcome', 'returned'],
  round_settled: [],
  round_voided: ['cause'],
};

const RULES: readonly (keyof Rules)[] = [
  'decks',
  'dealing',
  'penetration',
  'burn',
  'playerCards',
  'holeCard',
  'dealerBlackjackTakes',
  'dealerHitsSoft17',
  'blackjackPays',
  'insurance',
  'doubleOn',
  'doubleAfterSplit',
  'maxHands',
  'resplitAces',
  'hitSplitAces',
  'surrender',
  'boxes',
  'maxBoxesPerPlayer',
  'maxBetsPerBox',
];

export type PackedRules = Rules[keyof Rules][];

export function packRules(rules: Rules): PackedRules {
  return RULES.map((name) => rules[name]);
}

export function unpackRules(values: PackedRules): Rules {
  return named({}, RULES, values, 0) as Rules;
}

export function packFact(fact: Fact): PackedFact {
  const packed: PackedFact = [fact.type];
  for (const name of FIELDS[fact.type]) packed.push((fact as Record<string, unknown>)[name]);
  if (fact.type === 'round_opened') packed[1] = packRules(fact.rules);
  return packed;
}

function unpackFact(packed: PackedFact): Fact {
  // An unknown type is passed on, for a replay to name.
  const fact = named({ type: packed[0] }, FIELDS[packed[0]] ?? [], packed, 1) as Fact;
  if (fact.type === 'round_opened') fact.rules = unpackRules(packed[1] as PackedRules);
  return fact;
}

/** Gives no name to a value that an older row lacks, so that the row's record still has its signed text. */
function named(
  into: Record<string, unknown>,
  names: readonly string[],
  values: unknown[],
  offset: number,
): object {
  names.forEach((name, index) => {
    if (offset + index < values.length) into[name] = values[offset + index];
  });
  return into;
}

export interface PackedEvents {
  roundId: string;
  firstSeq: number;
  at: Date | number;
  events: PackedFact[];
}

export function unpackEvents({ roundId, firstSeq, at, events }: PackedEvents): RoundEvent[] {
  return stamp(events.map(unpackFact), roundId, firstSeq, new Date(at).toISOString());
}
