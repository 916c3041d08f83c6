import { join } from 'node:path';
import Pool from 'piscina';

const execArgv = ['--require', join(__dirname, 'load-typescript.js')];

// Tests run the service from its sources, so its worker threads must be able to load TypeScript too.
Object.defineProperty(Pool, 'Piscina', {
  value: class extends Pool {
    constructor(options) {
      super({ ...options, execArgv });
    }
  },
});
