import type { Words } from './en';

/** German. Model-translated from `en.ts`. */
export const de: Words = {
  trouble: {
    lost: 'Die Verbindung ist unterbrochen. Neuer Versuch…',
    age: (time) => `Die Anzeige ist von ${time}.`,
    unanswered: 'Der Dienst hat nicht geantwortet.',
    tryAgain: 'Erneut versuchen',
    other: (name) => `Das hat nicht geklappt (${name}).`,
    range: (least, most, step) =>
      `Der Betrag muss zwischen ${least} und ${most} liegen${step ? `, in Schritten von ${step}` : ''}.`,
  },

  problems: {
    unauthenticated: 'Dieser Link ist unbekannt, widerrufen oder abgelaufen.',
    token_superseded: 'Dieser Platz wurde in einem anderen Fenster geöffnet.',
    insufficient_funds: 'Ihr Guthaben reicht dafür nicht.',
    forbidden: 'Das ist Ihnen nicht erlaubt.',
    not_found: 'Das gibt es nicht, oder Sie dürfen es nicht sehen.',
    illegal_action: 'Die Regeln erlauben das jetzt nicht.',
    decision_closed: 'Diese Entscheidung ist schon gefallen, oder die Zeit ist abgelaufen.',
    round_in_progress: 'Ihre Runde läuft noch. Spielen Sie sie zuerst zu Ende.',
    betting_closed: 'Die Karten sind ausgeteilt. Sie können nach dieser Runde setzen.',
    box_taken: 'Diese Box ist besetzt. Wählen Sie eine andere, oder warten Sie auf die nächste Runde.',
    box_full: 'Diese Box nimmt keine Einsätze mehr an. Wählen Sie eine andere.',
    no_front_bet: 'In dieser Box liegt kein Einsatz, bei dem Sie mitsetzen könnten.',
    already_bet: 'Sie haben in dieser Box schon gesetzt.',
    too_many_boxes: 'Auf so viele Boxen darf eine Person hier nicht setzen.',
    too_many_bets: 'Sie haben Ihre Einsätze zu oft geändert. In der nächsten Runde können Sie wieder setzen.',
    commitment_changed: 'Ein neuer Kartenschlitten ist im Spiel. Bitte setzen Sie noch einmal.',
    table_full: 'An diesem Tisch sind alle Plätze besetzt.',
    table_closed: 'Dieser Tisch ist geschlossen.',
    table_changed: 'Der Tisch wurde gerade geändert. Ihr Einsatz wurde nicht gesetzt.',
    player_already_seated: 'Sie sitzen an einem anderen Tisch. Verlassen Sie ihn zuerst.',
    player_blocked: 'Dieses Konto ist für das Spiel gesperrt.',
    too_soon: 'Für die nächste Runde ist es zu früh. Warten Sie kurz, und setzen Sie dann erneut.',
    wallet_refused: 'Das Casino hat das für Ihr Konto nicht erlaubt. Es wurde nichts gesetzt.',
    wallet_unavailable:
      'Ihr Casinokonto ist nicht erreichbar. Es wurde nichts Neues gesetzt. Versuchen Sie es gleich noch einmal.',
    session_ended: 'Diese Sitzung ist beendet.',
    round_finished: 'Diese Runde ist schon zu Ende.',
    round_not_finished: 'Diese Runde läuft noch.',
    precondition_failed: 'Jemand anderes hat das inzwischen geändert.',
    sandbox_only: 'Karten lassen sich nur an einem Testtisch vorgeben.',
    rate_limited: 'Zu viele Anfragen. Warten Sie kurz, und versuchen Sie es dann erneut.',
    internal_error: 'Im Dienst ist ein Fehler aufgetreten. Bitte versuchen Sie es erneut.',
  },

  pager: { newer: 'Neuere', older: 'Ältere' },

  cards: {
    suits: { S: 'Pik', H: 'Herz', D: 'Karo', C: 'Kreuz' },
    ranks: { A: 'Ass', T: '10', J: 'Bube', Q: 'Dame', K: 'König' },
    name: (rank, suit) => `${suit} ${rank}`,
    hidden: 'eine verdeckte Karte',
  },

  felt: {
    table: 'Der Tisch',
    dealer: 'Dealer',
    you: 'Sie',
    player: 'Spieler',
    box: (box) => `Box ${box}`,
    hand: (box, hand) => `Box ${box}, Hand ${hand}`,
    betIn: (box) => `Auf Box ${box} setzen`,
    betBehind: (box) => `Bei Box ${box} mitsetzen`,
    behind: 'mitgesetzt',
    staked: 'Einsatz',
    insured: (amount) => `versichert ${amount}`,
    total: 'Summe',
    soft: (total) => `Soft ${total}`,
    blackjackPays: (win, per) => `Blackjack zahlt ${win} zu ${per}`,
    hitsSoft17: 'Dealer zieht bei Soft 17',
    standsOn17: 'Dealer hält bei 17',
    insurancePays: 'Versicherung zahlt 2 zu 1',
    charlie: 'Charlie',
    outcomes: {
      win: 'Gewonnen',
      blackjack: 'Blackjack',
      push: 'Remis',
      refunded: 'Erstattet',
      void: 'Ungültig',
      surrender: 'Aufgabe',
      lose: 'Verloren',
      bust: 'Überkauft',
    },
  },

  actions: {
    hit: 'Karte',
    stand: 'Halten',
    double: 'Doppeln',
    split: 'Teilen',
    surrender: 'Aufgeben',
    insure: 'Versichern',
    follow: 'Mitgehen',
    decline: 'Ablehnen',
  },

  commentary: {
    dealer: 'Der Dealer',
    inBox: (who, box) => `${who} (Box ${box})`,
    opened: 'Die Einsätze, bitte.',
    bet: (who, amount, box, behind) =>
      `${who}: ${amount} ${behind ? `bei Box ${box} mitgesetzt` : `auf Box ${box} gesetzt`}.`,
    withdrawn: (amount, box) => `Ein Einsatz von ${amount} wurde aus Box ${box} genommen.`,
    added: (who, amount, reason) => `${who}: weitere ${amount} für ${reason}.`,
    reasons: { double: 'das Doppeln', split: 'das Teilen', insurance: 'die Versicherung' },
    burned: 'Eine Karte wird beiseitegelegt.',
    gets: (holder, card) => `${holder} erhält ${card}`,
    getsHidden: (holder) => `${holder} erhält eine verdeckte Karte.`,
    shows: (holder, card) => `${holder} zeigt ${card}`,
    chose: (who, action) => `${who}: ${action}.`,
    timedOut: (who, action) => `${who}: Zeit abgelaufen, daher ${action}.`,
    split: (box) => `Box ${box} wird geteilt.`,
    peeked: (blackjack) => `Der Dealer sieht nach: ${blackjack ? 'Blackjack' : 'kein Blackjack'}.`,
    insurance: (who, amount) => `${who}: Die Versicherung zahlt ${amount} aus.`,
    sideStakes: (stakes) => `Mit Nebenwetten: ${stakes}.`,
    sideBet: (who, title, result, amount) => `${who}, Nebenwette ${title}: ${result}, ${amount} ausgezahlt.`,
    charlie: (cards) => `Die Hand ist ein Charlie und gewinnt durch ihre ${cards} Karten.`,
    settled: (who, hand, outcome, amount) => `${who}, Hand ${hand}: ${outcome}, ${amount} ausgezahlt.`,
    over: 'Die Runde ist zu Ende.',
    void: 'Die Runde ist ungültig.',
  },

  door: {
    title: 'Nehmen Sie Platz',
    finding: 'Ihr Tisch wird gesucht…',
    unknownLink:
      'Dieser Link ist unbekannt oder abgelaufen. Öffnen Sie das Spiel erneut dort, wo Sie herkamen.',
    usedLink: 'Dieser Link wurde schon benutzt. Öffnen Sie das Spiel erneut dort, wo Sie herkamen.',
    noGuests: 'Dieser Tisch nimmt keine Gäste an, oder er wurde geschlossen.',
    tooManyGuests: 'Es sind zu viele Gäste gekommen. Versuchen Sie es später erneut.',
    unfit:
      'Dieser Browser ist zu alt, um das Spiel richtig anzuzeigen. Aktualisieren Sie ihn, oder nehmen Sie einen anderen.',
    toLobby: 'Zurück zur Lobby',
    byHand:
      'Die Lobby eines Casinos schickt Sie mit einem Link hierher. Wenn Sie eine entwickeln, geben Sie ID und Token einer Sitzung von Hand ein, oder holen Sie den Link von',
    session: 'Sitzungs-ID',
    token: 'Token',
    sitDown: 'Platz nehmen',
  },

  bar: {
    title: 'Spielen',
    bets: (least, most) => `Einsatz ${least} bis ${most}`,
    playMoney: 'Spielgeld',
    time: 'Spielzeit',
    net: 'Ergebnis',
    balance: 'Guthaben',
    close: 'Schließen',
  },

  prompt: {
    region: 'Ihr Zug',
    reconnecting: 'Verbindung wird hergestellt…',
    dealing: 'Karten werden gegeben…',
    yourTurn: 'Sie sind am Zug',
    waitingFor: 'Warten auf',
    box: (box) => `Box ${box}`,
    betIsIn: 'Ihr Einsatz steht. Warten auf die anderen',
    placeBet: 'Ihr Einsatz, bitte',
    noBets: 'Keine Einsätze',
    broke: 'Zu wenig Guthaben',
    win: 'Sie gewinnen',
    lose: 'Sie verlieren',
    even: 'Weder Gewinn noch Verlust',
    void: 'Die Runde ist ungültig, offene Einsätze sind zurück',
    left: 'Sie haben den Tisch verlassen.',
    secondsLeft: (seconds) => `Noch ${seconds} Sekunden`,
  },

  betting: {
    chips: 'Jetons',
    add: (amount) => `${amount} hinzufügen`,
    clear: 'Leeren',
    amount: 'Einsatz je Box',
    bet: 'Setzen',
    deal: 'Geben',
    wait: (seconds) => `Noch ${seconds} s`,
    takeBack: 'Zurücknehmen',
    notCovered: (balance) => `Sie haben nur ${balance}. Setzen Sie weniger.`,
    notAnAmount: (example) => `Geben Sie einen Betrag wie ${example} ein.`,
    choose: 'Wählen Sie Boxen auf dem Tisch.',
    chooseOrBehind: 'Wählen Sie Boxen auf dem Tisch, oder eine besetzte Box zum Mitsetzen.',
  },

  decisions: {
    play: (total, upcard) => `${total} gegen ${upcard} beim Dealer`,
    insure: 'Gegen einen Blackjack des Dealers versichern?',
    insurance: 'Versicherung',
    doubleFor: 'Doppeln mit',
    surrenderEarly: (hand, amount) =>
      `${hand}. Aufgeben und ${amount} zurückerhalten, bevor der Dealer nach einem Blackjack sieht?`,
    followDouble: (stake) => `Die Hand wird gedoppelt. Mit ${stake} mitgehen?`,
    followSplit: (stake) => `Die Hand wird geteilt. Mit ${stake} mitgehen?`,
    tooLate: (action) => `Ihre Wahl „${action}“ kam zu spät.`,
  },

  hint: {
    ask: 'Tipp',
    best: (action) => `Im Mittel am besten: ${action}.`,
    basis:
      'Grundlage sind diese Hand und die offene Karte des Dealers, bei vollem Schlitten und ohne Kartenzählen.',
    values: (values) => `Mittleres Ergebnis, in Einsätzen: ${values}.`,
  },

  sideBets: {
    titles: {
      pairs: 'Paare',
      three_card: 'Drei Karten',
      lucky_total: 'Glückszahl',
      dealer_bust: 'Dealer über 21',
    },
    about: {
      pairs: 'Die ersten zwei Karten der Box haben denselben Rang.',
      three_card: 'Die ersten zwei Karten der Box und die offene Karte des Dealers bilden eine Pokerhand.',
      lucky_total: 'Die ersten zwei Karten der Box und die offene Karte des Dealers ergeben 19, 20 oder 21.',
      dealer_bust: 'Der Dealer überkauft sich. Je mehr Karten, desto höher der Gewinn.',
    },
    lines: {
      perfect: 'Zwei identische Karten',
      coloured: 'Rotes oder schwarzes Paar',
      mixed: 'Gemischtes Paar',
      suited_trips: 'Drei identische Karten',
      straight_flush: 'Straight Flush',
      trips: 'Drilling',
      straight: 'Straße',
      flush: 'Flush',
      suited_777: '7 7 7 als Flush',
      suited_678: '6 7 8 als Flush',
      any_777: '7 7 7',
      any_678: '6 7 8',
      suited_21: '21 als Flush',
      total_21: 'Summe 21',
      total_20: 'Summe 20',
      total_19: 'Summe 19',
      cards_8: 'Überkauft mit 8 oder mehr Karten',
      cards_7: 'Überkauft mit 7 Karten',
      cards_6: 'Überkauft mit 6 Karten',
      cards_5: 'Überkauft mit 5 Karten',
      cards_4: 'Überkauft mit 4 Karten',
      cards_3: 'Überkauft mit 3 Karten',
    },
    title: 'Nebenwetten',
    spots: 'Wohin Ihre Jetons gehen',
    main: 'Einsatz',
    none: 'kein Einsatz',
    amount: (title) => `${title} je Box`,
    limits: (least, most) => `Von ${least} bis ${most}.`,
    payTable: 'Gewinntabelle',
    odds: (win) => `${win} zu 1`,
    onlyBest: 'Es zahlt nur die oberste passende Zeile, und der Einsatz kommt mit zurück.',
  },

  remarks: {
    lastRound: 'In Ihrer letzten Runde:',
    frontLeft: (box, amount) =>
      `Der Haupteinsatz in Box ${box} wurde zurückgenommen. Ihre mitgesetzten ${amount} sind zurück.`,
    timedOut: (box, outcome) => `Ihre Zeit${box ? ` in Box ${box}` : ''} ist abgelaufen: ${outcome}.`,
    stood: (total) => `Der Tisch hat für Sie bei ${total} gehalten`,
    missed: {
      insurance: 'Die Versicherung wurde abgelehnt',
      early_surrender: 'Sie haben nicht aufgegeben',
      follow_double: 'Sie sind beim Doppeln nicht mitgegangen',
      follow_split: 'Sie sind beim Teilen nicht mitgegangen',
    },
    declined: 'Der Tisch hat für Sie abgelehnt',
    openAgain: 'Der Tisch ist wieder geöffnet.',
    finishFirst: 'Sie müssen zuerst eine Runde an diesem Tisch beenden.',
  },

  wayOn: {
    changed: 'Ab der nächsten Runde gelten andere Limits oder Regeln.',
    paused: 'Das Casino hat das Spiel angehalten.',
    realityCheck: (time, net) =>
      `Realitätscheck: Diese Sitzung dauert schon ${time}, und Ihr Ergebnis ist ${net}.`,
    history: 'Verlauf',
    lobby: 'Lobby',
    cashier: 'Kasse',
    checkBalance: 'Guthaben prüfen',
    closed: 'Dieser Tisch ist geschlossen. Wenn Sie warten, sehen Sie hier, sobald er wieder öffnet.',
    broke: (least, balance) => `Der Mindesteinsatz ist ${least}, und Sie haben ${balance}.`,
    deposit: 'Eine Einzahlung im Casino erscheint hier von selbst.',
    topUp: 'Neues Spielgeld holen',
    playAgain: 'Wieder spielen',
    tryTable: { private: 'Zum Einzeltisch', shared: 'Zum gemeinsamen Tisch' },
    seeChanges: 'Änderungen ansehen',
    goOn: 'Weiter',
    leave: 'Verlassen',
    home: 'Zur Startseite',
  },

  side: {
    seats: 'Am Tisch',
    you: '(Sie)',
    history: 'Ihre letzten Runden',
    noHistory: 'Noch keine. Jede Runde führt später zu ihrer Aufzeichnung.',
    replay: 'Aufzeichnung',
    staked: 'Einsatz',
    result: 'Ergebnis',
    fair: 'Fair gemischt',
    committed:
      'Das Haus hat sich auf den nächsten Kartenschlitten festgelegt. Jeder Einsatz sendet einen neuen Zufallswert aus diesem Browser.',
    longShoe:
      'Ein Kartenschlitten reicht für viele Runden. Die Aufzeichnungen können seine Mischung prüfen, sobald er aus dem Spiel ist: an der Stoppkarte, oder wenn die letzte Person geht.',
    stack: 'Karten vorgeben (Testtisch)',
    stackField: 'Karten, die zuerst kommen',
    stackTooLong: (most) => `Geben Sie höchstens ${most} Karten vor.`,
    notACard: (text) => `„${text}“ ist keine Karte. Schreiben Sie Wert und Farbe, etwa AS, 10H oder 7D.`,
    leave: 'Tisch verlassen',
  },

  walletReasons: {
    limit_reached: 'Das würde ein Limit Ihres Casinokontos überschreiten. Es wurde nichts gesetzt.',
    player_blocked: 'Ihr Casinokonto ist für das Spiel gesperrt. Es wurde nichts gesetzt.',
    token_expired:
      'Ihre Anmeldung im Casino ist abgelaufen. Es wurde nichts gesetzt. Öffnen Sie das Spiel erneut aus der Lobby.',
  },

  protection: {
    title: 'Limits und Pausen',
    limits: 'Ihre Limits',
    noLimits: 'Sie haben kein Limit festgelegt.',
    limitName: (kind, period) =>
      `${{ loss: 'Verlust', stake: 'Einsatz', deposit: 'Einzahlungs' }[kind]}limit pro ${de.protection.periods[period]}`,
    byCasino: 'vom Casino festgelegt',
    left: (amount, time) => `${amount} übrig bis ${time}`,
    reached: (limit, amount, time) =>
      `Das würde Ihr ${limit} überschreiten. Bis ${time} bleiben Ihnen ${amount}.`,
    seeLimits: 'Meine Limits ansehen',
    kind: 'Limit für',
    kinds: { loss: 'Verluste', stake: 'Einsätze', deposit: 'Einzahlungen' },
    period: 'Pro',
    periods: { day: 'Tag', week: 'Woche', month: 'Monat' },
    amount: (currency) => `Höchstens, in ${currency}`,
    setLimit: 'Limit festlegen',
    lift: 'Aufheben',
    waiting: (amount, time) =>
      `Sie möchten es ${amount ? `auf ${amount} erhöhen` : 'aufheben'}. Das können Sie hier ab ${time} bestätigen.`,
    confirmChange: 'Bestätigen',
    keepLimit: 'Limit behalten',
    limitsAbout:
      'Ein neues oder niedrigeres Limit gilt sofort und zählt den ganzen Zeitraum. Um eines zu erhöhen oder aufzuheben, müssen Sie 24 Stunden warten und es dann bestätigen.',
    reminders: 'Realitätscheck',
    noReminders: 'Sie erhalten keine Erinnerungen.',
    remindedAfter: (time) => `Sie werden nach jeweils ${time} Spielzeit erinnert.`,
    remindAfter: 'Erinnern nach',
    never: 'Nie',
    setReminder: 'Festlegen',
    remindersAbout:
      'Eine Erinnerung zeigt vor dem nächsten Einsatz Ihre Spielzeit und Ihr Ergebnis. Gibt das Casino eine kürzere Zeit vor, gilt diese.',
    stopping: 'Nicht mehr spielen',
    breakFor: 'Dauer der Pause',
    takeBreak: 'Pause machen',
    excludeFor: 'Dauer der Sperre',
    forGood: 'Unbefristet',
    exclude: 'Selbst sperren',
    sure: 'Sind Sie sicher?',
    stopUntil: (time) => `Sie können bis ${time} an keinem Blackjack-Tisch dieses Casinos setzen.`,
    stopForGood: 'Sie können nie wieder an einem Blackjack-Tisch dieses Casinos setzen.',
    noWayBack:
      'Niemand kann das aufheben oder verkürzen, auch das Casino nicht. Sie können eine offene Runde beenden und Ihr Geld abheben.',
    confirmStop: 'Ja, mein Spiel sperren',
    excludedUntil: (time) => `Sie sind bis ${time} vom Spiel ausgeschlossen.`,
    excludedForGood: 'Sie sind unbefristet vom Spiel ausgeschlossen.',
  },

  help: {
    title: 'Regeln',
    isNew: 'Neu',
    oldRound: 'Eine schon eröffnete Runde behält die Limits und Regeln, mit denen sie begann.',
    sections: {
      game: 'Das Spiel',
      bets: 'Einsätze',
      payouts: 'Auszahlungen',
      sideBets: 'Nebenwetten',
      choices: 'Ihre Möglichkeiten',
      dealer: 'Der Dealer',
      cards: 'Karten und Mischen',
      time: 'Bedenkzeit und Verbindungsabbruch',
    },
    aim: 'Kommen Sie näher an 21 als der Dealer, ohne darüber zu liegen. Eine Hand über 21 ist überkauft und verliert.',
    values:
      'Bilder zählen 10. Ein Ass zählt 11 (die Hand ist dann „soft“), oder 1, wenn 11 zu viel ist. Ein Blackjack ist 21 mit den ersten zwei Karten, nicht nach dem Teilen, und schlägt jede andere 21.',
    limits: (least, most, step) =>
      `Ein Einsatz liegt zwischen ${least} und ${most}, in Schritten von ${step}. Doppeln, Teilen und Versicherung können hinzukommen.`,
    boxes: (boxes) => `Boxen an diesem Tisch: ${boxes}.`,
    boxesEach: (most) => `Sie dürfen auf bis zu ${most} zugleich setzen.`,
    behind: (most) =>
      `Eine Box nimmt bis zu ${most} Einsätze an. Der erste spielt die Hand; wer mitsetzt, gewinnt und verliert mit ihr und darf beim Doppeln oder Teilen mitgehen.`,
    noSideBets: 'Es gibt keine Nebenwetten.',
    sideBets: (titles) =>
      `Zu jedem Einsatz sind diese Nebenwetten möglich: ${titles}. Jede gewinnt oder verliert unabhängig vom Ausgang der Hand.`,
    sideBetsSettled: {
      face_up: 'Eine Nebenwette auf Ihre ersten Karten wird gleich nach dem Geben abgerechnet.',
      face_down:
        'Nebenwetten werden am Ende der Runde abgerechnet, damit sie keine verdeckte Karte verraten.',
    },
    drawsForSideBet:
      'Solange eine Nebenwette auf die Hand des Dealers offen ist, zieht er auch dann, wenn keine Hand mehr im Spiel ist.',
    pays: 'Eine gewonnene Hand zahlt 1 zu 1. Bei Gleichstand (Remis) kommt der Einsatz zurück.',
    blackjackPays: (win, per) => `Ein Blackjack zahlt ${win} zu ${per}.`,
    charlie: (cards) =>
      `Eine Hand, die ${cards} Karten erreicht und nicht über 21 liegt, ist ein Charlie. Sie bleibt stehen und gewinnt 1 zu 1, außer der Dealer hat einen Blackjack.`,
    hitOrStand: 'Mit „Karte“ ziehen Sie, mit „Halten“ bleiben Sie stehen. Eine Hand mit 21 hält von selbst.',
    double: (hands) =>
      `Sie dürfen ${hands} doppeln: Sie setzen den Einsatz noch einmal, für eine letzte Karte.`,
    doubleOn: {
      any: 'mit zwei beliebigen Karten',
      '9-11': 'mit einer harten 9, 10 oder 11',
      '10-11': 'mit einer harten 10 oder 11',
    },
    doubleForLess: 'Beim Doppeln dürfen Sie weniger als den Einsatz setzen.',
    noDouble: 'Doppeln ist nicht möglich.',
    split: (hands) =>
      `Zwei Karten von gleichem Wert dürfen Sie teilen, in bis zu ${hands} Hände. Jede neue Hand kostet den Einsatz noch einmal.`,
    splitByRank: 'Die beiden Karten müssen auch denselben Rang haben: König und Zehn sind kein Paar.',
    noSplit: 'Teilen ist nicht möglich.',
    doubleAfterSplit: {
      yes: 'Eine geteilte Hand darf doppeln.',
      no: 'Eine geteilte Hand darf nicht doppeln.',
    },
    resplitAces: {
      yes: 'Geteilte Asse dürfen erneut geteilt werden.',
      no: 'Asse dürfen nur einmal geteilt werden.',
    },
    hitSplitAces: {
      yes: 'Geteilte Asse dürfen weitere Karten ziehen.',
      no: 'Geteilte Asse erhalten je eine Karte.',
    },
    surrender: {
      none: 'Aufgeben ist nicht möglich.',
      late: 'Als erste Entscheidung dürfen Sie aufgeben. Sie erhalten den halben Einsatz zurück, außer der Dealer hat einen Blackjack.',
      early:
        'Als erste Entscheidung dürfen Sie aufgeben. Sie erhalten den halben Einsatz zurück, auch wenn der Dealer einen Blackjack hat.',
      early_except_ace:
        'Als erste Entscheidung dürfen Sie aufgeben, aber nicht gegen ein Ass. Sie erhalten den halben Einsatz zurück, auch wenn der Dealer einen Blackjack hat.',
    },
    insurance: {
      any: 'Zeigt der Dealer ein Ass, dürfen Sie sich mit bis zum halben Einsatz versichern. Die Versicherung zahlt 2 zu 1, wenn der Dealer einen Blackjack hat, und ist sonst verloren.',
      natural_only:
        'Zeigt der Dealer ein Ass und haben Sie einen Blackjack, dürfen Sie sich mit bis zum halben Einsatz versichern. Die Versicherung zahlt 2 zu 1, wenn der Dealer einen Blackjack hat, und ist sonst verloren.',
      none: 'Es gibt keine Versicherung.',
    },
    dealerHitsSoft17: {
      yes: 'Der Dealer zieht bis 16 und bei Soft 17, sonst hält er.',
      no: 'Der Dealer zieht bis 16 und hält bei jeder 17.',
    },
    holeCard: {
      peek: 'Zeigt der Dealer ein Ass oder einen Zehnerwert, prüft er die verdeckte Karte. Ein Blackjack beendet die Runde sofort.',
      none: 'Der Dealer nimmt seine zweite Karte erst, wenn alle Hände gespielt sind.',
    },
    dealerBlackjackTakes: {
      all_bets: 'An einen Blackjack des Dealers gehen auch die Einsätze für Doppeln und Teilen verloren.',
      original_bets:
        'An einen Blackjack des Dealers geht nur Ihr erster Einsatz verloren. Die Einsätze für Doppeln und Teilen kommen zurück.',
    },
    decks: (packs) => `Kartenspiele zu 52 Blatt: ${packs}, ohne Joker. Das sind ${packs * 52} Karten.`,
    shuffledAlways: 'Vor jeder Runde werden alle Karten zufällig gemischt.',
    shuffledAt: (percent) =>
      `Die Karten werden zufällig gemischt, und erneut nach der Runde, in der ${percent} von ihnen ausgegeben sind. Früher gemischt wird, wenn zu wenige übrig sind oder sich die Regeln ändern.`,
    burn: {
      discard: 'Nach dem Mischen wird die erste Karte beiseitegelegt.',
      bottom: 'Nach dem Mischen kommt die erste Karte nach unten.',
    },
    playerCards: {
      face_up: 'Die Karten der Spieler liegen offen.',
      face_down: 'Ihre ersten zwei Karten sind für Spieler in anderen Boxen verdeckt.',
    },
    roundTime: (time) => `Ihre Runden beginnen im Abstand von mindestens ${time}.`,
    bettingTime: (time) =>
      `Spätestens ${time} nach dem ersten Einsatz einer Runde werden die Karten gegeben.`,
    decisionTime: (time) => `Für jede Entscheidung haben Sie ${time} Zeit.`,
    timeOut: {
      private:
        'Danach hält der Tisch für Sie oder lehnt ab, bis die Runde endet, und zahlt Ihre Gewinne aus.',
      shared: 'Danach hält der Tisch für Sie oder lehnt ab, und zahlt Ihre Gewinne aus.',
    },
    slow: 'Die Zeit läuft im Casino. Mit einer langsamen Verbindung oder einem langsamen Gerät bleibt Ihnen weniger davon.',
    lost: 'Bricht die Verbindung ab, bleibt Ihr Einsatz im Spiel, und die Zeit läuft weiter. Öffnen Sie das Spiel erneut, um weiterzuspielen oder das Ergebnis zu sehen.',
    void: 'Erklärt das Casino eine Runde für ungültig, etwa nach einer Störung, kommen offene Einsätze zurück. Was schon abgerechnet ist, bleibt abgerechnet.',
    links: {
      safePlay: 'Verantwortungsvoll spielen',
      terms: 'Geschäftsbedingungen',
      privacy: 'Datenschutzerklärung',
    },
    returnTitle: 'Auszahlungsquote',
    returnIs: (percent, edge) => `${percent}, also ein Hausvorteil von ${edge}.`,
    returnBasis:
      'Berechnet je Ersteinsatz, für eine Box, mit frisch gemischten Karten, bestem Spiel und ohne Kartenzählen. Es ist ein Mittel über sehr viele Runden; anderes Spiel bringt weniger zurück.',
    calculating: 'Wird berechnet…',
    version: (game, table) => `Pitboss Blackjack ${game}. Tischversion ${table}.`,
    translation: 'Von einem Sprachmodell aus dem Englischen übersetzt.',
  },
};
