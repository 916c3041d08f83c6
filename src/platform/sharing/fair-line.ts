import { Shares, type Party } from './shares';

/** What waits under one name: a group's members in the order of their turns, or a party's items. */
class Branch<Item> {
  readonly members = new Map<string, Branch<Item>>();
  readonly items = new Set<Item>();

  constructor(readonly rank: number) {}
}

/** A bounded waiting line. Groups take turns, and so do the members of each; a party's own items keep their order. */
export class FairLine<Item extends { party: Party }> {
  private readonly places: Shares;
  private readonly root = new Branch<Item>(Infinity);

  constructor(capacity: number) {
    this.places = new Shares(capacity);
  }

  get length(): number {
    return this.places.used;
  }

  /** False if its party has used up its share of the line. */
  add(item: Item): boolean {
    const { party } = item;
    if (!this.places.hasRoomFor(party)) return false;
    this.places.take(party);
    let branch = this.root;
    for (const [index, name] of party.entries()) {
      const member = branch.members.get(name) ?? new Branch<Item>(party.length - index);
      branch.members.set(name, member);
      branch = member;
    }
    branch.items.add(item);
    return true;
  }

  /** Takes out the item whose turn it is, passing over those who have no room in `slots`. */
  next(slots?: Shares): Item | undefined {
    const item = firstIn(this.root, slots);
    if (item) this.remove(item);
    return item;
  }

  /** The item must be in the line. */
  remove(item: Item): void {
    this.places.giveBack(item.party);
    removeFrom(this.root, item, 0);
  }
}

function firstIn<Item>({ members, items }: Branch<Item>, slots?: Shares): Item | undefined {
  for (const [name, member] of members) {
    const item = !slots || slots.allows(name, member.rank) ? firstIn(member, slots) : undefined;
    if (item) return item;
  }
  return items.values().next().value;
}

/** Each name on the item's way goes to the back, or leaves if nothing else waits under it. */
function removeFrom<Item extends { party: Party }>(branch: Branch<Item>, item: Item, depth: number): void {
  const name = item.party[depth];
  const member = name !== undefined && branch.members.get(name);
  if (!member) return void branch.items.delete(item);
  removeFrom(member, item, depth + 1);
  branch.members.delete(name);
  if (member.members.size + member.items.size > 0) branch.members.set(name, member);
}
