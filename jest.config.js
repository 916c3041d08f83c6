const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

module.exports = {
  testEnvironment: 'node',
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testRegex: '\\.(e2e-)?spec\\.ts$',
  transform: { '\\.[jt]s$': ['@swc/jest', swc] },
  // These packages are ESM only, and Jest's own ESM mode fails on them under Node 20.
  transformIgnorePatterns: [
    '/node_modules/(?!(.*/node_modules/)?(@nestjs|@noble|path-to-regexp|content-disposition|cookie)/)',
  ],
  testTimeout: 60_000,
};
