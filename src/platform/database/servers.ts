/** The hosts of DATABASE_URL, and which of them a new connection tries. All of an instance's connections share it. */
export class Servers {
  private index = 0;

  constructor(private readonly urls: readonly string[]) {}

  get current(): string | undefined {
    return this.urls[this.index];
  }

  /** Many connections may find one server unfit at once, and only the first of them moves on. */
  passOver(url: string | undefined): void {
    if (url === this.current) this.index = (this.index + 1) % this.urls.length;
  }
}
