import crypto from 'node:crypto';
import { join } from 'node:path';
import Pool from 'piscina';
import { Instance } from '../../bench/support/instance';
import { QUICK_START } from './libraries/bundle';

Instance.nodeOptions = QUICK_START;

// Each start of an `App` would derive the same keys again, which is slow on purpose.
const { scryptSync } = crypto;
const derived = new Map<string, Buffer>();
crypto.scryptSync = (...args) => {
  const key = JSON.stringify(args);
  if (!derived.has(key)) derived.set(key, scryptSync(...args));
  return Buffer.from(derived.get(key));
};

// An `App` runs from its sources, so its worker threads must be able to load TypeScript too.
Object.defineProperty(Pool, 'Piscina', {
  value: class extends Pool {
    constructor(options) {
      super({ ...options, execArgv: ['--require', join(__dirname, 'load-typescript.js')] });
    }
  },
});
