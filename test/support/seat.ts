import { bodyOf, Client } from './client';

/** A player in a session, calling with its token. The `try…` methods give the response, whatever it is. */
export class Seat extends Client {
  readonly id: string;
  readonly playerId: string;

  constructor(
    server,
    readonly session,
  ) {
    super(server, session.token);
    this.id = session.id;
    this.playerId = session.playerId;
  }

  /** The same session, calling another instance. */
  at(server) {
    return new Seat(server, this.session);
  }

  /** `bets` is an amount, one bet or several. `more` is the rest of the request; its stack may be a string. */
  tryBet(bets: number | object = 1000, { stack, ...more }: Record<string, unknown> = {}) {
    return this.post(`/v1/sessions/${this.id}/rounds`, {
      bets: typeof bets === 'number' ? [{ amount: bets }] : [bets].flat(),
      stack: typeof stack === 'string' ? stack.split(' ') : stack,
      ...more,
    });
  }

  bet(bets: number | object = 1000, more = {}) {
    return bodyOf(this.tryBet(bets, more), 201);
  }

  /** Bets on a round whose first cards are `stack`, as in `deal('TS 9H KD 9C')`. */
  deal(stack: string, bets: number | object = 1000) {
    return this.bet(bets, { stack });
  }

  /** This session's first open decision in anybody's view of a round. */
  decisionIn(round) {
    const own = round.bets.filter((bet) => bet.sessionId === this.id).map((bet) => bet.id);
    return round.decisions.find((decision) => own.includes(decision.betId));
  }

  tryAct(round, type: string, amount?: number) {
    const decision = this.decisionIn(round);
    if (!decision) throw new Error(`The session has no open decision to ${type} in ${JSON.stringify(round)}`);
    return this.post(`/v1/rounds/${round.id}/actions`, { decisionId: decision.id, type, amount });
  }

  act(round, type: string, amount?: number) {
    return bodyOf(this.tryAct(round, type, amount), 201);
  }

  /** Stands and declines for as long as the round asks this session. */
  async finish(round) {
    for (let decision; (decision = this.decisionIn(round));) {
      round = await this.act(round, decision.kind === 'play' ? 'stand' : 'decline');
    }
    return round;
  }

  /** A whole round at a private table. */
  async playRound(bets: number | object = 1000, more = {}) {
    return this.finish(await this.bet(bets, more));
  }

  /** The round as this player sees it now. */
  view(round) {
    return this.read(`/v1/rounds/${round.id}`);
  }

  async balance() {
    return (await this.read(`/v1/sessions/${this.id}`)).balance;
  }

  leave() {
    return bodyOf(this.delete(`/v1/sessions/${this.id}`), 204);
  }
}
