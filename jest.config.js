const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

const common = {
  testEnvironment: 'node',
  transform: { '\\.[jt]s$': ['@swc/jest', swc] },
  // These packages are ESM only, and Jest's own ESM mode fails on them under Node 20.
  transformIgnorePatterns: [
    '/node_modules/(?!(.*/node_modules/)?(@nestjs|@noble|path-to-regexp|content-disposition|cookie)/)',
  ],
  moduleNameMapper: {
    '^piscina$': '<rootDir>/test/support/piscina.ts',
    '^pitboss/client$': '<rootDir>/src/client',
  },
  roots: ['<rootDir>/src', '<rootDir>/test', '<rootDir>/bench', '<rootDir>/web'],
};

module.exports = {
  // Two projects, so that a run of unit specs alone starts no database.
  projects: [
    { ...common, displayName: 'unit', testRegex: '\\.spec\\.ts$' },
    {
      ...common,
      displayName: 'e2e',
      testRegex: '\\.e2e-spec\\.ts$',
      globalSetup: '<rootDir>/test/support/global-setup.ts',
      globalTeardown: '<rootDir>/test/support/global-teardown.ts',
    },
  ],
  reporters: ['default', '<rootDir>/test/support/left-out-reporter.mjs'],
  testTimeout: 120_000,
};
