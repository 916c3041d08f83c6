const WIDTH = 30;
const REDRAW_MS = 100;
const LOG_EVERY_MS = 10_000;

/** On standard error: one line that a terminal redraws, or now and then a new one for a log. */
export class ProgressBar {
  private readonly startedAt = Date.now();
  private shownAt = this.startedAt;
  private done = 0;

  constructor(
    private readonly total: number,
    private readonly out: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  ) {
    if (out.isTTY) this.show();
  }

  readonly advance = (more: number): void => {
    this.done += more;
    if (Date.now() - this.shownAt >= (this.out.isTTY ? REDRAW_MS : LOG_EVERY_MS)) this.show();
  };

  clear(): void {
    if (this.out.isTTY) this.out.write('\r\x1b[K');
  }

  private show(): void {
    this.shownAt = Date.now();
    const share = this.done / this.total;
    const bar = '#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '.');
    const secondsLeft = Math.ceil(((this.shownAt - this.startedAt) / 1000) * (1 / share - 1));
    const line = `[${bar}] ${Math.floor(100 * share)}%${share > 0 ? `, ${secondsLeft} s left` : ''}`;
    this.out.write(this.out.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  }
}
