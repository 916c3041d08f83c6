import { hash } from 'node:crypto';
import type { RoundEvent } from '../../src/core/engine/events';
import type { RoundDto } from '../../src/rounds/round.dto';
import { waitFor } from '../support/processes';
import { DealtCards } from './dealt-cards';
import { Findings } from './findings';

/**
 * `unknown` is a request that was refused while a copy of it, whose answer never came, may still have landed.
 * `doubtful` was accepted, but in the period that a rewind loses.
 */
export type Fate = 'accepted' | 'doubtful' | 'unknown' | 'refused';

/** From a request's first copy to its answer, by this machine's clock, which no fault steps. */
export interface Span {
  sentAt: number;
  answeredAt: number;
}

/** A bet, an action, a void or a transfer that an instance has just committed. Times are of `performance.now()`. */
export interface Write {
  mark: string;
  instance: number;
  startedAt: number;
  endedAt: number;
}

/** What a stream told after a snapshot, over all its connections. */
export interface ToldStream {
  sessionId: string;
  firstVersion: number;
  /** A checksum of each message. */
  messages: number[];
  /** Whether it must reach the end of its session, which it need not if a rewind came between. */
  whole: boolean;
}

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
  readonly moves = new Map<string, Span & { digest: string }>();
  readonly transfers = new Map<string, ToldTransfer & Span>();
  readonly sessions = new Map<string, { playerId: string; ended: boolean; doubtful: boolean }>();
  /** Every balance of a Pitboss wallet that a player was shown. */
  readonly balances = new Map<string, Set<number>>();
  /** By round: the newest version of its table that had been answered before its first bet was sent. */
  readonly tableVersions = new Map<string, number>();
  readonly checkpoints: string[] = [];
  readonly streams: ToldStream[] = [];
  readonly cards = new DealtCards();
  readonly startedAt = Date.now();
  /** What was wrong on sight. */
  readonly findings = new Findings();
  readonly writeListeners = new Set<(write: Write) => void>();
  /**
   * The latest rewind, by `performance.now()`: when the database had gone back, and when all instances played again.
   * Both are `Infinity` from the start of the period that it loses.
   */
  rewind = { doneAt: 0, recoveredAt: 0 };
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
    streamMessages: 0,
    streamsResumed: 0,
  };

  constructor(readonly funding: 'pitboss' | 'operator' = 'pitboss') {}

  complain(detail: string): void {
    this.findings.add('conduct', detail);
  }

  /** Whether a rewind may take away what has been told between `time` and now. */
  mayBeLostSince(time: number): boolean {
    return time < this.rewind.doneAt;
  }

  /** Waits until each instance has committed a bet or an action that was sent after `time`. Returns when the last did. */
  async playedOnAll(instances: number, time: number): Promise<number> {
    const firsts = new Map<number, number>();
    const listener = ({ mark, instance, startedAt, endedAt }: Write) => {
      if (startedAt >= time && /^(bet|action) /.test(mark) && !firsts.has(instance))
        firsts.set(instance, endedAt);
    };
    this.writeListeners.add(listener);
    try {
      await waitFor('play on every instance', () => firsts.size === instances);
      return Math.max(...firsts.values());
    } finally {
      this.writeListeners.delete(listener);
    }
  }

  noteFate(mark: string, fate: Fate): void {
    const before = this.fates.get(mark);
    if (before === 'accepted' && fate === 'accepted') this.complain(`${mark} was accepted twice.`);
    if (before !== 'accepted' && (before === undefined || fate !== 'refused')) this.fates.set(mark, fate);
  }

  noteMove({ id, events, balance }: RoundDto, span: Span, playerId?: string): void {
    const [first] = events;
    if (playerId && balance !== undefined && this.funding === 'pitboss')
      this.balances.set(playerId, (this.balances.get(playerId) ?? new Set<number>()).add(Number(balance)));
    if (!first) return;
    const place = `${id} ${first.seq}`;
    if (this.moves.has(place)) this.complain(`Two requests were told that they wrote ${place}.`);
    if (first.type === 'round_opened') this.counts.rounds++;
    this.moves.set(place, { ...span, digest: digestOf(events) });
  }
}
