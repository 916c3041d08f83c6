import { randomUUID } from 'node:crypto';
import { Option, type Command } from 'commander';
import type { WalletReport } from '../funding/check/check-wallet';
import { TIMEOUT_MS } from '../funding/wallet-protocol';
import { newId } from '../platform/ids';
import { CallFailure } from '../platform/outbound/failures';
import { StartError } from '../platform/start-error';
import { wholeNumber } from './numbers';
import { stopSignal } from './stop-signal';
import { describeWalletReport } from './wallet-report';
import { readWalletSecret } from './wallet-secret';

interface Options {
  player: string;
  token: string;
  currency: string;
  secret?: string;
  secretFile?: string;
  expiredToken?: string;
  playerId?: string;
  table?: string;
  amount: number;
  timeoutMs: number;
  json?: boolean;
}

const EXIT = { passed: 0, failed: 1, notChecked: 2, balanceChanged: 3 };
const LARGEST_AMOUNT = 1e9;

export function registerWalletCheck(program: Command): void {
  const token = new Option('--token <token>', "the player's walletToken").env('PITBOSS_WALLET_TOKEN');
  program
    .command('wallet')
    .description("work with an operator's own wallet")
    .command('check')
    .description("try a wallet with a test player's money, with no database")
    .argument('<url>', 'as for PUT /v1/operator/wallet')
    .requiredOption('--player <externalId>', 'a test player, whom nobody else uses meanwhile')
    .addOption(token.makeOptionMandatory())
    .requiredOption('--currency <code>', "the player's currency", (code) => code.trim().toUpperCase())
    .addOption(new Option('--secret <secret>', 'signs the calls').env('PITBOSS_WALLET_SECRET'))
    .option('--secret-file <file>', 'a file that holds the secret; - for standard input')
    .option('--expired-token <token>', "one of the player's that has expired (default: a made-up one)")
    .option('--player-id <id>', 'sent as playerId (default: a made-up one)')
    .option('--table <id>', 'sent as tableId (default: a made-up one)')
    .option('--amount <number>', 'each test bet, in the smallest unit', wholeNumber(1, LARGEST_AMOUNT), 100)
    .option('--timeout-ms <number>', 'for each call', wholeNumber(1, TIMEOUT_MS.longest), TIMEOUT_MS.usual)
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      '\nExits with 0 if the wallet passes, 1 if it has a fault, 2 if it could not be checked, and 3 if the balance could not be put back.',
    )
    // Status 1 would tell a script that the wallet has a fault.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.notChecked))
    .action(async (url: string, options: Options) => {
      process.exitCode = await run(url, options);
    });
}

async function run(url: string, options: Options): Promise<number> {
  try {
    const report = await check(url, options);
    console.log(options.json ? JSON.stringify(report, null, 2) : describeWalletReport(report));
    if (report.balanceAfter !== report.balanceBefore) return EXIT.balanceChanged;
    if (report.checks.some(({ result }) => result === 'failed')) return EXIT.failed;
    return report.passed ? EXIT.passed : EXIT.notChecked;
  } catch (error) {
    if (!(error instanceof StartError || error instanceof CallFailure)) throw error;
    if (options.json) console.log(JSON.stringify({ passed: false, notChecked: error.message }, null, 2));
    console.error(`pitboss: ${error.message}`);
    return EXIT.notChecked;
  }
}

async function check(url: string, options: Options): Promise<WalletReport> {
  const { checkWallet } = await import('../funding/check/check-wallet.js');
  const { StandardProtocol } = await import('../funding/standard-protocol.js');
  const { Outbound } = await import('../platform/outbound/outbound.js');
  const secrets = [await readWalletSecret(options)];
  await checkUrl(url);
  // The one who runs the command chose the address, and a new wallet is often on their own machine.
  const outbound = new Outbound({ allowPrivate: true });
  return checkWallet(new StandardProtocol(outbound), {
    endpoint: { url, secrets, timeoutMs: options.timeoutMs },
    account: {
      playerId: options.playerId ?? newId('ply'),
      externalId: options.player,
      sessionId: newId('ses'),
      walletToken: options.token,
      tableId: options.table ?? newId('tbl'),
      currency: options.currency,
    },
    amount: options.amount,
    expiredToken: options.expiredToken ?? `expired-${randomUUID()}`,
    // Ctrl-C lets the present check put its money back.
    signal: stopSignal(),
  }).finally(() => outbound.close());
}

/** Refuses a URL that nobody could call, and warns of one that a server on PostgreSQL would not. */
async function checkUrl(url: string): Promise<void> {
  const { AddressGuard } = await import('../platform/outbound/address-guard.js');
  const { systemResolver } = await import('../platform/outbound/resolver.js');
  const resolver = systemResolver({ localNames: true });
  new AddressGuard(true, resolver).parse(url);
  await new AddressGuard(false, resolver)
    .check(url)
    .catch(({ message }: Error) => console.error(`pitboss: warning: Before you go live: ${message}`));
}
