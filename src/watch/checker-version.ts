import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

/** A digest of the code that makes the saved state. No number must be raised by hand when that state changes its shape. */
export const CHECKER_VERSION = ((): string => {
  const hash = createHash('sha256');
  for (const folder of [join(__dirname, '..', 'core', 'verify'), __dirname]) {
    const names = readdirSync(folder).filter((name) => extname(name) === extname(__filename));
    for (const name of names.sort()) hash.update(readFileSync(join(folder, name)));
  }
  return hash.digest('hex');
})();
