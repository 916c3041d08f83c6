// The last step of a build: lists the program's files with their hashes, for the server to check itself against.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MANIFEST, manifestOf } from '../dist/src/platform/program-digest.js';

const root = fileURLToPath(new URL('..', import.meta.url));
writeFileSync(join(root, MANIFEST), await manifestOf(root));
