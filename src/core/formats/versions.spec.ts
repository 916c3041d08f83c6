import { deal } from '../../../test/support/felt';
import { EVENTS } from '../engine/events';
import { DEFAULT_RULES, RULES } from '../engine/rules';
import { RECORDS } from '../fairness/records';
import { engineFor, inOldestFormat, LATEST_VERSION, loadRound, loadRules } from './versions';

const FUTURE = LATEST_VERSION + 1;
const HEADER = { operatorId: 'opr_1', signingKeyId: 'sig_1', at: '2030-01-01T00:00:00.000Z' };

function inVersion1(fields) {
  const write = ([name, field]) => {
    const values = field.values?.filter((value) => typeof value === 'string' && field.fits(value, 1)) ?? [];
    return values.length > 0 ? `${name}(${values.join('|')})` : name;
  };
  return Object.entries(fields)
    .filter(([, field]) => !field.since)
    .map(write)
    .join(' ');
}

const eachInVersion1 = (definitions) =>
  Object.entries(definitions).flatMap(([type, { fields, since }]) =>
    since ? [] : `${type}: ${inVersion1(fields)}`.trim(),
  );

// Stored rounds follow these orders, and released verifiers know these values. Whatever is added needs a later version.
describe('version 1 stays as it was released', () => {
  it('in its rules', () => {
    expect(inVersion1(RULES)).toBe(
      'decks dealing(machine|shoe|handheld) penetration burn(discard|bottom) playerCards(face_up|face_down) ' +
        'holeCard(peek|none) dealerBlackjackTakes(all_bets|original_bets) dealerHitsSoft17 ' +
        'blackjackPays(3:2|7:5|6:5|1:1) insurance(any|natural_only|none) doubleOn(any|9-11|10-11|none) ' +
        'doubleAfterSplit maxHands resplitAces hitSplitAces surrender(none|late) boxes maxBoxesPerPlayer maxBetsPerBox',
    );
  });

  it('in its events', () => {
    const stake = 'betId sessionId box behind amount';
    expect(eachInVersion1(EVENTS)).toEqual([
      'round_opened: rules minBet maxBet betStep seating(private|shared) decisionSeconds bettingDeadline engineVersion',
      `bet_placed: ${stake} request clientSeed cut`,
      `bet_withdrawn: ${stake}`,
      `stake_added: ${stake} reason(double|split|insurance) hand`,
      'deal_started: shoeId firstPosition',
      'card_burned: shoePosition',
      'card_dealt: to(box|dealer) box hand shoePosition card',
      'card_revealed: shoePosition card',
      'decision_opened: decisionId betId kind(play|insurance|follow_double|follow_split) box hand deadline',
      'action_taken: decisionId betId action(hit|stand|double|split|surrender|insure|follow|decline) amount timedOut',
      'hand_split: box fromHand toHand shoePosition',
      'hand_closed: box hand status(stood|bust|blackjack|surrendered)',
      'dealer_peeked: blackjack',
      'insurance_settled: betId outcome(win|lose|void) returned',
      'hand_settled: betId hand outcome(win|blackjack|push|refunded|void|surrender|lose|bust) returned',
      'round_settled:',
      'round_voided: cause(admin|no_bets|recovered)',
    ]);
  });

  it('in its records', () => {
    const game = 'gameId gameSeq tableId';
    expect(eachInVersion1(RECORDS)).toEqual([
      `session_opened: ${game} sessionId playerId keyId`,
      `shoe_committed: ${game} shoeId commitment stacked`,
      `round_finished: ${game} roundId tableVersion currency shoeId events`,
      `shoe_retired: ${game} shoeId commitment serverSeed clientSeeds cut decks burn(discard|bottom) stack nextPosition ` +
        'reason(machine|cut_card|too_few_cards|rules_changed|game_ended|recovered)',
      `round_voided: ${game} roundId keyId`,
      'transfer: transferId playerId keyId kind(deposit|withdrawal) currency amount entryNumber balanceAfter',
      'table_changed: tableId tableVersion keyId rules minBet maxBet betStep seating(private|shared) decisionSeconds ' +
        'currency mode(live|sandbox) status(open|closed) bettingSeconds',
      'key_changed: subjectKeyId role(admin|operator|auditor) change(created|revoked) keyId',
      'player_changed: playerId status(active|blocked) keyId',
    ]);
  });
});

describe('what this program does not know is refused', () => {
  it.each([
    [
      'an engine',
      ([opened]) => (opened.engineVersion = FUTURE),
      `Engine version ${FUTURE} needs a later version`,
    ],
    ['no engine', ([opened]) => delete opened.engineVersion, 'Engine version undefined'],
    ['a rule', ([opened]) => (opened.rules.jokers = 2), 'the rules in event 1'],
    ["a rule's value", ([opened]) => (opened.rules.doubleOn = '8-11'), 'the rules in event 1'],
    ["an event's field", ([, bet]) => (bet.tip = 100), 'the tip in event 2'],
    ['a type of event', ([, bet]) => (bet.type = 'tip_given'), 'the type in event 2'],
    ["a field's value", (events) => (events.at(-1).kind = 'switch'), 'the kind in event 8'],
  ])('in a stored round: %s', (_, change, message) => {
    const { events, round } = deal('TS 9H KD 9C');
    expect(loadRound(events)).toEqual(round);
    change(events);
    expect(() => loadRound(events)).toThrow(message);
  });

  it.each([{ jokers: 2 }, { decks: 12 }, { decks: undefined }])('in stored rules: %p', (own) => {
    expect(() => loadRules({ ...DEFAULT_RULES, ...own })).toThrow(
      `The stored rule ${Object.keys(own)[0]} needs`,
    );
  });

  it('in the terms of a new round', () => {
    const { terms } = deal('TS 9H KD 9C').round;
    expect(engineFor(terms).version).toBe(1);
    expect(() => engineFor({ ...terms, seating: 'standing' })).toThrow(
      'No engine can play with this seating',
    );
  });

  it('in a record that is to be signed', () => {
    const content = { type: 'player_changed', playerId: 'ply_1', status: 'blocked', keyId: 'key_1' };
    expect(inOldestFormat(content, HEADER)).toEqual({ ...content, ...HEADER, formatVersion: 1 });
    expect(() => inOldestFormat({ ...content, status: 'asleep' }, HEADER)).toThrow(
      'the status of this player_changed',
    );
    expect(() => inOldestFormat({ ...content, name: 'Ada' }, HEADER)).toThrow(
      'the name of this player_changed',
    );
  });
});
