import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import lock from '../../package-lock.json';
import { Instance } from '../support';
import { RELEASES } from './support/releases';
import { unpackFolder } from './support/stored';

function hashesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && createHash('sha1').update(readFileSync(path)).digest('hex')];
  });
}

// The lock file is not published, so a range would give those who install the package another engine.
it('pins PGlite to one version', () => {
  const { version } = lock.packages['node_modules/@electric-sql/pglite'];
  expect(manifest.dependencies['@electric-sql/pglite']).toBe(version);
});

describe('a folder that this PGlite cannot read stops the start, and is left untouched', () => {
  let settings;
  beforeAll(() => void (settings = unpackFolder(RELEASES[0], new Date())));

  const otherCatalog = (path: string) => {
    const control = readFileSync(path);
    control.writeUInt32LE(202701011, 12);
    writeFileSync(path, control);
  };

  it.each([
    [
      'another PostgreSQL',
      'PG_VERSION',
      (path) => writeFileSync(path, '20\n'),
      /PostgreSQL 20 .* reads PostgreSQL 19/,
    ],
    [
      'another catalog',
      'global/pg_control',
      otherCatalog,
      /catalog 202701011.* Run the Pitboss that wrote it/,
    ],
    ['no version', 'PG_VERSION', rmSync, /damaged: PG_VERSION/],
    ['an empty control file', 'global/pg_control', truncateSync, /damaged: .*pg_control/],
  ])('%s', async (_name, file, change, cause) => {
    const path = join(settings.PITBOSS_DATA_DIR, 'database', file);
    const original = readFileSync(path);
    change(path);
    const before = hashesIn(settings.PITBOSS_DATA_DIR);

    const { code, stderr } = await Instance.run(['migrate'], settings);
    const after = hashesIn(settings.PITBOSS_DATA_DIR);
    writeFileSync(path, original);
    expect([code, ...stderr.trim().split('\n')]).toEqual([1, expect.stringMatching(cause)]);
    expect(stderr).toContain(settings.PITBOSS_DATA_DIR);
    expect(after).toEqual(before);
  });
});
