import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoundDto } from '../../src/rounds/round.dto';
import { BET, nextAction, type Seated } from '../support/floor';
import { Line } from './line';

const BET_BODY = JSON.stringify({ bets: [{ amount: BET }] });

/** A player over HTTP, with a connection of their own to each instance, and an idempotency key on each request. */
export class Player {
  private readonly lines: Line[];
  private round: RoundDto | null = null;

  constructor(
    urls: string[],
    readonly seat: Seated,
  ) {
    this.lines = urls.map((url) => new Line(new URL(url)));
  }

  /** To any of the instances. */
  get line(): Line {
    return this.lines[Math.floor(Math.random() * this.lines.length)] as Line;
  }

  leave(): void {
    for (const line of this.lines) line.close();
  }

  /** One bet or action. */
  async move(): Promise<RoundDto> {
    const action = this.round && nextAction(this.round);
    const path = action ? `/v1/rounds/${this.round?.id}/actions` : `/v1/sessions/${this.seat.id}/rounds`;
    const body = action ? JSON.stringify(action) : BET_BODY;
    return (this.round = await this.line.send<RoundDto>(
      'POST',
      path,
      this.seat.token,
      `Idempotency-Key: ${randomUUID()}\r\n`,
      body,
    ));
  }
}

interface Mover<Answer> {
  move(): Promise<Answer>;
}

/** A player who takes a 503 calmly: such a move gives null, and the next one tries again. */
export function untiring(player: Player): Mover<RoundDto | null> {
  const passOver = (error: Error) => {
    if (!error.message.startsWith('503 ')) throw error;
    return null;
  };
  return { move: () => player.move().catch(passOver) };
}

/** A first move also opens a connection and reads its game, which steady play does not. So they come a few at a time. */
export async function makeFirstMoves(players: Player[], atOnce: number): Promise<void> {
  for (let from = 0; from < players.length; from += atOnce)
    await Promise.all(players.slice(from, from + atOnce).map((player) => player.move()));
}

/** Every player moves again as soon as they are answered. Gives moves a second. */
export async function playFlatOut(
  players: Player[],
  seconds: number,
  onAnswer?: (round: RoundDto) => void,
): Promise<number> {
  const startMs = performance.now();
  let moves = 0;
  await Promise.all(
    players.map(async (player) => {
      for (; performance.now() < startMs + seconds * 1000; moves++) {
        const round = await player.move();
        onAnswer?.(round);
      }
    }),
  );
  return moves / ((performance.now() - startMs) / 1000);
}

export interface Latency {
  sinceSentMs: number;
  /** Longer for a move that had to wait for its player's last, so that a stall cannot hide. */
  sinceDueMs: number;
}

/** The players move at random moments, `perSecond` in all. */
export async function playPaced<Answer>(
  players: Mover<Answer>[],
  perSecond: number,
  seconds: number,
  onAnswer?: (round: Answer) => void,
): Promise<Latency[]> {
  const startMs = performance.now();
  const pauseMs = () => (-Math.log(1 - Math.random()) * 1000 * players.length) / perSecond;
  const latencies: Latency[] = [];
  await Promise.all(
    players.map(async (player) => {
      for (let dueMs = startMs + pauseMs(); dueMs < startMs + seconds * 1000; dueMs += pauseMs()) {
        const early = dueMs > performance.now();
        if (early) await sleep(dueMs - performance.now());
        const sentMs = performance.now();
        const round = await player.move();
        const sinceSentMs = performance.now() - sentMs;
        latencies.push({ sinceSentMs, sinceDueMs: sinceSentMs + (early ? 0 : sentMs - dueMs) });
        onAnswer?.(round);
      }
    }),
  );
  return latencies;
}
