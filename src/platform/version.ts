import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The folder that holds package.json, whether this runs from the source or from the build. */
export const PACKAGE_ROOT = ((): string => {
  const above = dirname(dirname(__dirname));
  return existsSync(join(above, 'package.json')) ? above : dirname(above);
})();

export const VERSION = (
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { version: string }
).version;
