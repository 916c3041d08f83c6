import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['test/**', '**/*.spec.ts', '**/*.long-spec.ts'];
const MONEY_SQL = /(FROM|JOIN|INTO|UPDATE) (wallets|transfers|ledger_entries)/;

export default defineConfig(
  { ignores: ['dist', 'coverage', '.cache', '.pitboss', '.casino', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'no-restricted-imports': [
        'error',
        { name: '@nestjs/common', importNames: ['forwardRef'], message: 'Break the cycle instead.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['examples/*/public/**'], languageOptions: { globals: globals.browser } },
  { files: tests, languageOptions: { globals: globals.jest } },
  {
    files: ['src/**'],
    // Deposits are checked against limits, so what adds up a limit's use cannot import from wallets. It only reads.
    ignores: ['src/wallets/**', 'src/protection/usage.ts', ...tests],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `TemplateElement[value.raw=${MONEY_SQL}], Literal[value=${MONEY_SQL}]`,
          message: 'SQL for wallets, transfers and the ledger belongs in src/wallets.',
        },
      ],
    },
  },
  {
    // The core is pure: its time and its chance are passed in.
    files: ['src/core/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'fetch',
        'performance',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
);
