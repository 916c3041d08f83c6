/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads this file as CommonJS */
const usual = require('./jest.config');

const e2e = usual.projects.find(({ displayName }) => displayName === 'e2e');

/** The tests that are long by nature. They get the same set-up as the end-to-end files. */
module.exports = { ...usual, projects: [{ ...e2e, displayName: 'long', testRegex: '\\.long-spec\\.ts$' }] };
