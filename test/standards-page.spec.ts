import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const pathOf = (path: string) => join(__dirname, '..', path);
const rows = readFileSync(pathOf('docs/standards.md'), 'utf8')
  .match(/^\|.*\|$/gm)
  .map((row) => row.split(/\s*\|\s*/).slice(1, -1));
const clauses = rows.filter(([clause]) => /^\d/.test(clause));
const stateOf = (row: string[]) => row.at(-3);
const testsOf = (row: string[]) => [...row.at(-1).matchAll(/`(\S+)`: "(.+?)"/g)];

function exists(file: string, title: string) {
  return ['spec', 'e2e-spec', 'long-spec']
    .map((kind) => pathOf(`${file.startsWith('src/') ? '' : 'test/'}${file}.${kind}.ts`))
    .some((path) => existsSync(path) && readFileSync(path, 'utf8').includes(title));
}

describe('the page of standards', () => {
  it('counts its own rows', () => {
    const counts = rows.filter(([, count]) => /^\d+$/.test(count));
    expect(counts.map(([state]) => [state, clauses.filter((row) => stateOf(row) === state).length])).toEqual(
      counts.map(([state, count]) => [state, Number(count)]),
    );
    expect(counts.reduce((sum, [, count]) => sum + Number(count), 0)).toBe(clauses.length);
  });

  it('names a test for each clause that it calls met', () => {
    expect(clauses.filter((row) => stateOf(row) === 'met' && testsOf(row).length === 0)).toEqual([]);
  });

  it('names only tests that exist', () => {
    const missing = clauses.flatMap(testsOf).filter(([, file, title]) => !exists(file, title));
    expect(missing.map(([named]) => named)).toEqual([]);
  });
});
