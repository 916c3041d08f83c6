import { join } from 'node:path';
import Pool from 'piscina';
import { Instance } from '../../bench/support/instance';
import { QUICK_START } from './libraries/bundle';

Instance.nodeOptions = QUICK_START;

// An `App` runs from its sources, so its worker threads must be able to load TypeScript too.
Object.defineProperty(Pool, 'Piscina', {
  value: class extends Pool {
    constructor(options) {
      super({ ...options, execArgv: ['--require', join(__dirname, 'load-typescript.js')] });
    }
  },
});
