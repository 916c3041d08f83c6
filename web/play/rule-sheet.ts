import type { Rules, Table } from 'pitboss/client';
import { SIDE_BETS } from '../../src/core/engine/side-bets/registry';
import { oddsOf } from '../felt/felt';
import { limitsOf, paysIn } from '../felt/pay-table';
import { figure, money, percent } from '../shared/money';
import { duration } from '../shared/times';
import { lineName, sideBetTitle, words } from '../words';

export type Section = keyof typeof words.help.sections;
/** False for a rule that does not come into play at this table. */
type Sentence = string | false;

/** A table's terms in sentences, under their headings. */
export function ruleSheet(table: Table): [Section, string[]][] {
  const { help } = words;
  const shared = table.seating === 'shared';
  const amount = (units: number) => `${money(units, table)} ${table.currency}`;
  const ofRules = Object.values(explainRules(table.rules, shared));
  const sheet: Record<Section, Sentence[]> = {
    game: [help.aim, help.values],
    bets: [help.limits(amount(table.minBet), amount(table.maxBet), amount(table.betStep))],
    payouts: [help.pays],
    sideBets: explainSideBets(table),
    choices: [help.hitOrStand],
    dealer: [],
    cards: [],
    time: [
      table.minRoundSeconds > 0 && help.roundTime(duration(table.minRoundSeconds)),
      shared && help.bettingTime(duration(table.bettingSeconds)),
      help.decisionTime(duration(table.decisionSeconds)),
      ...[help.timeOut[table.seating], help.slow, help.lost, help.void],
    ],
  };
  for (const [section, sentence] of ofRules) sheet[section].push(sentence);
  return Object.entries(sheet).map(([section, all]) => [
    section as Section,
    all.filter((one) => one !== false),
  ]);
}

/** The sheet shows pay tables as tables. As sentences they can be compared, and a changed line told. */
function sentencesOf(table: Table): string[] {
  const ofPayTables = table.sideBets.flatMap((offer) =>
    [
      limitsOf(offer, table),
      ...paysIn(offer).map(([line, pays]) => `${lineName(line)}, ${words.sideBets.odds(figure(pays))}.`),
    ].map((sentence) => `${sideBetTitle(offer.kind)}: ${sentence}`),
  );
  return [...ruleSheet(table).flatMap(([, sentences]) => sentences), ...ofPayTables];
}

export const sameTerms = (one: Table, other: Table) => sentencesOf(one).join() === sentencesOf(other).join();

/** What a player who read the sheet of `before` has not been told of `after`. */
export function newSentences(before: Table, after: Table): string[] {
  const known = sentencesOf(before);
  return sentencesOf(after).filter((sentence) => !known.includes(sentence));
}

function explainSideBets({ sideBets, rules }: Table): Sentence[] {
  const { help } = words;
  if (sideBets.length === 0) return [help.noSideBets];
  const onDealer = sideBets.map(({ kind }) => SIDE_BETS[kind].cards === 'dealer');
  return [
    help.sideBets(sideBets.map(({ kind }) => sideBetTitle(kind)).join(', ')),
    words.sideBets.onlyBest,
    onDealer.includes(false) && help.sideBetsSettled[rules.playerCards],
    onDealer.includes(true) && help.drawsForSideBet,
  ];
}

/** A rule or a value that has no sentence here does not compile. */
function explainRules(rules: Rules, shared: boolean): Record<keyof Rules, [Section, Sentence]> {
  const { help } = words;
  const splits = rules.maxHands > 1;
  const toCutCard = rules.dealing !== 'machine';
  const either = (rule: 'doubleAfterSplit' | 'resplitAces' | 'hitSplitAces' | 'dealerHitsSoft17') =>
    help[rule][rules[rule] ? 'yes' : 'no'];
  return {
    boxes: ['bets', help.boxes(rules.boxes)],
    maxBoxesPerPlayer: ['bets', help.boxesEach(Math.min(rules.boxes, rules.maxBoxesPerPlayer))],
    maxBetsPerBox: ['bets', shared && rules.maxBetsPerBox > 1 && help.behind(rules.maxBetsPerBox)],
    blackjackPays: ['payouts', help.blackjackPays(...oddsOf(rules))],
    charlie: ['payouts', !!rules.charlie && help.charlie(rules.charlie)],
    insurance: ['payouts', help.insurance[rules.insurance]],
    doubleOn: [
      'choices',
      rules.doubleOn === 'none' ? help.noDouble : help.double(help.doubleOn[rules.doubleOn]),
    ],
    doubleForLess: ['choices', rules.doubleOn !== 'none' && !!rules.doubleForLess && help.doubleForLess],
    maxHands: ['choices', splits ? help.split(rules.maxHands) : help.noSplit],
    splitBy: ['choices', splits && rules.splitBy === 'rank' && help.splitByRank],
    doubleAfterSplit: ['choices', splits && rules.doubleOn !== 'none' && either('doubleAfterSplit')],
    resplitAces: ['choices', rules.maxHands > 2 && either('resplitAces')],
    hitSplitAces: ['choices', splits && either('hitSplitAces')],
    surrender: ['choices', help.surrender[rules.surrender]],
    dealerHitsSoft17: ['dealer', either('dealerHitsSoft17')],
    holeCard: ['dealer', help.holeCard[rules.holeCard]],
    dealerBlackjackTakes: [
      'dealer',
      rules.holeCard === 'none' && help.dealerBlackjackTakes[rules.dealerBlackjackTakes],
    ],
    decks: ['cards', help.decks(rules.decks)],
    dealing: ['cards', !toCutCard && help.shuffledAlways],
    penetration: ['cards', toCutCard && help.shuffledAt(percent(rules.penetration, 0))],
    burn: ['cards', help.burn[rules.burn]],
    playerCards: ['cards', shared && help.playerCards[rules.playerCards]],
  };
}
