import { hash } from 'node:crypto';
import type { RoundEvent } from '../../src/core/engine/events';
import type { RoundDto } from '../../src/rounds/round.dto';

/** `unknown` is a request that was refused while a copy of it, whose answer never came, may still have landed. */
export type Fate = 'accepted' | 'unknown' | 'refused';

export interface ToldTransfer {
  playerId: string;
  /** Negative for a withdrawal. */
  amount: number;
  balance: number;
}

/** A digest of events that does not depend on the order of their fields. */
export function digestOf(events: readonly RoundEvent[]): string {
  const sorted = (value: object): unknown[] =>
    Object.entries(value)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, field]: [string, unknown]) => [
        name,
        field && typeof field === 'object' ? sorted(field) : field,
      ]);
  return hash('sha1', JSON.stringify(events.map(sorted)), 'base64');
}

/** All that the clients did and were told. Nothing in it comes from the database. */
export class History {
  /** By the mark that a request leaves in the database, such as `bet <clientSeed>` or `transfer <reference>`. */
  readonly fates = new Map<string, Fate>();
  /** The digest of each answer's events, by `<roundId> <first seq>`. */
  readonly moves = new Map<string, string>();
  readonly transfers = new Map<string, ToldTransfer>();
  readonly sessions = new Map<string, { playerId: string; ended: boolean }>();
  /** Every balance that a player was shown. */
  readonly balances = new Map<string, Set<number>>();
  /** By round: the newest version of its table that had been answered before its first bet was sent. */
  readonly tableVersions = new Map<string, number>();
  readonly checkpoints: string[] = [];
  /** What was wrong on sight. */
  readonly complaints: string[] = [];
  readonly counts = {
    rounds: 0,
    requests: 0,
    answered2xx: 0,
    refused: 0,
    answered503: 0,
    unanswered: 0,
    answersCut: 0,
    doubleClicks: 0,
    replays: 0,
  };

  noteFate(mark: string, fate: Fate): void {
    const before = this.fates.get(mark);
    if (before === 'accepted' && fate === 'accepted') this.complaints.push(`${mark} was accepted twice.`);
    if (before !== 'accepted' && (before === undefined || fate !== 'refused')) this.fates.set(mark, fate);
  }

  noteMove({ id, events, balance }: RoundDto, playerId?: string): void {
    const [first] = events;
    if (playerId && balance !== undefined)
      this.balances.set(playerId, (this.balances.get(playerId) ?? new Set<number>()).add(Number(balance)));
    if (!first) return;
    const place = `${id} ${first.seq}`;
    if (this.moves.has(place)) this.complaints.push(`Two requests were told that they wrote ${place}.`);
    if (first.type === 'round_opened') this.counts.rounds++;
    this.moves.set(place, digestOf(events));
  }
}
