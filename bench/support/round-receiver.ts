import type { IncomingMessage, ServerResponse } from 'node:http';
import { SignedListener } from './signed-listener';

export interface FinishedRound {
  roundId: string;
  bets: { playerId: string; staked: number; returned: number }[];
}

/** A webhook's receiver that keeps each `round.finished` which it has answered with a 2xx. */
export class RoundReceiver extends SignedListener {
  /** By round, as it came first. The time is of `performance.now()`. */
  readonly rounds = new Map<string, FinishedRound & { eventId: string; receivedMs: number }>();
  repeats = 0;
  /** Runs before each event is taken. An event that meets a fault is not kept. */
  intercept?: () => ReceiverFault | void | Promise<ReceiverFault | void>;

  protected async take({ headers }: IncomingMessage, text: string, response: ServerResponse): Promise<void> {
    const { id, type, data } = JSON.parse(text) as { id: string; type: string; data: FinishedRound };
    if (headers['webhook-id'] !== id) this.violations.push(`The event ${id} has another webhook-id.`);
    const fault = await this.intercept?.();
    if (fault === 'hang') return;
    if (fault === 'cut') return void response.destroy();
    if (!fault && type === 'round.finished') this.keep(id, data);
    response.writeHead(fault ? 500 : 204).end();
  }

  private keep(eventId: string, { roundId, bets }: FinishedRound): void {
    const first = this.rounds.get(roundId);
    if (!first) this.rounds.set(roundId, { roundId, bets, eventId, receivedMs: performance.now() });
    else if (first.eventId === eventId) this.repeats++;
    else this.violations.push(`Round ${roundId} was told under two ids.`);
  }
}

export type ReceiverFault = 'fail' | 'hang' | 'cut';
