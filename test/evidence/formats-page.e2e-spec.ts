import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EVENTS } from '../../src/core/engine/events';
import { SIDE_BETS } from '../../src/core/engine/side-bets/registry';
import { RECORDS } from '../../src/core/fairness/records';
import { describeWith, programPath } from '../support';

const read = (path) => readFileSync(join(__dirname, '../..', path), 'utf8');
const page = read('docs/formats.md');
const section = (title) => page.split(/^## /m).find((text) => text.startsWith(title));
const rowOf = (text, type) => text.split('\n').find((line) => line.startsWith(`| \`${type}\``));
const missingFrom = (text, words) => words.filter((word) => !text.includes(`\`${word}\``));
const valuesOf = (fields) => Object.values(fields).flatMap(({ schema }) => schema.enum ?? []);

it.each(Object.entries(EVENTS))('gives every field and value of the event %s', (type, { fields }) => {
  const row = rowOf(section("A round's events"), type);
  const { line, ...others } = fields;
  expect(missingFrom(row, [...Object.keys(fields), ...valuesOf(others)])).toEqual([]);
});

it.each(Object.entries(SIDE_BETS))(
  'leaves the lines of %s to the rules, which give their defaults',
  (_, { lines }) => {
    const rules = read('docs/rules.md');
    for (const [line, { pays }] of Object.entries(lines))
      expect(rules).toMatch(new RegExp(`\`${line}\`.* ${pays} \\|`));
  },
);

it.each(Object.entries(RECORDS))('gives every field and value of the record %s', (type, { fields }) => {
  const { gameId, gameSeq, tableId, ...own } = fields;
  const row = rowOf(section('Records'), type);
  expect(missingFrom(row, Object.keys(gameId && gameSeq && tableId ? own : fields))).toEqual([]);
  expect(missingFrom(page + read('docs/rules.md'), valuesOf(fields))).toEqual([]);
});

describeWith('Python', programPath('python3'))("the page's Python", () => {
  const program = `${/```python\n([^]*?)```/.exec(page)[1]}
import itertools, json, sys
for v in json.load(sys.stdin)["vectors"]:
    more = [v[name] for name in ("burn", "stack", "firstCard") if name in v]
    cards = shoe(bytes.fromhex(v["serverSeed"]), v["clientSeeds"], v["cut"], v["decks"], *more)
    print(*itertools.islice(cards, len(v["cards"].split())))`;

  it.each(['shuffle-vectors.json', 'shoe-vectors.json'])('deals the cards of %s', (name) => {
    const input = read(`test/fixtures/${name}`);
    const dealt = execFileSync('python3', ['-c', program], { input, encoding: 'utf8' });
    expect(dealt.trim().split('\n')).toEqual(JSON.parse(input).vectors.map(({ cards }) => cards));
  });
});
