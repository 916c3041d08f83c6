/** What a fuzz run tried, and what it found. */
export class Trials {
  readonly kinds: Record<string, number> = {};
  readonly outcomes: Record<string, number> = {};
  readonly findings: string[] = [];
  total = 0;

  count(kind: string, outcome: string | number): void {
    this.total++;
    this.kinds[kind] = (this.kinds[kind] ?? 0) + 1;
    this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
  }
}
