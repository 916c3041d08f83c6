/**
 * Who asks: the groups that it belongs to, the widest first, and then itself. No two of them, in any
 * party, may have the same name.
 */
export type Party = readonly string[];

/**
 * Counts places, so that nobody takes them all. A party may hold as many as it leaves free, its group twice as many,
 * and the group around that three times. Alone they get 1/2, 2/3 and 3/4, and anybody's first place only has to be free.
 */
export class Shares {
  used = 0;
  private readonly held = new Map<string, number>();

  constructor(private readonly capacity: number) {}

  hasRoomFor(party: Party): boolean {
    return this.used < this.capacity && party.every((name, index) => this.allows(name, party.length - index));
  }

  /** `rank` is 1 for a party's last name, 2 for the one before it, and so on. */
  allows(name: string, rank: number): boolean {
    const held = this.held.get(name) ?? 0;
    const leftFree = this.capacity - this.used - 1;
    return leftFree >= 0 && (held === 0 || held < rank * leftFree);
  }

  take(party: Party): void {
    this.count(party, 1);
  }

  giveBack(party: Party): void {
    this.count(party, -1);
  }

  private count(party: Party, change: number): void {
    this.used += change;
    for (const name of party) {
      const held = (this.held.get(name) ?? 0) + change;
      if (held > 0) this.held.set(name, held);
      else this.held.delete(name);
    }
  }
}
