import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sign } from '../../../test/evidence/forger';
import { describeReport } from '../../cli/verify-report';
import { nodeCryptography, signerFrom } from '../../platform/cryptography';
import { readCheckpoint, readKeys, verifyFile } from './file';
import { Signatures } from './signatures';

const kept = (name) => readFileSync(join(__dirname, '../../../test/fixtures/evidence-v1', name), 'utf8');
const verify = (text, trust?) => verifyFile([text], nodeCryptography, trust);
const respell = (text, spell) => text.replace(/\d{4}-[\d-]{5}T[\d:]{8}\.\d{3}Z/g, spell);
const inZone = (time, minutes, zone) =>
  new Date(Date.parse(time) + minutes * 60_000).toJSON().replace('Z', zone);
const withoutZeros = (time) => time.replace(/\.?0*Z/, 'Z');

const TOOLS = {
  'without trailing zeros': withoutZeros,
  'with seven digits': (time) => time.replace('Z', '0000Z'),
  'with microseconds and an offset': (time) => time.replace('T', ' ').replace('Z', '000+00:00'),
  'in the zone of Kathmandu': (time) => inZone(time, 345, '+05:45'),
  'in the zone of Honolulu': (time) => inZone(time, -600, '-1000'),
  'with no zone': (time) => time.slice(0, -1),
  'as .NET dates': (time) => `\\/Date(${Date.parse(time)})\\/`,
};

describe.each(Object.entries(TOOLS))('times written %s', (_, spell) => {
  it.each(['receipt.json', 'export.ndjson'])('do not keep %s from verifying', async (name) => {
    const checkpoints =
      name === 'receipt.json' ? [] : [await readCheckpoint([respell(kept('checkpoint.json'), spell)])];
    const report = await verify(respell(kept(name), spell), {
      keys: await readKeys([kept('keys.json')]),
      checkpoints,
    });
    expect(report.verified).toBe(true);
    if (respell(kept(name), spell) !== kept(name))
      expect(describeReport(report)).toMatch(/A tool had spelled \d/);
  });

  it('hide no other change, and are not blamed for it', async () => {
    const changed = kept('receipt.json').replace('"tableVersion":', '"tableVersion":1');
    const report = await verify(respell(changed, spell));
    expect(report.checks.filter(({ result }) => result === 'failed').map(({ name }) => name)).toEqual([
      'signature',
      'inclusion',
    ]);
    expect(describeReport(report)).toContain('If a program has read and saved this file');
  });
});

it.each([
  ['a millisecond later', (time) => inZone(time, 1 / 60_000, '+00:00')],
  ['a microsecond later', (time) => time.replace('Z', '001Z')],
  ['in another zone, by the same clock', (time) => time.replace('Z', '+01:00')],
  ['in a zone that does not exist', (time) => time.replace('Z', '+99:99')],
])('refuses times that are %s', async (_, spell) => {
  expect((await verify(respell(kept('receipt.json'), spell))).verified).toBe(false);
});

describe('a client seed that looks like a time', () => {
  function reopened(seed, spell) {
    const { record } = JSON.parse(kept('receipt.json')).shoeRetired;
    Object.assign(record, { at: '2026-01-31T18:00:00.000Z', clientSeeds: [seed] });
    const text = JSON.stringify(sign({ record }, signerFrom(Buffer.alloc(32))));
    return new Signatures(nodeCryptography).openRecord(JSON.parse(respell(text, spell))).record;
  }

  it.each(['2026-01-31T18:00:00.380Z', '2026-01-31T18:00:00.38Z', '2026-01-31T19:00:00+01:00'])(
    'is read as it was signed: %s',
    (seed) => expect(reopened(seed, withoutZeros)).toMatchObject({ clientSeeds: [seed] }),
  );
});

it.each([
  ['its record', (record, signed) => (signed.record = `@{currency=${record.currency}}`)],
  ['its events', (record) => (record.events = '   ')],
  ['each event', (record) => (record.events = record.events.map(({ seq }) => `@{seq=${seq}}`))],
  ['its rules', (record) => (record.events[0].rules = '@{decks=6; dealing=machine}')],
  [
    'its rules, read as a hash table',
    (record) => (record.events[0].rules = 'System.Management.Automation.OrderedHashtable'),
  ],
])('gives no verdict on a receipt in which too low a -Depth has flattened %s', async (_, flatten) => {
  const receipt = JSON.parse(kept('receipt.json'));
  flatten(receipt.round.record, receipt.round);
  await expect(verify(JSON.stringify(receipt))).rejects.toThrow(/ConvertTo-Json does without -Depth/);
});
