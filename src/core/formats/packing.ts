import { EVENTS, STAMP, stamp, type EventType, type Fact, type RoundEvent } from '../engine/events';
import { RULES, type SignedRules } from '../engine/rules';
import { isObject, type Definition } from '../shapes';
import { checkEvents } from './versions';

/** Else a stored event could read one way here, and another way in the SQL views. */
const NEVER_LATER = ['type', ...Object.keys(STAMP)];

/**
 * The stored form of an object, which is a third of its size: the values of version 1's fields, in their order.
 * Whatever a later version adds follows as one object, by name. So an absent field stays absent, and
 * any program can put the signed text together again, even one that does not know that version.
 */
export class Packing {
  private readonly inOrder: string[];
  private readonly byName: string[];

  constructor({ fields, since }: Omit<Definition, 'about'>) {
    const names = Object.keys(fields);
    this.byName = names.filter((name) => since ?? fields[name]?.since);
    this.inOrder = names.filter((name) => !this.byName.includes(name));
  }

  pack(value: Record<string, unknown>): unknown[] {
    const packed = this.inOrder.map((name) => value[name]);
    const later = this.byName.filter((name) => value[name] !== undefined);
    if (later.length > 0) packed.push(Object.fromEntries(later.map((name) => [name, value[name]])));
    return packed;
  }

  /** Drops nothing, and refuses nothing: damage is passed on, for a check to name. */
  unpack(packed: unknown[]): Record<string, unknown> {
    const { inOrder } = this;
    const value: Record<string, unknown> = {};
    for (let i = 0; i < inOrder.length && i < packed.length; i++) value[inOrder[i]!] = packed[i];
    if (packed.length <= inOrder.length) return value;
    const rest = packed.slice(inOrder.length);
    const [later] = rest;
    const named =
      rest.length === 1 && isObject(later) && ![...inOrder, ...NEVER_LATER].some((name) => name in later);
    return named ? { ...value, ...later } : { ...value, unnamedValues: rest };
  }
}

export type PackedRules = (string | number | boolean | object | null)[];
export type PackedFact = [EventType, ...unknown[]];

/** The events of one move, as they are stored. */
export interface PackedEvents {
  roundId: string;
  firstSeq: number;
  at: Date | number;
  events: PackedFact[];
}

const OF_RULES = new Packing({ fields: RULES });
const OF_EVENTS = new Map(
  Object.entries<Definition>(EVENTS).map(([type, event]) => [type, new Packing(event)]),
);
const OF_UNKNOWN_EVENT = new Packing({ fields: {} });

const packingOf = (type: string) => OF_EVENTS.get(type) ?? OF_UNKNOWN_EVENT;

export function packRules(rules: SignedRules): PackedRules {
  return OF_RULES.pack(rules) as PackedRules;
}

export function unpackRules(packed: PackedRules): SignedRules {
  return (Array.isArray(packed) ? OF_RULES.unpack(packed) : packed) as SignedRules;
}

/** Refuses what the round's engine version cannot say, which would be lost or would not verify. */
export function packEvents(events: readonly RoundEvent[], engineVersion: number): PackedFact[] {
  checkEvents(events, engineVersion);
  return events.map((event) => {
    const fields = event.type === 'round_opened' ? { ...event, rules: packRules(event.rules) } : event;
    return [event.type, ...packingOf(event.type).pack(fields)];
  });
}

export function unpackEvents({ roundId, firstSeq, at, events }: PackedEvents): RoundEvent[] {
  return stamp(events.map(unpackFact), roundId, firstSeq, new Date(at).toISOString());
}

function unpackFact(packed: PackedFact): Fact {
  if (!Array.isArray(packed)) return { unnamedValues: packed } as unknown as Fact;
  const [type] = packed;
  const fields = packingOf(type).unpack(packed.slice(1));
  if (type === 'round_opened') fields.rules = unpackRules(fields.rules as PackedRules);
  return { type, ...fields } as Fact;
}
