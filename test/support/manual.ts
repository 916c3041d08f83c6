import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../bench/support/instance';

export const readPage = (name: string) => readFileSync(join(PROJECT_ROOT, 'docs', name), 'utf8');
