import type { LogRecord } from '../core/fairness/records';
import type { BarredBets } from '../core/verify/bars';
import type { Checkpoint } from '../core/verify/evidence';
import { counted } from '../core/verify/findings';
import { voidCauseOf, isEarly, type Outstanding } from '../core/verify/history';
import { confirmAdvice, type KeyReport } from '../core/verify/signing-keys';
import type { Lookup, Store } from '../core/verify/store';

interface Tally {
  count: number;
  of: number;
}

interface Measure {
  what: string;
  of: 'round' | 'dealt shoe';
  /** Fewer in a day are never unusual. */
  least: number;
  /** The greatest share that is usual, given the earlier days. */
  usual: (earlier: Tally) => number;
}

const MEASURES = {
  voids: { what: 'voided', of: 'round', least: 5, usual: () => 0.01 },
  retiredByHouse: {
    what: 'retired early by a change of rules or a recovery',
    of: 'dealt shoe',
    least: 5,
    usual: () => 0.1,
  },
  // Most often the player has left. How often that happens differs from table to table.
  retiredWithGame: {
    what: 'retired early by the end of their game',
    of: 'dealt shoe',
    least: 20,
    usual: ({ count, of }) => (of < 100 ? 1 : (2 * count) / of),
  },
} satisfies Record<string, Measure>;

interface Day extends Tally {
  day: string;
  warned: boolean;
  earlier: Tally;
}

const ALL_TABLES = 'all tables';
const HOUR_MS = 3_600_000;

/** Finds what passes every check, but deserves a question. It tells each thing once. */
export class Warnings {
  private readonly days: Lookup<Day>;
  private readonly toldShoes: Set<string>;
  private readonly toldKeys: Set<string>;

  constructor(
    store: Store,
    private readonly shoeHours: number,
  ) {
    this.days = store.lookup('warningDays');
    this.toldShoes = store.value('toldShoes', new Set());
    this.toldKeys = store.value('toldKeys', new Set());
  }

  ofRecord(record: LogRecord): string[] {
    if (record.type === 'round_finished') {
      const cause = voidCauseOf(record);
      return cause === 'no_bets' ? [] : this.count('voids', record, cause !== null);
    }
    if (record.type !== 'shoe_retired' || record.nextPosition === 0) return [];
    // The verifier itself checks `too_few_cards`.
    const byHouse = isEarly(record) && record.reason !== 'game_ended' && record.reason !== 'too_few_cards';
    return [
      ...this.count('retiredByHouse', record, byHouse),
      ...this.count('retiredWithGame', record, record.reason === 'game_ended'),
    ];
  }

  /** `head` is the checkpoint of the whole log, once the watch has caught up with it. */
  ofKeys({ rotations = [], warning }: KeyReport, head: Checkpoint | null): string[] {
    const found = new Map<string, string>();
    for (const { at, logIndex, leaked, oldKeyId, newKeyId, fingerprint, confirmed } of rotations) {
      const why = leaked ? 'has leaked, and was replaced' : 'was replaced';
      const confirm = confirmed ? '' : ` Confirm ${confirmAdvice(newKeyId, fingerprint)}`;
      found.set(
        newKeyId,
        `The signing key ${oldKeyId} ${why} by ${newKeyId} at index ${logIndex}, on ${at}.${confirm}`,
      );
    }
    if (warning && head) {
      const id = head.signingKeyId;
      found.set(
        `leaked ${id}`,
        `The server still signs with ${id}, which has leaked. The thief could have made this log.`,
      );
    }
    const untold = [...found].filter(([what]) => !this.toldKeys.has(what));
    for (const [what] of untold) this.toldKeys.add(what);
    return untold.map(([, text]) => text);
  }

  /** `now` is the date of a checkpoint that covers the whole log. A shoe that was never dealt from hides nothing. */
  ofLiveShoes(shoes: Outstanding['pending']['liveShoes'], now: string): string[] {
    const old = shoes.filter(
      ({ rounds, committedAt }) =>
        rounds > 0 && Date.parse(now) - Date.parse(committedAt ?? now) > this.shoeHours * HOUR_MS,
    );
    const untold = old.filter(({ shoeId }) => !this.toldShoes.has(shoeId));
    this.toldShoes.clear();
    for (const { shoeId } of old) this.toldShoes.add(shoeId);
    return untold.map(
      ({ shoeId, tableId, committedAt, rounds }) =>
        `Shoe ${shoeId} at ${tableId} has been live for over ${counted(this.shoeHours, 'hour')}, since ${committedAt}. The cards of its ${counted(rounds, 'round')} cannot be checked until it retires.`,
    );
  }

  /** Empties the verifier's list, which makes room for later ones. */
  ofBarredBets({ bets }: BarredBets): string[] {
    return bets
      .splice(0)
      .map(
        ({ playerId, roundId, at, kind, since }) =>
          `Player ${playerId} bet in ${roundId} at ${at}, under the ${kind} that began at ${since}.`,
      );
  }

  private count(name: keyof typeof MEASURES, { tableId, at }: { tableId: string; at: string }, hit: boolean) {
    const measure: Measure = MEASURES[name];
    const [table, all] = [tableId, ALL_TABLES].map((where) => {
      const tally = this.dayOf(`${name} ${where}`, at.slice(0, 10));
      tally.of++;
      if (hit) tally.count++;
      return tally;
    }) as [Day, Day];
    const unusual = [table, all].find(
      ({ warned, count, of, earlier }) =>
        hit && !warned && count >= measure.least && count > of * measure.usual(earlier),
    );
    if (!unusual) return [];
    // A table's warning is not told again as one of all tables.
    unusual.warned = all.warned = true;
    const where = unusual === table ? tableId : ALL_TABLES;
    return [
      `At ${where}, ${unusual.count} of ${counted(unusual.of, measure.of)} so far on ${unusual.day} (UTC) were ${measure.what}.`,
    ];
  }

  private dayOf(key: string, day: string): Day {
    const last = this.days.get(key);
    // Around midnight, records of different games are not in the order of their dates.
    if (last && last.day >= day) return last;
    const earlier = last
      ? { count: last.earlier.count + last.count, of: last.earlier.of + last.of }
      : { count: 0, of: 0 };
    const next = { day, count: 0, of: 0, warned: false, earlier };
    this.days.set(key, next);
    return next;
  }
}
