import { InvalidArgumentError } from 'commander';
import { lineOdds } from '../core/engine/side-bets/offers';
import { SIDE_BET_KINDS } from '../core/engine/side-bets/registry';
import type { Pays } from '../core/engine/side-bets/wager';
import { payTableFaults, payTablesOf, type PayTable } from '../core/odds/side-bet-odds';
import { isObject } from '../core/shapes';

const FIELDS = ['kind', 'pays', 'minBet', 'maxBet'];

/** Reads `pairs,three_card`, or a table's `sideBets` as JSON. */
export function parseSideBets(text: string): PayTable[] {
  const payTables = payTablesOf(listIn(text.trim()).map(readSideBet));
  const faults = payTableFaults(payTables);
  if (faults.length > 0) throw new InvalidArgumentError(faults.map(({ detail }) => detail).join(' '));
  return payTables;
}

function listIn(text: string): unknown[] {
  if (!/^[[{]/.test(text)) return text.split(',');
  try {
    return [JSON.parse(text) as unknown].flat();
  } catch {
    throw new InvalidArgumentError(
      `Give JSON, quoted for your shell: '[{"kind":"pairs","pays":{"mixed":5}}]'.`,
    );
  }
}

function readSideBet(item: unknown) {
  const given: Record<string, unknown> = isObject(item) ? item : { kind: item };
  const name = typeof given.kind === 'string' ? given.kind.trim().toLowerCase() : null;
  const kind = SIDE_BET_KINDS.find((known) => known === name);
  if (!kind) throw new InvalidArgumentError(`Choose each kind from ${SIDE_BET_KINDS.join(', ')}.`);
  const unknown = Object.keys(given).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined)
    throw new InvalidArgumentError(`${unknown} is no field of a side bet; use kind and pays.`);
  const pays = given.pays ?? {};
  if (!isObject(pays) || !Object.values(pays).every((odds) => lineOdds.fits(odds, Infinity)))
    throw new InvalidArgumentError(`Each line in the pays of ${kind} must be ${lineOdds.expected}.`);
  return { kind, pays: pays as Pays };
}
