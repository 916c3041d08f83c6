const SLOWEST_SAMPLE_MS = 100;
const TOLERANCE_MS = 2;

/** The database's time, as well as this instance knows it, so that all instances date things alike. */
export class Clock {
  private offsetMs = 0;

  now(): number {
    return Date.now() + this.offsetMs;
  }

  date(): Date {
    return new Date(this.now());
  }

  /** Updates the offset from a database time that was read after this machine's clock showed `askedMs`. */
  adjust(databaseMs: number, askedMs: number): void {
    const answeredMs = Date.now();
    const least = databaseMs - answeredMs;
    const most = databaseMs - askedMs;
    if (this.offsetMs >= least - TOLERANCE_MS && this.offsetMs <= most + TOLERANCE_MS) return;
    this.offsetMs =
      most - least > SLOWEST_SAMPLE_MS
        ? Math.min(Math.max(this.offsetMs, least), most)
        : Math.round((least + most) / 2);
  }
}
