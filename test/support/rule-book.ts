// The rules once more, as plainly as they can be put and sharing no code with the engine, to judge its rounds by.

const value = (card) => (card[0] === 'A' ? 1 : Number(card[0]) || 10);

export function count(cards) {
  const hard = cards.reduce((sum, card) => sum + value(card), 0);
  const soft = cards.some((card) => card[0] === 'A') && hard + 10 <= 21;
  return { total: soft ? hard + 10 : hard, soft };
}

export const isNatural = (cards) => cards.length === 2 && count(cards).total === 21;

export function dealerDraws(cards, rules) {
  const { total, soft } = count(cards);
  return total < 17 || (total === 17 && soft && rules.dealerHitsSoft17);
}

export const isCharlie = (cards, rules) => cards.length === rules.charlie && count(cards).total <= 21;

const maySurrender = (upcard, rules) =>
  ({ none: false, late: true, early: true, early_except_ace: upcard[0] !== 'A' })[rules.surrender];

export function isAskedToSurrenderEarly(cards, upcard, rules) {
  const peeks = rules.holeCard === 'peek' && [1, 10].includes(value(upcard));
  return rules.surrender.startsWith('early') && peeks && maySurrender(upcard, rules) && !isNatural(cards);
}

export function allowedActions(cards, handsInBox, upcard, rules) {
  const { total, soft } = count(cards);
  const two = cards.length === 2;
  const split = handsInBox > 1;
  const splitAce = split && cards[0][0] === 'A';
  const mayDraw = !splitAce || rules.hitSplitAces;
  const range = { '9-11': [9, 10, 11], '10-11': [10, 11], none: [] }[rules.doubleOn];
  const pair =
    two && (rules.splitBy === 'rank' ? cards[0][0] === cards[1][0] : value(cards[0]) === value(cards[1]));
  return [
    mayDraw && 'hit',
    'stand',
    two &&
      mayDraw &&
      (!split || rules.doubleAfterSplit) &&
      (!range || (!soft && range.includes(total))) &&
      'double',
    pair && handsInBox < rules.maxHands && (!splitAce || rules.resplitAces) && 'split',
    two && !split && maySurrender(upcard, rules) && 'surrender',
  ].filter(Boolean);
}

/** What a bet has won or lost, side bets apart, from the cards on the table at the end of a settled round. */
export function netOf(bet, hands, dealerCards, rules) {
  const dealerNatural = isNatural(dealerCards);
  const dealerTotal = count(dealerCards).total;
  const insurance = (bet.insurance?.amount ?? 0) * (dealerNatural ? 2 : -1);
  if (hands.length === 1 && isNatural(hands[0].cards)) {
    const [win, per] = rules.blackjackPays.split(':');
    return insurance + (dealerNatural ? 0 : (bet.amount * win) / per);
  }
  if (hands[0].status === 'surrendered' && rules.surrender !== 'late') return insurance - bet.amount / 2;
  if (dealerNatural && rules.dealerBlackjackTakes === 'original_bets') return insurance - bet.amount;
  return bet.hands.reduce((net, { hand, stake }) => {
    const { cards, status } = hands.find((each) => each.hand === hand);
    const { total } = count(cards);
    if (dealerNatural || total > 21) return net - stake;
    if (status === 'surrendered') return net - stake / 2;
    if (isCharlie(cards, rules)) return net + stake;
    return net + stake * (dealerTotal > 21 ? 1 : Math.sign(total - dealerTotal));
  }, insurance);
}

/** The line that a side bet wins, from its box's first two cards and the dealer's whole hand. */
export function sideBetLine(kind, [first, second], dealerCards) {
  if (kind === 'dealer_bust')
    return count(dealerCards).total > 21 ? `cards_${Math.min(dealerCards.length, 8)}` : null;
  if (kind === 'pairs') {
    if (first[0] !== second[0]) return null;
    if (first === second) return 'perfect';
    return 'SC'.includes(first[1]) === 'SC'.includes(second[1]) ? 'coloured' : 'mixed';
  }
  const cards = [first, second, dealerCards[0]];
  const suited = first[1] === second[1] && second[1] === cards[2][1];
  const [low, middle, high] = cards.map(([rank]) => '_A23456789TJQK'.indexOf(rank)).sort((a, b) => a - b);
  const run = (middle === low + 1 && high === low + 2) || (low === 1 && middle === 12 && high === 13);
  if (kind === 'three_card') {
    if (low === high) return suited ? 'suited_trips' : 'trips';
    if (run) return suited ? 'straight_flush' : 'straight';
    return suited ? 'flush' : null;
  }
  const { total } = count(cards);
  if (middle === 7 && (run || low === high)) return `${suited ? 'suited' : 'any'}_${low}7${high}`;
  if (total === 21 && suited) return 'suited_21';
  return [19, 20, 21].includes(total) ? `total_${total}` : null;
}
