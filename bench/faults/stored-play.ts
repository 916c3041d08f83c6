import type { ClientBase } from 'pg';
import type { RoundEvent } from '../../src/core/engine/events';
import { unpackEvents, type PackedEvents } from '../../src/core/formats/packing';
import { DealtCards } from './dealt-cards';
import { checksumOf, SEATS_CHANGED } from './follower';
import { digestOf } from './history';
import { MoneyMoved } from './money-moved';

/** The rows of a query, read through a cursor. It needs an open transaction. */
export async function* rowsOf<Row>(client: ClientBase, sql: string): AsyncGenerator<Row> {
  await client.query(`DECLARE reading NO SCROLL CURSOR FOR ${sql}`);
  for (;;) {
    const { rows } = await client.query('FETCH 5000 FROM reading');
    if (rows.length === 0) break;
    yield* rows as Row[];
  }
  await client.query('CLOSE reading');
}

const add = (sums: Map<string, number>, key: string, amount: number) =>
  sums.set(key, (sums.get(key) ?? 0) + amount);

const OTHER_MARKS = `
  SELECT 'transfer ' || reference AS mark FROM transfers
  UNION ALL SELECT 'void ' || reason FROM round_voids WHERE reason IS NOT NULL
  UNION ALL SELECT 'table ' || (settings ->> 'name') FROM table_versions`;

type Move = PackedEvents & { gameId: string; version: number; seats: boolean };

/** A game's log as a stream tells it: the checksum of each message, and the version of its move. */
export interface GameLog {
  messages: number[];
  versions: number[];
}

/** What the database says was played, summed from the raw events without the engine. */
export class StoredPlay {
  /** How often each request left its mark. */
  readonly marks = new Map<string, number>();
  readonly moves = new Map<string, { digest: string; at: number }>();
  readonly logs = new Map<string, GameLog>();
  readonly cards = new DealtCards();
  readonly money = new MoneyMoved();
  readonly answersByDecision = new Map<string, number>();
  timeOuts = 0;

  static async read(client: ClientBase): Promise<StoredPlay> {
    const play = new StoredPlay();
    const moves = `SELECT game_id AS "gameId", version::float8, seats IS NOT NULL AS seats,
      round_id AS "roundId", first_seq AS "firstSeq", at, events FROM moves ORDER BY game_id, moves.version`;
    for await (const move of rowsOf<Move>(client, moves)) {
      const events = move.events ? unpackEvents(move) : [];
      play.extendLog(move, events);
      if (events.length === 0) continue;
      play.moves.set(`${move.roundId} ${move.firstSeq}`, { digest: digestOf(events), at: Number(move.at) });
      const seeds = events.flatMap((event) => (event.type === 'bet_placed' ? [event.clientSeed] : []));
      for (const seed of new Set(seeds)) add(play.marks, `bet ${seed}`, 1);
      for (const event of events) play.take(event);
    }
    for await (const { mark } of rowsOf<{ mark: string }>(client, OTHER_MARKS)) add(play.marks, mark, 1);
    return play;
  }

  private extendLog({ gameId, version, seats }: Move, events: RoundEvent[]): void {
    const log = this.logs.get(gameId) ?? { messages: [], versions: [] };
    this.logs.set(gameId, log);
    const texts = events.map((event) => JSON.stringify(event));
    for (const text of seats ? [...texts, SEATS_CHANGED] : texts) {
      log.messages.push(checksumOf(text));
      log.versions.push(version);
    }
  }

  private take(event: RoundEvent): void {
    this.cards.note(event);
    this.money.take(event);
    if (event.type !== 'action_taken') return;
    add(this.answersByDecision, event.decisionId, 1);
    if (event.timedOut) this.timeOuts++;
    else add(this.marks, `action ${event.decisionId} ${event.action}`, 1);
  }
}
