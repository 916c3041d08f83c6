import type { Command } from 'commander';
import { readCheckpoint, readKeys, readProof, verifyFile, type Report } from '../core/verify/file';
import { counted, Unreadable } from '../core/verify/findings';
import type { RecordCounts } from '../core/verify/history';
import { nodeCryptography } from '../platform/cryptography';
import { readFileWith } from './open-text';
import { describeReport } from './verify-report';

interface Options {
  keys?: string;
  checkpoint?: string[];
  consistency?: string[];
  json?: boolean;
}

const EXIT = { verified: 0, notVerified: 1, unreadable: 2 };

export function registerVerify(program: Command): void {
  const collect = (path: string, before: string[] = []) => [...before, path];
  program
    .command('verify')
    .description('check an export or a receipt, with no database and no network')
    .argument('[file]', 'an export or a receipt, gzipped or not; - or nothing for standard input')
    .option('--keys <file>', 'the saved answer of /v1/audit/signing-keys')
    .option(
      '--checkpoint <file>',
      'a checkpoint, export or receipt kept from before; may be repeated',
      collect,
    )
    .option('--consistency <file>', 'the proof for a checkpoint that lies outside the file', collect)
    .option('--json', 'print the report as JSON')
    .addHelpText('after', '\nExits with 0 if verified, 1 if not, and 2 if a file cannot be read.')
    // Status 1 would tell a script that the evidence is bad.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.unreadable))
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if (file === undefined && process.stdin.isTTY) command.error('Name the export or receipt to verify.');
      process.exitCode = await run(file ?? '-', options);
    });
}

async function run(file: string, options: Options): Promise<number> {
  try {
    const report = await verify(file, options);
    console.log(options.json ? JSON.stringify(report, null, 2) : describeReport(report));
    return report.verified ? EXIT.verified : EXIT.notVerified;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (options.json) console.log(JSON.stringify({ verified: false, unreadable: error.message }, null, 2));
    console.error(error.message);
    return EXIT.unreadable;
  }
}

async function verify(file: string, { keys, checkpoint = [], consistency = [] }: Options): Promise<Report> {
  const trust = {
    keys: keys === undefined ? undefined : await readFileWith(keys, readKeys),
    checkpoints: await Promise.all(checkpoint.map((path) => readFileWith(path, readCheckpoint))),
    proofs: await Promise.all(consistency.map((path) => readFileWith(path, readProof))),
  };
  const progress = new Progress();
  try {
    return await readFileWith(file, (text) =>
      verifyFile(text, nodeCryptography, trust, (counts) => progress.show(counts)),
    );
  } finally {
    progress.clear();
  }
}

/** On standard error: one line that a terminal redraws, or now and then a new one for a log. */
class Progress {
  private readonly everyMs = process.stderr.isTTY ? 200 : 5000;
  private shownAt = Date.now();

  show({ records, rounds }: RecordCounts): void {
    if (records % 256 !== 0 || Date.now() - this.shownAt < this.everyMs) return;
    this.shownAt = Date.now();
    const line = `Checked ${counted(records, 'record')}, ${counted(rounds, 'round')}…`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}` : `${line}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
