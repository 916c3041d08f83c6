#!/usr/bin/env node
import './check-node';
import { Command } from 'commander';
import { Problem } from '../platform/problems/problem';
import { StartError } from '../platform/start-error';
import { VERSION } from '../platform/version';
import { registerAccounts } from './accounts';
import { registerMaintenance } from './maintenance';
import { registerMoveToPostgres } from './move-to-postgres';
import { registerOdds } from './odds';
import { registerRotateKeys } from './rotate-keys';
import { registerServe } from './serve';
import { registerSimulate } from './simulate';
import { registerTestShuffle } from './test-shuffle';
import { registerVerify } from './verify';
import { registerWalletCheck } from './wallet-check';
import { registerWatch } from './watch';

// Each command loads what it needs only when it runs, so that `verify` loads no server code.
const program = new Command('pitboss')
  .description('Blackjack as a service. Settings come from the environment; docs/operations.md lists them.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the usage.');

registerServe(program);
registerMaintenance(program);
registerRotateKeys(program);
registerMoveToPostgres(program);
registerAccounts(program);
registerVerify(program);
registerWatch(program);
registerWalletCheck(program);
registerOdds(program);
registerSimulate(program);
registerTestShuffle(program);

program.parseAsync().catch((error: unknown) => {
  const expected = error instanceof StartError || (error instanceof Error && 'code' in error);
  // A problem's own words are meant for an HTTP client.
  if (error instanceof Problem && error.cause instanceof Error)
    console.error(`pitboss: The database failed (${error.cause.message}). Run the command again.`);
  else console.error(expected ? `pitboss: ${error.message}` : error);
  process.exit(1);
});
