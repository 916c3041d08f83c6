/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads this file as CommonJS */
const usual = require('./jest.config');

const [unit, e2e] = usual.projects;

module.exports = {
  ...usual,
  projects: [
    // The tests that are long by nature. They get the same set-up as the end-to-end files.
    { ...e2e, displayName: 'long', testRegex: '\\.long-spec\\.ts$' },
    // The unit specs again, with all of their random rounds.
    { ...unit, globals: { ALL_RANDOM_ROUNDS: true } },
  ],
};
