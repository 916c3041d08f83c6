import { sideBetNames } from './side-bet-names';

/** Every other language has this shape, so a word that it lacks does not compile. Amounts and times come as text. */
export type Words = typeof en;

export const en = {
  trouble: {
    lost: 'The connection is lost. Reconnecting…',
    age: (time: string) => `What you see is from ${time}.`,
    unanswered: 'The service did not answer.',
    tryAgain: 'Try again',
    /** A failure that has no sentence of its own: its name in the API, and what the API says in English. */
    other: (_name: string, english: string) => english,
    range: (least: string, most: string, step: string | null) =>
      `The amount must be from ${least} to ${most}${step ? `, in steps of ${step}` : ''}.`,
  },

  problems: {
    unauthenticated: 'This key or link is unknown, revoked or expired.',
    token_superseded: 'This seat was opened in another window.',
    insufficient_funds: 'Your balance does not cover that.',
    forbidden: 'You are not allowed to do that.',
    not_found: 'That does not exist, or is not yours to see.',
    illegal_action: 'The rules do not allow that now.',
    decision_closed: 'That decision was already made, or its time ran out.',
    round_in_progress: 'Your round is still being played. Finish it first.',
    betting_closed: 'The cards are out. You can bet when this round has ended.',
    box_taken: 'That box is taken. Choose another, or wait for the next round.',
    box_full: 'That box takes no more bets. Choose another.',
    no_front_bet: 'That box has no bet to play behind.',
    already_bet: 'You already have a bet in that box.',
    too_many_boxes: 'That is more boxes than one player may bet in here.',
    too_many_bets: 'You have changed your bets too often. You can bet again in the next round.',
    commitment_changed: 'A new shoe came in. Please bet again.',
    table_full: 'Every place at this table is taken.',
    table_closed: 'This table is closed.',
    table_changed: 'The table has just changed, so your bet was not placed.',
    player_already_seated: 'You are seated at another table. Leave that one first.',
    player_blocked: 'This account is blocked from play.',
    too_soon: 'It is too soon for another round. Wait a moment, then bet again.',
    wallet_refused: 'The casino did not allow that from your account. Nothing was staked.',
    wallet_unavailable:
      'Your account at the casino cannot be reached, so nothing new was staked. Try again in a moment.',
    session_ended: 'This session has ended.',
    round_finished: 'This round has already ended.',
    round_not_finished: 'This round is still being played.',
    precondition_failed: 'Somebody else changed this meanwhile.',
    sandbox_only: 'The cards can be stacked at a sandbox table only.',
    rate_limited: 'Too many requests. Wait a moment, then try again.',
    internal_error: 'The service failed. Please try again.',
  },

  pager: { newer: 'Newer', older: 'Older' },

  cards: {
    suits: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
    ranks: { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' },
    name: (rank: string, suit: string) => `${rank} of ${suit}`,
    hidden: 'a face-down card',
  },

  felt: {
    table: 'The table',
    dealer: 'Dealer',
    you: 'You',
    player: 'Player',
    box: (box: number) => `Box ${box}`,
    hand: (box: number, hand: number) => `Box ${box}, hand ${hand}`,
    betIn: (box: number) => `Bet in box ${box}`,
    betBehind: (box: number) => `Bet behind box ${box}`,
    behind: 'behind',
    staked: 'staked',
    insured: (amount: string) => `insured ${amount}`,
    total: 'total',
    soft: (total: number) => `soft ${total}`,
    blackjackPays: (win: string, per: string) => `Blackjack pays ${win} to ${per}`,
    hitsSoft17: 'Dealer hits soft 17',
    standsOn17: 'Dealer stands on all 17s',
    insurancePays: 'Insurance pays 2 to 1',
    charlie: 'Charlie',
    outcomes: {
      win: 'Win',
      blackjack: 'Blackjack',
      push: 'Push',
      refunded: 'Refunded',
      void: 'Void',
      surrender: 'Surrender',
      lose: 'Lose',
      bust: 'Bust',
    },
  },

  actions: {
    hit: 'Hit',
    stand: 'Stand',
    double: 'Double',
    split: 'Split',
    surrender: 'Surrender',
    insure: 'Insure',
    follow: 'Follow',
    decline: 'Decline',
  },

  /** What a screen reader is told of each event. */
  commentary: {
    dealer: 'The dealer',
    inBox: (who: string, box: number) => `${who} (box ${box})`,
    opened: 'Betting opens.',
    bet: (who: string, amount: string, box: number, behind: boolean) =>
      `${who} bet ${amount} ${behind ? 'behind' : 'in'} box ${box}.`,
    withdrawn: (amount: string, box: number) => `A bet of ${amount} left box ${box}.`,
    added: (who: string, amount: string, reason: string) => `${who} added ${amount} for the ${reason}.`,
    reasons: { double: 'double', split: 'split', insurance: 'insurance' },
    burned: 'One card is burned.',
    gets: (holder: string, card: string) => `${holder} gets the ${card}`,
    getsHidden: (holder: string) => `${holder} gets a face-down card.`,
    shows: (holder: string, card: string) => `${holder} shows the ${card}`,
    chose: (who: string, action: string) => `${who} chose to ${action.toLowerCase()}.`,
    timedOut: (who: string, action: string) => `${who} ran out of time: ${action.toLowerCase()}.`,
    split: (box: number) => `Box ${box} is split.`,
    peeked: (blackjack: boolean) => `The dealer peeks: ${blackjack ? 'blackjack' : 'no blackjack'}.`,
    insurance: (who: string, amount: string) => `${who}: insurance returns ${amount}.`,
    sideStakes: (stakes: string) => `With side bets: ${stakes}.`,
    sideBet: (who: string, title: string, result: string, amount: string) =>
      `${who}, side bet ${title}: ${result.toLowerCase()}, ${amount} returned.`,
    charlie: (cards: number) => `It is a Charlie, and wins by its ${cards} cards.`,
    settled: (who: string, hand: number, outcome: string, amount: string) =>
      `${who}, hand ${hand}: ${outcome.toLowerCase()}, ${amount} returned.`,
    over: 'The round is over.',
    void: 'The round is void.',
  },

  door: {
    title: 'Take your seat',
    finding: 'Finding your table…',
    unknownLink: 'This link is unknown or has expired. Open the game again from where you came.',
    usedLink: 'This link has been used. Open the game again from where you came.',
    noGuests: 'This table takes no guests, or it has been shut.',
    tooManyGuests: 'Too many guests have come. Try again later.',
    unfit: 'This browser is too old to show the game correctly. Update it, or use another.',
    toLobby: 'Back to the lobby',
    byHand:
      "A casino's lobby sends you here with a link. If you are building one, enter a session's id and token by hand, or get that link from",
    session: 'Session id',
    token: 'Token',
    sitDown: 'Sit down',
  },

  bar: {
    title: 'Play',
    bets: (least: string, most: string) => `Bets ${least} to ${most}`,
    playMoney: 'play money',
    time: 'Time',
    net: 'Net result',
    balance: 'Balance',
    close: 'Close',
  },

  prompt: {
    region: 'Your move',
    reconnecting: 'Reconnecting…',
    dealing: 'Dealing…',
    yourTurn: 'Your turn',
    waitingFor: 'Waiting for',
    box: (box: number) => `box ${box}`,
    betIsIn: 'Your bet is in. Waiting for the others',
    placeBet: 'Place your bet',
    noBets: 'No more bets',
    broke: 'Not enough to bet',
    win: 'You win',
    lose: 'You lose',
    even: 'You break even',
    void: 'The round is void, and open stakes are back',
    left: 'You have left the table.',
    secondsLeft: (seconds: number) => `${seconds} seconds left`,
  },

  betting: {
    chips: 'Chips',
    add: (amount: string) => `Add ${amount}`,
    clear: 'Clear',
    amount: 'Bet in each box',
    bet: 'Bet',
    deal: 'Deal',
    wait: (seconds: number) => `Wait ${seconds} s`,
    takeBack: 'Take back',
    notCovered: (balance: string) => `You have only ${balance}. Bet less.`,
    notAnAmount: (example: string) => `Write an amount such as ${example}.`,
    choose: 'Choose boxes on the felt.',
    chooseOrBehind: "Choose boxes on the felt, or another player's box to bet behind.",
  },

  decisions: {
    play: (total: string, upcard: string) => `${total} against the dealer's ${upcard}`,
    insure: 'insure against a dealer blackjack?',
    insurance: 'Insurance',
    doubleFor: 'Double for',
    surrenderEarly: (hand: string, amount: string) =>
      `${hand}. Surrender for ${amount} back, before the dealer checks for a blackjack?`,
    followDouble: (stake: string) => `the player in front doubles. Follow with ${stake}?`,
    followSplit: (stake: string) => `the player in front splits. Follow with ${stake}?`,
    tooLate: (action: string) => `Your choice to ${action.toLowerCase()} came too late.`,
  },

  hint: {
    ask: 'Hint',
    best: (action: string) => `Best on average: ${action}.`,
    basis: "It goes by this hand and the dealer's upcard, out of a full shoe, and counts no cards.",
    values: (values: string) => `Average result, in bets: ${values}.`,
  },

  sideBets: {
    ...sideBetNames,
    title: 'Side bets',
    spots: 'Where your chips go',
    main: 'Main bet',
    none: 'no bet',
    amount: (title: string) => `${title} in each box`,
    limits: (least: string, most: string) => `From ${least} to ${most}.`,
    payTable: 'Pay table',
    odds: (win: string) => `${win} to 1`,
    onlyBest: 'Only the highest line that fits pays, and the stake comes back with it.',
  },

  remarks: {
    lastRound: 'In your last round:',
    frontLeft: (box: number, amount: string) =>
      `The front bet left box ${box}, so your ${amount} behind it was returned.`,
    timedOut: (box: number | null, outcome: string) =>
      `Your time ran out${box ? ` in box ${box}` : ''}, so ${outcome}.`,
    stood: (total: number) => `the table stood for you on ${total}`,
    missed: {
      insurance: 'insurance was declined',
      early_surrender: 'you did not surrender',
      follow_double: 'you did not follow the double',
      follow_split: 'you did not follow the split',
    },
    declined: 'the table declined for you',
    openAgain: 'The table is open again.',
    finishFirst: 'You have a round to finish at this table first.',
  },

  wayOn: {
    changed: 'The limits or rules have changed, from the next round on.',
    paused: 'The casino has paused the game.',
    realityCheck: (time: string, net: string) =>
      `Reality check: this session has lasted ${time}, and your net result is ${net}.`,
    history: 'History',
    lobby: 'Lobby',
    cashier: 'Cashier',
    checkBalance: 'Check my balance',
    closed: 'This table is closed. If you wait, this page tells you when it opens again.',
    broke: (least: string, balance: string) => `The least bet here is ${least}, and you have ${balance}.`,
    deposit: 'If you deposit at the casino, it shows here by itself.',
    topUp: 'Get more play money',
    playAgain: 'Play again',
    tryTable: { private: 'Try the private table', shared: 'Try the shared table' },
    seeChanges: 'See what is new',
    goOn: 'Continue',
    leave: 'Leave',
    home: 'Back to the start',
  },

  side: {
    seats: 'At the table',
    you: '(you)',
    history: 'Your last rounds',
    noHistory: 'None yet. Each will link to its replay.',
    replay: 'Replay',
    staked: 'Staked',
    result: 'Result',
    fair: 'A fair shuffle',
    committed: 'The house has committed to the next shoe. Each bet sends a fresh seed from this browser.',
    longShoe:
      'A shoe serves many rounds. Their replays can check its shuffle once it is retired: at the cut card, or when the last player leaves.',
    stack: 'Stack the cards (sandbox)',
    stackField: 'Cards to deal first',
    stackTooLong: (most: number) => `List at most ${most} cards to deal first.`,
    notACard: (text: string) => `“${text}” is not a card. Write a rank and a suit, such as AS, 10H or 7D.`,
    leave: 'Leave the table',
  },

  /** For `wallet_refused`, by the reason that the operator's wallet gave. */
  walletReasons: {
    limit_reached: 'That would pass a limit on your account at the casino. Nothing was staked.',
    player_blocked: 'Your account at the casino is blocked from play. Nothing was staked.',
    token_expired:
      'Your login at the casino has expired. Nothing was staked. Open the game again from the lobby.',
  },

  protection: {
    title: 'Limits and breaks',
    limits: 'Your limits',
    noLimits: 'You have set no limit.',
    limitName: (kind: 'loss' | 'stake' | 'deposit', period: 'day' | 'week' | 'month') =>
      `${{ day: 'Daily', week: 'Weekly', month: 'Monthly' }[period]} ${kind} limit`,
    byCasino: 'set by the casino',
    left: (amount: string, time: string) => `${amount} left until ${time}`,
    reached: (limit: string, amount: string, time: string) =>
      `That would pass your ${limit.toLowerCase()}. You have ${amount} left until ${time}.`,
    seeLimits: 'See my limits',
    kind: 'Limit on',
    kinds: { loss: 'Losses', stake: 'Stakes', deposit: 'Deposits' },
    period: 'For each',
    periods: { day: 'Day', week: 'Week', month: 'Month' },
    amount: (currency: string) => `Most, in ${currency}`,
    setLimit: 'Set the limit',
    lift: 'Remove',
    waiting: (amount: string | null, time: string) =>
      `You asked to ${amount ? `raise it to ${amount}` : 'remove it'}. You can confirm that here from ${time}.`,
    confirmChange: 'Confirm',
    keepLimit: 'Keep the limit',
    limitsAbout:
      'A new or lower limit holds at once, and counts the whole period. To raise or remove one, you must wait 24 hours and then confirm it.',
    reminders: 'Reality checks',
    noReminders: 'You get no reminders.',
    remindedAfter: (time: string) => `You are reminded after each ${time} of play.`,
    remindAfter: 'Remind me after',
    never: 'Never',
    setReminder: 'Set the reminder',
    remindersAbout:
      'A reminder shows your time and result before your next bet. If the casino sets a shorter time, that one holds.',
    stopping: 'Stop playing',
    breakFor: 'A break of',
    takeBreak: 'Take a break',
    excludeFor: 'An exclusion of',
    forGood: 'No end',
    exclude: 'Exclude myself',
    sure: 'Are you sure?',
    stopUntil: (time: string) =>
      `You will not be able to bet at this casino's blackjack tables until ${time}.`,
    stopForGood: "You will never again be able to bet at this casino's blackjack tables.",
    noWayBack:
      'Nobody can undo or shorten this, not even the casino. You can finish an open round, and withdraw your money.',
    confirmStop: 'Yes, stop my play',
    excludedUntil: (time: string) => `You are excluded from play until ${time}.`,
    excludedForGood: 'You are excluded from play for good.',
  },

  help: {
    title: 'Rules',
    isNew: 'New',
    oldRound: 'A round that is already open keeps the limits and rules that it began with.',
    sections: {
      game: 'The game',
      bets: 'Bets',
      payouts: 'Payouts',
      sideBets: 'Side bets',
      choices: 'Your choices',
      dealer: 'The dealer',
      cards: 'Cards and shuffling',
      time: 'Time limits and lost connections',
    },
    aim: 'Get closer to 21 than the dealer, without going over. A hand over 21 is bust, and loses.',
    values:
      'Pictures count 10. An ace counts 11, which makes the hand soft, or 1 if 11 is too much. A blackjack is 21 with the first two cards, not after a split, and beats any other 21.',
    limits: (least: string, most: string, step: string) =>
      `A bet is from ${least} to ${most}, in steps of ${step}. Doubles, splits and insurance may add to that.`,
    boxes: (boxes: number) => `Boxes at this table: ${boxes}.`,
    boxesEach: (most: number) => `You may bet in up to ${most} at once.`,
    behind: (most: number) =>
      `A box takes up to ${most} bets. The first plays the hand; a bet behind wins and loses with it, and may follow a double or a split.`,
    noSideBets: 'There are no side bets.',
    sideBets: (titles: string) =>
      `Any bet may carry these side bets: ${titles}. Each wins or loses whatever becomes of the hand.`,
    sideBetsSettled: {
      face_up: 'A side bet on your first cards is settled straight after the deal.',
      face_down: 'Side bets are settled when the round ends, so that they tell no hidden card.',
    },
    drawsForSideBet:
      "While a side bet on the dealer's hand is open, the dealer draws even if no hand stands.",
    pays: 'A winning hand pays 1 to 1. A tie, or push, returns the stake.',
    blackjackPays: (win: string, per: string) => `A blackjack pays ${win} to ${per}.`,
    charlie: (cards: number) =>
      `A hand that reaches ${cards} cards without going over 21 is a Charlie. It stands, and wins 1 to 1 unless the dealer has a blackjack.`,
    hitOrStand: 'Hit to take a card, or stand to keep your hand. A hand of 21 stands by itself.',
    double: (hands: string) => `You may double ${hands}: the bet is staked again, for one last card.`,
    doubleOn: { any: 'any two cards', '9-11': 'a hard 9, 10 or 11', '10-11': 'a hard 10 or 11' },
    doubleForLess: 'A double may add less than the bet.',
    noDouble: 'There is no doubling.',
    split: (hands: number) =>
      `You may split two cards of the same value, into up to ${hands} hands. Each new hand stakes the bet again.`,
    splitByRank: 'The two cards must be of the same rank too: a king and a ten are no pair.',
    noSplit: 'There is no splitting.',
    doubleAfterSplit: { yes: 'A split hand may double.', no: 'A split hand may not double.' },
    resplitAces: { yes: 'Split aces may be split again.', no: 'Aces may be split only once.' },
    hitSplitAces: { yes: 'Split aces may take more cards.', no: 'Split aces get one card each.' },
    surrender: {
      none: 'There is no surrender.',
      late: 'As your first choice you may surrender, and get half the bet back, unless the dealer has a blackjack.',
      early:
        'As your first choice you may surrender, and get half the bet back, even if the dealer has a blackjack.',
      early_except_ace:
        'As your first choice you may surrender, but not against an ace. You get half the bet back, even if the dealer has a blackjack.',
    },
    insurance: {
      any: 'When the dealer shows an ace, you may insure for up to half your bet. Insurance pays 2 to 1 if the dealer has a blackjack, and is lost otherwise.',
      natural_only:
        'When the dealer shows an ace and you have a blackjack, you may insure for up to half your bet. Insurance pays 2 to 1 if the dealer has a blackjack, and is lost otherwise.',
      none: 'There is no insurance.',
    },
    dealerHitsSoft17: {
      yes: 'The dealer draws to 16 and on a soft 17, and otherwise stands.',
      no: 'The dealer draws to 16, and stands on every 17.',
    },
    holeCard: {
      peek: 'With an ace or a ten showing, the dealer checks the hidden card. A blackjack ends the round at once.',
      none: 'The dealer takes a second card only after all hands are played.',
    },
    dealerBlackjackTakes: {
      all_bets: "The dealer's blackjack takes doubles and splits too.",
      original_bets: "The dealer's blackjack takes only your first bet. Doubles and splits come back.",
    },
    decks: (packs: number) => `Packs of 52 cards: ${packs}, with no jokers. That is ${packs * 52} cards.`,
    shuffledAlways: 'All the cards are shuffled at random before every round.',
    shuffledAt: (percent: string) =>
      `The cards are shuffled at random, and again after the round in which ${percent} of them have been dealt. They are shuffled sooner if too few are left or the rules change.`,
    burn: {
      discard: 'After a shuffle, the first card is set aside.',
      bottom: 'After a shuffle, the first card goes to the bottom.',
    },
    playerCards: {
      face_up: "Players' cards are dealt face up.",
      face_down: 'Your first two cards are hidden from the players in other boxes.',
    },
    roundTime: (time: string) => `Your rounds begin at least ${time} apart.`,
    bettingTime: (time: string) => `The cards are dealt at most ${time} after a round's first bet.`,
    decisionTime: (time: string) => `You have ${time} for each decision.`,
    timeOut: {
      private:
        'After that, the table stands or declines for you until the round ends, and pays what you win.',
      shared: 'After that, the table stands or declines for you, and pays what you win.',
    },
    slow: 'The time runs at the casino, so a slow connection or device leaves you less of it.',
    lost: 'If your connection is lost, your bet stays in play and the time runs on. Open the game again to go on, or to see the result.',
    void: 'If the casino voids a round, as after a fault, open stakes come back. Whatever was already settled stays so.',
    links: { safePlay: 'Safer gambling', terms: 'Terms and conditions', privacy: 'Privacy policy' },
    returnTitle: 'Return to player',
    returnIs: (percent: string, edge: string) => `${percent}, which is a house edge of ${edge}.`,
    returnBasis:
      'This is calculated for each first bet, for one box, with freshly shuffled cards, the best play and no card counting. It is an average over very many rounds, and other play returns less.',
    calculating: 'Calculating…',
    version: (game: string, table: number) => `Pitboss Blackjack ${game}. Table version ${table}.`,
    /** Says who translated this file. */
    translation: '',
  },
};
