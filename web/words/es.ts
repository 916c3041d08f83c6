import type { Words } from './en';

/** Spanish. Model-translated from `en.ts`. */
export const es: Words = {
  trouble: {
    lost: 'Se ha perdido la conexión. Reconectando…',
    age: (time) => `Última actualización: ${time}.`,
    unanswered: 'El servicio no ha respondido.',
    tryAgain: 'Reintentar',
    other: (name) => `No ha sido posible (${name}).`,
    range: (least, most, step) =>
      `El importe debe estar entre ${least} y ${most}${step ? `, en múltiplos de ${step}` : ''}.`,
  },

  problems: {
    unauthenticated: 'Este enlace es desconocido, se ha revocado o ha caducado.',
    token_superseded: 'Este asiento se ha abierto en otra ventana.',
    insufficient_funds: 'Tu saldo no alcanza para eso.',
    forbidden: 'No tienes permiso para hacer eso.',
    not_found: 'Eso no existe, o no puedes verlo.',
    illegal_action: 'Las reglas no lo permiten ahora.',
    decision_closed: 'Esa decisión ya se tomó, o se agotó su tiempo.',
    round_in_progress: 'Tu ronda sigue en juego. Termínala primero.',
    betting_closed: 'Ya se han repartido las cartas. Podrás apostar cuando acabe esta ronda.',
    box_taken: 'Esa casilla está ocupada. Elige otra o espera a la próxima ronda.',
    box_full: 'Esa casilla no admite más apuestas. Elige otra.',
    no_front_bet: 'En esa casilla no hay ninguna apuesta tras la que apostar.',
    already_bet: 'Ya tienes una apuesta en esa casilla.',
    too_many_boxes: 'Aquí una persona no puede apostar en tantas casillas.',
    too_many_bets: 'Has cambiado tus apuestas demasiadas veces. Podrás apostar en la próxima ronda.',
    commitment_changed: 'Ha entrado un nuevo sabot. Vuelve a apostar.',
    table_full: 'Todos los asientos de esta mesa están ocupados.',
    table_closed: 'Esta mesa está cerrada.',
    table_changed: 'La mesa acaba de cambiar, así que tu apuesta no se ha hecho.',
    player_already_seated: 'Tienes asiento en otra mesa. Sal de ella primero.',
    player_blocked: 'Esta cuenta tiene bloqueado el juego.',
    too_soon: 'Es pronto para otra ronda. Espera un momento y vuelve a apostar.',
    wallet_refused: 'El casino no lo ha permitido en tu cuenta. No se ha apostado nada.',
    wallet_unavailable:
      'Tu cuenta del casino no responde, así que no se ha apostado nada nuevo. Inténtalo de nuevo en un momento.',
    session_ended: 'Esta sesión ha terminado.',
    round_finished: 'Esta ronda ya ha terminado.',
    round_not_finished: 'Esta ronda sigue en juego.',
    precondition_failed: 'Otra persona lo ha cambiado mientras tanto.',
    sandbox_only: 'Las cartas solo se pueden preparar en una mesa de pruebas.',
    rate_limited: 'Demasiadas solicitudes. Espera un momento y vuelve a intentarlo.',
    internal_error: 'El servicio ha fallado. Vuelve a intentarlo.',
  },

  pager: { newer: 'Más recientes', older: 'Anteriores' },

  cards: {
    suits: { S: 'picas', H: 'corazones', D: 'diamantes', C: 'tréboles' },
    ranks: { A: 'as', T: '10', J: 'jota', Q: 'reina', K: 'rey' },
    name: (rank, suit) => `${rank} de ${suit}`,
    hidden: 'una carta boca abajo',
  },

  felt: {
    table: 'La mesa',
    dealer: 'Crupier',
    you: 'Tú',
    player: 'Jugador',
    box: (box) => `Casilla ${box}`,
    hand: (box, hand) => `Casilla ${box}, mano ${hand}`,
    betIn: (box) => `Apostar en la casilla ${box}`,
    betBehind: (box) => `Apostar detrás de la casilla ${box}`,
    behind: 'detrás',
    staked: 'apuesta',
    insured: (amount) => `seguro ${amount}`,
    total: 'total',
    soft: (total) => `${total} suave`,
    blackjackPays: (win, per) => `Blackjack paga ${win} a ${per}`,
    hitsSoft17: 'El crupier pide con 17 suave',
    standsOn17: 'El crupier se planta con 17',
    insurancePays: 'Seguro paga 2 a 1',
    outcomes: {
      win: 'Gana',
      blackjack: 'Blackjack',
      push: 'Empate',
      refunded: 'Devuelta',
      void: 'Anulada',
      surrender: 'Rendida',
      lose: 'Pierde',
      bust: 'Se pasa',
    },
  },

  actions: {
    hit: 'Pedir',
    stand: 'Plantarse',
    double: 'Doblar',
    split: 'Dividir',
    surrender: 'Rendirse',
    insure: 'Asegurar',
    follow: 'Seguir',
    decline: 'Rechazar',
  },

  commentary: {
    dealer: 'El crupier',
    inBox: (who, box) => `${who} (casilla ${box})`,
    opened: 'Se abren las apuestas.',
    bet: (who, amount, box, behind) =>
      `${who}: apuesta de ${amount} ${behind ? 'detrás de' : 'en'} la casilla ${box}.`,
    withdrawn: (amount, box) => `Se retira una apuesta de ${amount} de la casilla ${box}.`,
    added: (who, amount, reason) => `${who}: ${amount} más para ${reason}.`,
    reasons: { double: 'doblar', split: 'dividir', insurance: 'el seguro' },
    burned: 'Se quema una carta.',
    gets: (holder, card) => `${holder} recibe ${card}`,
    getsHidden: (holder) => `${holder} recibe una carta boca abajo.`,
    shows: (holder, card) => `${holder} muestra ${card}`,
    chose: (who, action) => `${who}: ${action.toLowerCase()}.`,
    timedOut: (who, action) => `${who}: tiempo agotado, ${action.toLowerCase()}.`,
    split: (box) => `La casilla ${box} se divide.`,
    peeked: (blackjack) => `El crupier mira su carta: ${blackjack ? 'blackjack' : 'no hay blackjack'}.`,
    insurance: (who, amount) => `${who}: el seguro devuelve ${amount}.`,
    sideBet: (who, amount) => `${who}: una apuesta lateral devuelve ${amount}.`,
    settled: (who, hand, outcome, amount) =>
      `${who}, mano ${hand}: ${outcome.toLowerCase()}, cobro de ${amount}.`,
    over: 'La ronda ha terminado.',
    void: 'La ronda queda anulada.',
  },

  door: {
    title: 'Toma asiento',
    finding: 'Buscando tu mesa…',
    unknownLink: 'Este enlace es desconocido o ha caducado. Vuelve a abrir el juego desde donde venías.',
    usedLink: 'Este enlace ya se ha usado. Vuelve a abrir el juego desde donde venías.',
    noGuests: 'Esta mesa no admite invitados, o se ha cerrado.',
    tooManyGuests: 'Han llegado demasiados invitados. Inténtalo más tarde.',
    unfit: 'Este navegador es demasiado antiguo para mostrar bien el juego. Actualízalo o usa otro.',
    toLobby: 'Volver al lobby',
    byHand:
      'El lobby de un casino te trae aquí con un enlace. Si estás creando uno, escribe a mano el id y el token de una sesión, u obtén el enlace con',
    session: 'Id de la sesión',
    token: 'Token',
    sitDown: 'Sentarse',
  },

  bar: {
    title: 'Jugar',
    bets: (least, most) => `Apuestas de ${least} a ${most}`,
    playMoney: 'dinero ficticio',
    time: 'Tiempo',
    net: 'Resultado',
    balance: 'Saldo',
    close: 'Cerrar',
  },

  prompt: {
    region: 'Tu jugada',
    reconnecting: 'Reconectando…',
    dealing: 'Repartiendo…',
    yourTurn: 'Tu turno',
    waitingFor: 'Esperando a',
    box: (box) => `la casilla ${box}`,
    betIsIn: 'Apuesta hecha. Esperando a los demás',
    placeBet: 'Haz tu apuesta',
    noBets: 'No va más',
    broke: 'Saldo insuficiente',
    win: 'Ganas',
    lose: 'Pierdes',
    even: 'Ni ganas ni pierdes',
    void: 'Ronda anulada: se devuelven las apuestas abiertas',
    left: 'Has salido de la mesa.',
    secondsLeft: (seconds) => `Quedan ${seconds} segundos`,
  },

  betting: {
    chips: 'Fichas',
    add: (amount) => `Añadir ${amount}`,
    clear: 'Borrar',
    amount: 'Apuesta por casilla',
    bet: 'Apostar',
    deal: 'Repartir',
    wait: (seconds) => `Espera ${seconds} s`,
    takeBack: 'Retirar',
    notCovered: (balance) => `Solo tienes ${balance}. Apuesta menos.`,
    notAnAmount: (example) => `Escribe un importe como ${example}.`,
    choose: 'Elige casillas en el tapete.',
    chooseOrBehind: 'Elige casillas en el tapete, o la de otro jugador para apostar detrás.',
  },

  decisions: {
    play: (total, upcard) => `${total} contra ${upcard} del crupier`,
    insure: '¿asegurar contra un blackjack del crupier?',
    insurance: 'Seguro',
    surrenderEarly: '¿rendirse antes de que el crupier mire si tiene blackjack?',
    followDouble: (stake) => `el jugador de delante dobla. ¿Seguir con ${stake}?`,
    followSplit: (stake) => `el jugador de delante divide. ¿Seguir con ${stake}?`,
    tooLate: (action) => `Tu elección «${action}» ha llegado tarde.`,
  },

  remarks: {
    lastRound: 'En tu última ronda:',
    frontLeft: (box, amount) =>
      `La apuesta principal se retiró de la casilla ${box}, así que se te devolvió tu apuesta de ${amount}.`,
    timedOut: (box, outcome) =>
      `Se agotó tu tiempo${box ? ` en la casilla ${box}` : ''}, así que ${outcome}.`,
    stood: (total) => `la mesa se plantó por ti con ${total}`,
    missed: {
      insurance: 'se rechazó el seguro',
      early_surrender: 'no te rendiste',
      follow_double: 'no seguiste al doblar',
      follow_split: 'no seguiste al dividir',
    },
    declined: 'la mesa lo rechazó por ti',
    openAgain: 'La mesa vuelve a estar abierta.',
    finishFirst: 'Primero tienes que terminar una ronda en esta mesa.',
  },

  wayOn: {
    changed: 'Los límites o las reglas cambian a partir de la próxima ronda.',
    paused: 'El casino ha puesto el juego en pausa.',
    realityCheck: (time, net) =>
      `Control de realidad: esta sesión dura ya ${time}, y tu resultado neto es ${net}.`,
    history: 'Historial',
    lobby: 'Lobby',
    cashier: 'Cajero',
    checkBalance: 'Consultar saldo',
    closed: 'Esta mesa está cerrada. Si esperas, esta página te avisará cuando vuelva a abrir.',
    broke: (least, balance) => `La apuesta mínima es ${least}, y tienes ${balance}.`,
    deposit: 'Si haces un depósito en el casino, aparecerá aquí automáticamente.',
    topUp: 'Obtener más dinero ficticio',
    playAgain: 'Volver a jugar',
    tryTable: { private: 'Probar la mesa privada', shared: 'Probar la mesa compartida' },
    seeChanges: 'Ver los cambios',
    goOn: 'Continuar',
    leave: 'Salir',
    home: 'Volver al inicio',
  },

  side: {
    seats: 'En la mesa',
    you: '(tú)',
    history: 'Tus últimas rondas',
    noHistory: 'Aún no hay ninguna. Cada una enlazará a su repetición.',
    replay: 'Repetición',
    staked: 'Apostado',
    result: 'Resultado',
    fair: 'Un barajado justo',
    committed:
      'La casa ya se ha comprometido con el próximo sabot. Cada apuesta envía una semilla nueva desde este navegador.',
    longShoe:
      'Un sabot sirve para muchas rondas. Sus repeticiones pueden comprobar el barajado cuando se retira: en la carta de corte, o cuando sale el último jugador.',
    stack: 'Preparar las cartas (pruebas)',
    stackField: 'Cartas que salen primero',
    stackTooLong: (most) => `Indica como máximo ${most} cartas.`,
    notACard: (text) => `«${text}» no es una carta. Escribe un valor y un palo, como AS, 10H o 7D.`,
    leave: 'Salir de la mesa',
  },

  walletReasons: {
    limit_reached: 'Eso superaría un límite de tu cuenta del casino. No se ha apostado nada.',
    player_blocked: 'Tu cuenta del casino tiene bloqueado el juego. No se ha apostado nada.',
    token_expired:
      'Tu sesión en el casino ha caducado. No se ha apostado nada. Abre el juego de nuevo desde el lobby.',
  },

  protection: {
    title: 'Límites y pausas',
    limits: 'Tus límites',
    noLimits: 'No has fijado ningún límite.',
    limitName: (kind, period) =>
      `Límite ${{ day: 'diario', week: 'semanal', month: 'mensual' }[period]} de ${es.protection.kinds[kind].toLowerCase()}`,
    byCasino: 'fijado por el casino',
    left: (amount, time) => `Quedan ${amount} hasta el ${time}`,
    reached: (limit, amount, time) =>
      `Eso superaría tu ${limit.toLowerCase()}. Te quedan ${amount} hasta el ${time}.`,
    seeLimits: 'Ver mis límites',
    kind: 'Límite de',
    kinds: { loss: 'Pérdidas', stake: 'Apuestas', deposit: 'Depósitos' },
    period: 'Por',
    periods: { day: 'Día', week: 'Semana', month: 'Mes' },
    amount: (currency) => `Máximo, en ${currency}`,
    setLimit: 'Fijar el límite',
    lift: 'Quitar',
    waiting: (amount, time) =>
      `Has pedido ${amount ? `subirlo a ${amount}` : 'quitarlo'}. Puedes confirmarlo aquí a partir del ${time}.`,
    confirmChange: 'Confirmar',
    keepLimit: 'Mantener el límite',
    limitsAbout:
      'Un límite nuevo o más bajo se aplica al instante, y cuenta todo el periodo. Para subirlo o quitarlo, debes esperar 24 horas y después confirmarlo.',
    reminders: 'Controles de realidad',
    noReminders: 'No recibes avisos.',
    remindedAfter: (time) => `Recibes un aviso cada ${time} de juego.`,
    remindAfter: 'Avisarme cada',
    never: 'Nunca',
    setReminder: 'Fijar el aviso',
    remindersAbout:
      'Un aviso muestra tu tiempo y tu resultado antes de la siguiente apuesta. Si el casino fija un plazo más corto, se aplica ese.',
    stopping: 'Dejar de jugar',
    breakFor: 'Una pausa de',
    takeBreak: 'Hacer una pausa',
    excludeFor: 'Una exclusión de',
    forGood: 'Sin fin',
    exclude: 'Excluirme',
    sure: '¿Lo confirmas?',
    stopUntil: (time) => `No podrás apostar en las mesas de blackjack de este casino hasta el ${time}.`,
    stopForGood: 'Nunca más podrás apostar en las mesas de blackjack de este casino.',
    noWayBack:
      'Nadie puede anularlo ni acortarlo, ni siquiera el casino. Puedes terminar una ronda abierta y retirar tu dinero.',
    confirmStop: 'Sí, bloquear mi juego',
    excludedUntil: (time) => `No puedes jugar por exclusión hasta el ${time}.`,
    excludedForGood: 'No puedes jugar por exclusión permanente.',
  },

  help: {
    title: 'Reglas',
    isNew: 'Nuevo',
    oldRound: 'Una ronda ya abierta conserva los límites y las reglas con los que empezó.',
    sections: {
      game: 'El juego',
      bets: 'Apuestas',
      payouts: 'Pagos',
      choices: 'Tus opciones',
      dealer: 'El crupier',
      cards: 'Cartas y barajado',
      time: 'Tiempo y pérdida de conexión',
    },
    aim: 'Acércate a 21 más que el crupier, sin pasarte. Una mano de más de 21 se pasa y pierde.',
    values:
      'Las figuras valen 10. Un as vale 11, y la mano es entonces suave, o 1 si 11 es demasiado. Un blackjack es 21 con las dos primeras cartas, no tras dividir, y gana a cualquier otro 21.',
    limits: (least, most, step) =>
      `Una apuesta va de ${least} a ${most}, en múltiplos de ${step}. Doblar, dividir y el seguro pueden sumarse a eso.`,
    boxes: (boxes) => `Casillas en esta mesa: ${boxes}.`,
    boxesEach: (most) => `Puedes apostar hasta en ${most} a la vez.`,
    behind: (most) =>
      `Una casilla admite hasta ${most} apuestas. La primera juega la mano; una apuesta detrás gana y pierde con ella, y puede seguirla al doblar o dividir.`,
    pays: 'Una mano ganadora paga 1 a 1. Un empate devuelve la apuesta.',
    blackjackPays: (win, per) => `Un blackjack paga ${win} a ${per}.`,
    charlie: (cards) =>
      `Una mano que llega a ${cards} cartas sin pasarse de 21 se planta, y gana 1 a 1 salvo que el crupier tenga blackjack.`,
    hitOrStand:
      'Pide para recibir una carta, o plántate para quedarte con tu mano. Con 21, la mano se planta sola.',
    double: (hands) => `Puedes doblar con ${hands}: repites la apuesta, y recibes una última carta.`,
    doubleOn: { any: 'dos cartas cualesquiera', '9-11': 'un 9, 10 u 11 duro', '10-11': 'un 10 u 11 duro' },
    doubleForLess: 'Puedes doblar por menos de la apuesta.',
    noDouble: 'No se puede doblar.',
    split: (hands) =>
      `Puedes dividir dos cartas del mismo valor, hasta tener ${hands} manos. Cada mano nueva repite la apuesta.`,
    splitByRank: 'Las dos cartas deben ser además del mismo rango: un rey y un diez no son pareja.',
    noSplit: 'No se puede dividir.',
    doubleAfterSplit: { yes: 'Se puede doblar tras dividir.', no: 'No se puede doblar tras dividir.' },
    resplitAces: {
      yes: 'Los ases divididos se pueden volver a dividir.',
      no: 'Los ases solo se pueden dividir una vez.',
    },
    hitSplitAces: {
      yes: 'Los ases divididos pueden pedir más cartas.',
      no: 'Los ases divididos reciben una carta cada uno.',
    },
    surrender: {
      none: 'No es posible rendirse.',
      late: 'Como primera decisión puedes rendirte y recuperar media apuesta, salvo que el crupier tenga blackjack.',
      early:
        'Como primera decisión puedes rendirte y recuperar media apuesta, aunque el crupier tenga blackjack.',
      early_except_ace:
        'Como primera decisión puedes rendirte, pero no contra un as. Recuperas media apuesta, aunque el crupier tenga blackjack.',
    },
    insurance: {
      any: 'Si el crupier muestra un as, puedes asegurar hasta por la mitad de tu apuesta. El seguro paga 2 a 1 si el crupier tiene blackjack, y si no, se pierde.',
      natural_only:
        'Si el crupier muestra un as y tienes blackjack, puedes asegurar hasta por la mitad de tu apuesta. El seguro paga 2 a 1 si el crupier tiene blackjack, y si no, se pierde.',
      none: 'No hay seguro.',
    },
    dealerHitsSoft17: {
      yes: 'El crupier pide con 16 o menos y con 17 suave; si no, se planta.',
      no: 'El crupier pide con 16 o menos, y se planta con cualquier 17.',
    },
    holeCard: {
      peek: 'Si muestra un as o una carta de valor diez, el crupier mira su carta oculta. Un blackjack termina la ronda en el acto.',
      none: 'El crupier toma su segunda carta solo cuando se han jugado todas las manos.',
    },
    dealerBlackjackTakes: {
      all_bets: 'El blackjack del crupier se lleva también lo apostado al doblar y dividir.',
      original_bets:
        'El blackjack del crupier solo se lleva tu apuesta inicial. Lo apostado al doblar y dividir se devuelve.',
    },
    decks: (packs) => `Barajas de 52 cartas: ${packs}, sin comodines. Son ${packs * 52} cartas.`,
    shuffledAlways: 'Todas las cartas se barajan al azar antes de cada ronda.',
    shuffledAt: (percent) =>
      `Las cartas se barajan al azar, y de nuevo tras la ronda en la que se llega a repartir el ${percent} de ellas. Se barajan antes si quedan muy pocas o cambian las reglas.`,
    burn: {
      discard: 'Tras barajar, la primera carta se aparta.',
      bottom: 'Tras barajar, la primera carta pasa al fondo.',
    },
    playerCards: {
      face_up: 'Las cartas de los jugadores se reparten boca arriba.',
      face_down: 'Los jugadores de otras casillas no ven tus dos primeras cartas.',
    },
    roundTime: (time) => `Entre el inicio de dos de tus rondas pasa un mínimo de ${time}.`,
    bettingTime: (time) => `Se reparte como muy tarde ${time} después de la primera apuesta de una ronda.`,
    decisionTime: (time) => `Tienes ${time} para cada decisión.`,
    timeOut: {
      private:
        'Después, la mesa se planta o rechaza por ti hasta el final de la ronda, y te paga lo que ganes.',
      shared: 'Después, la mesa se planta o rechaza por ti, y te paga lo que ganes.',
    },
    slow: 'El tiempo corre en el casino, así que una conexión o un dispositivo lentos te dejan menos.',
    lost: 'Si pierdes la conexión, tu apuesta sigue en juego y el tiempo sigue corriendo. Abre el juego de nuevo para continuar o ver el resultado.',
    void: 'Si el casino anula una ronda, por ejemplo tras un fallo, se devuelven las apuestas abiertas. Las manos ya liquidadas no cambian.',
    returnTitle: 'Retorno al jugador',
    returnIs: (percent, edge) => `${percent}, es decir, una ventaja de la casa del ${edge}.`,
    returnBasis:
      'Se calcula por apuesta inicial, para una casilla, con las cartas recién barajadas, el mejor juego y sin contar cartas. Es un promedio de muchísimas rondas, y jugar de otro modo devuelve menos.',
    calculating: 'Calculando…',
    version: (game, table) => `Pitboss Blackjack ${game}. Versión de la mesa: ${table}.`,
    translation: 'Traducido del inglés por un modelo de lenguaje.',
  },
};
