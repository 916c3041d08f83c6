// The shared time is the database's clock plus an offset, which is 0 unless that clock has stepped.
// All values are milliseconds.

export interface Readings {
  /** This instance's clock; null at its start. */
  own: number | null;
  /** Whether it is starting, and no other instance runs. */
  alone: boolean;
  database: number;
  /** This machine's wall clock. */
  wall: number;
  offset: number;
  offsetSetAt: number;
  /** The latest time at which any instance wrote. */
  latestWrite: number;
}

export interface Judgement {
  own: number;
  offset: number;
}

/** A smaller difference is drift, and is followed. */
const STEP = 1000;
const AGREEMENT = 2000;
/** How long both machines must agree on a later time before it is believed. A jump forward cannot be undone. */
const BELIEVE_AFTER = 60_000;
/** Time cannot go back, so it runs 5% slower until an earlier one has caught up. */
const SLOW_DOWN = { by: 500, every: 10_000 };
const IMPLAUSIBLE = 86_400_000;

/** What this instance's clock and the shared offset should be now. */
export function judgeClocks(readings: Readings): Judgement {
  const { own, alone, database, wall, offset, offsetSetAt } = readings;
  const shared = database + offset;
  const latest = Math.max(readings.latestWrite, offsetSetAt);
  const machinesAgree = Math.abs(database - wall) <= AGREEMENT;
  const keep = (time: number) => ({
    own: time,
    offset: Math.abs(time - database) <= STEP ? 0 : time - database,
  });

  if (own === null) {
    const time = alone && machinesAgree && database >= latest ? database : shared;
    return time === shared && time + STEP >= latest ? { own: time, offset } : keep(Math.max(time, latest));
  }
  if (Math.abs(shared - own) > STEP) {
    // If another instance has written a later time, this one has been paused. Else the database's clock has stepped.
    return latest > own + STEP && shared + STEP >= latest
      ? { own: shared, offset }
      : keep(Math.max(own, latest));
  }
  const heldFor = own - offsetSetAt;
  if (machinesAgree && offset < 0 && heldFor >= BELIEVE_AFTER) return { own: database, offset: 0 };
  if (machinesAgree && offset > 0 && heldFor >= SLOW_DOWN.every) {
    const less = Math.max(0, offset - SLOW_DOWN.by);
    return { own: database + less, offset: less };
  }
  return { own: shared, offset };
}

/** Whether an instance has just written at the time that the database's clock and the offset give. */
export function isConfirmed(stored: Pick<Readings, 'database' | 'offset' | 'latestWrite'>): boolean {
  return Math.abs(stored.database + stored.offset - stored.latestWrite) <= STEP;
}

/** Whether a starting instance would jump far ahead on the word of the database's clock alone. */
export function isImplausible({ wall, latestWrite }: Readings, { own }: Judgement): boolean {
  return own - Math.max(wall, latestWrite) > IMPLAUSIBLE;
}
