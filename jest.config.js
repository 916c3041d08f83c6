/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads this file as CommonJS */
const { availableParallelism } = require('node:os');

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

const roots = ['<rootDir>/src', '<rootDir>/test', '<rootDir>/bench', '<rootDir>/web'];

const unit = {
  displayName: 'unit',
  roots,
  testRegex: '\\.spec\\.ts$',
  transform: { '\\.[jt]s$': ['@swc/jest', swc] },
  // These packages are ESM only, and Jest's own ESM mode fails on them under Node 20.
  transformIgnorePatterns: [
    '/node_modules/(?!(.*/node_modules/)?(@nestjs|@noble|path-to-regexp|content-disposition|cookie)/)',
  ],
  moduleNameMapper: { '^pitboss/client$': '<rootDir>/src/client' },
  // Each use of a global is slow in Jest's sandbox. As local names, these make the analyser several times faster.
  sandboxInjectedGlobals: [
    ...['Array', 'Boolean', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
    ...['DataView', 'Float64Array', 'Int32Array', 'Uint8Array', 'Uint16Array'],
  ],
};

const e2e = {
  displayName: 'e2e',
  roots,
  testRegex: '\\.e2e-spec\\.ts$',
  transform: { '\\.ts$': ['@swc/jest', swc] },
  testRunner: '<rootDir>/test/support/plain-node-runner.js',
  setupFilesAfterEnv: ['<rootDir>/test/support/worker-setup.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
};

module.exports = {
  // Two projects, so that a run of unit specs alone starts no database.
  projects: [unit, e2e],
  reporters: ['default', '<rootDir>/test/support/left-out-reporter.mjs'],
  // One more than the cores, since tests often wait. More than six could use up the server's connections.
  maxWorkers: Math.min(availableParallelism() + 1, 6),
  testTimeout: 120_000,
};
