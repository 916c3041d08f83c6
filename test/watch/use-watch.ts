import { join } from 'node:path';
import { readFileWith } from '../../src/cli/open-text';
import { readCheckpoint, readKeys, verifyFile } from '../../src/core/verify/file';
import { nodeCryptography } from '../../src/platform/cryptography';
import { Keyring } from '../../src/platform/keyring/keyring';
import { follow } from '../../src/watch/follow';
import { ServerLog } from '../../src/watch/server-log';
import { scratchFolder, type App } from '../support';
import { LogServer } from './log-server';

/** What `pitboss verify` says of the evidence that a watch has saved. */
export async function verifyEvidence(folder: string, { hasCheckpoint }) {
  const read = (name, reader) => readFileWith(join(folder, 'fault', name), reader);
  const trust = {
    keys: await read('keys.json', readKeys),
    checkpoints: hasCheckpoint ? [await read('checkpoint.json', readCheckpoint)] : [],
  };
  return read('export.ndjson.gz', (text) => verifyFile(text, nodeCryptography, trust));
}

/** `pitboss watch --once` inside the test's process. Each run starts from what its folder holds. */
export function useWatch(casino: App) {
  const server = new LogServer();
  let keys, realKey;
  beforeAll(async () => {
    await server.start();
    keys = await casino.signingKeys();
    realKey = casino.app.get(Keyring).signer;
  });
  afterAll(() => server.stop());

  async function run(folder: string, { url = server.url, key = 'any', ...options } = {}) {
    const seen = { warnings: [], report: null };
    const ending = await follow(new ServerLog(url, key), {
      folder,
      keys,
      shoeHours: 6,
      everyMs: null,
      onWarning: (warning) => seen.warnings.push(warning),
      onCaughtUp: (report) => (seen.report = report),
      ...options,
    });
    return { ...ending, ...seen };
  }

  /** Shows it a log, or its first `size` records. */
  function runOn(folder: string, lines, { signer = realKey, ...shown } = {}) {
    server.show(lines, signer, shown);
    return run(folder);
  }

  /** Runs at each size in turn, and then on all, until it finds a fault. Its evidence must show the same one. */
  async function failureIn(lines, sizes: number[], shown = {}, folder = scratchFolder()) {
    for (const size of [...sizes, undefined]) {
      const { fault } = await runOn(folder, lines, { ...shown, size });
      if (!fault) continue;
      expect((await verifyEvidence(folder, fault)).failure).toEqual(fault.report.failure);
      return fault.report.failure;
    }
    return null;
  }

  return {
    server,
    run,
    runOn,
    failureIn,
    /** On the casino's own log. */
    runLive: (folder: string, options = {}) =>
      run(folder, { url: casino.url, key: casino.auditor.secret, ...options }),

    /** That it finds what the verifier found, though it was stopped long before that line, and just before it. */
    async expectToFind(lines, { line, check, detail, index, subjectId }, signed = lines) {
      const before = Math.min(line, signed.length) - 1;
      const sizes = [before >> 1, before - 1, before, before + 1];
      const shown = sizes.filter((size) => size > 0 && size < signed.length - 1);
      expect(await failureIn(lines, shown, { signed })).toMatchObject({
        check,
        index,
        subjectId,
        // A last line's fault names the range, which is shorter here.
        ...(index !== null && { detail }),
      });
    },

    /** What it finds when one log has passed, and another takes its place. */
    async afterFork(first, second, signer = realKey) {
      const folder = scratchFolder();
      expect(await failureIn(first, [], {}, folder)).toBeNull();
      return failureIn(second, [], { signer }, folder);
    },
  };
}
