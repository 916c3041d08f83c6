import { InvalidArgumentError, type Command } from 'commander';
import { readKeys } from '../core/verify/file';
import { Unreadable } from '../core/verify/findings';
import { CannotWatch } from '../watch/errors';
import { wholeNumber } from './numbers';
import { readFileWith } from './open-text';
import { stopSignal } from './stop-signal';

interface Options {
  url: string;
  keys: string;
  state: string;
  once?: boolean;
  every: number;
  shoeHours: number;
}

const EXIT = { noFault: 0, fault: 1, notChecked: 2 };

export function registerWatch(program: Command): void {
  program
    .command('watch')
    .description("follow a live server's log, and check each new record once; the API key is PITBOSS_KEY")
    .requiredOption('--url <url>', "the server's address", serverUrl)
    .requiredOption('--keys <file>', 'the saved answer of /v1/audit/signing-keys')
    .requiredOption(
      '--state <folder>',
      'where to keep the records, checkpoints and evidence; one for each log',
    )
    .option('--once', 'end when all that the log holds now is checked')
    .option('--every <seconds>', 'how often to ask for new records', wholeNumber(1, 86_400), 5)
    .option('--shoe-hours <hours>', 'warn of a shoe that is live for longer', wholeNumber(1, 8760), 6)
    .addHelpText(
      'after',
      '\nExits with 1 at the first fault or fork, and with 2 if it cannot go on. With --once, it exits with 0 when it has caught up, and with 2 if it cannot reach the server.',
    )
    // Status 1 would tell a script that the house has cheated.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.notChecked))
    .action(async (options: Options) => {
      process.on('uncaughtException', (error) => process.exit(giveUp(error)));
      process.exitCode = await run(options).catch(giveUp);
    });
}

function giveUp(error: unknown): number {
  const expected =
    error instanceof CannotWatch ||
    error instanceof Unreadable ||
    (error instanceof Error && 'code' in error);
  console.error(expected ? `pitboss: ${error.message}` : error);
  return EXIT.notChecked;
}

async function run({ url, keys, state, once, every, shoeHours }: Options): Promise<number> {
  const { follow } = await import('../watch/follow.js');
  const { ServerLog } = await import('../watch/server-log.js');
  const { WatchDisplay } = await import('./watch-display.js');
  const stop = stopSignal();
  const display = new WatchDisplay(state);
  const ending = await follow(new ServerLog(url, apiKey(), stop), {
    folder: state,
    keys: await readFileWith(keys, readKeys),
    keysFile: keys,
    shoeHours,
    everyMs: once ? null : 1000 * every,
    stop,
    onProgress: (checked, size) => display.progress(checked, size),
    onWarning: (warning) => display.warning(warning),
    onCaughtUp: (report) => display.caughtUp(report),
    onOutage: (why, pauseMs) => display.outage(why, pauseMs),
  }).finally(() => display.clear());
  if (ending.kind === 'fault') {
    display.fault(ending);
    return EXIT.fault;
  }
  if (ending.kind === 'stopped' && once) throw new CannotWatch('Stopped before it had caught up.');
  if (ending.kind === 'stopped') display.stopped();
  return EXIT.noFault;
}

function apiKey(): string {
  const key = process.env.PITBOSS_KEY?.trim();
  if (!key) throw new CannotWatch("Set PITBOSS_KEY to an auditor's API key.");
  if (!/^[\x21-\x7e]+$/.test(key)) throw new CannotWatch('PITBOSS_KEY has a character that no API key has.');
  return key;
}

function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url.href;
  throw new InvalidArgumentError(
    'Give an address such as https://pitboss.example, with no query or password.',
  );
}
