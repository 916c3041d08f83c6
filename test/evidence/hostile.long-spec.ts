import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Unreadable } from '../../src/core/verify/findings';
import { signerFrom } from '../../src/platform/cryptography';
import { resign, verify } from './forger';
import { linesOf } from './history';

const kept = (name) => readFileSync(join(__dirname, '../fixtures/evidence-v1', name), 'utf8');
const signer = signerFrom(randomBytes(32));
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, 0, -1, 1.5, 2 ** 53 - 1, 1e300, '', '__proto__', [], {}, [null], {
    toString: 1,
  }),
);

/** Every place in a value, as its holder and its name there. */
function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((name) => [[value, name], ...placesIn(value[name])]);
}

/** Anything but a report or `Unreadable` is a crash. */
async function verdictOn(value) {
  try {
    return (await verify(value)).verified;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

function forDamage(numRuns, check) {
  return fc.assert(fc.asyncProperty(fc.noBias(fc.nat()), fc.noBias(fc.nat()), junk, check), {
    seed: 21,
    numRuns,
    endOnFailure: true,
  });
}

it('refuses a receipt with any one value changed, and never crashes on it', () =>
  forDamage(600, async (where, _, value) => {
    const receipt = JSON.parse(kept('receipt.json'));
    const places = placesIn(receipt);
    const [holder, name] = places[where % places.length];
    // A receipt that is not yet logged is a good one.
    fc.pre(JSON.stringify(holder[name]) !== JSON.stringify(value) && name !== 'inclusion');
    holder[name] = value;
    expect(await verdictOn(receipt)).toBe(false);
  }));

it('never crashes on an export with any one value changed and correctly signed', () =>
  forDamage(200, async (line, where, value) => {
    const lines = linesOf(kept('export.ndjson'));
    const places = placesIn(lines[line % (lines.length - 1)].record);
    const [holder, name] = places[where % places.length];
    holder[name] = value;
    expect(typeof (await verdictOn(resign(lines, signer)))).toBe('boolean');
  }));

it('takes only null for a receipt that is not yet logged', async () => {
  const verdicts = [];
  for (const inclusion of [null, undefined, false, 0, ''])
    verdicts.push(await verdictOn({ ...JSON.parse(kept('receipt.json')), inclusion }));
  expect(verdicts).toEqual([true, false, false, false, false]);
});
