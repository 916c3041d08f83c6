import { join } from 'node:path';

// Stands in for the package under Jest, whose transform does not reach worker threads: the same pool, whose
// threads can load TypeScript.
const { Piscina: Pool } = jest.requireActual(join(__dirname, '../../node_modules/piscina'));

export class Piscina extends Pool {
  constructor(options) {
    super({ ...options, execArgv: ['--require', join(__dirname, 'load-typescript.js')] });
  }
}
