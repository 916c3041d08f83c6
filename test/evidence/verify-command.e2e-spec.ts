import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { environmentWith, PROGRAM } from '../../bench/support/instance';
import { openText } from '../../src/cli/open-text';
import { portableCryptography } from '../../src/core/fairness/portable-cryptography';
import { LATEST_VERSION } from '../../src/core/formats/versions';
import { readCheckpoint, readKeys, verifyFile } from '../../src/core/verify/file';
import { nodeCryptography } from '../../src/platform/cryptography';
import { scratchFolder } from '../support';
import { linesOf } from './history';

// Written by format version 1. Every later version must verify them as they are: never make them anew.
const kept = (name) => join(__dirname, '../fixtures/evidence-v1', name);
const [EXPORT, RECEIPT, KEYS, CHECKPOINT] = [
  'export.ndjson',
  'receipt.json',
  'keys.json',
  'checkpoint.json',
].map(kept);
const exported = readFileSync(EXPORT, 'utf8');
const receipt = readFileSync(RECEIPT, 'utf8');
const [key] = JSON.parse(readFileSync(KEYS, 'utf8')).data;

function saved(content) {
  const path = join(scratchFolder(), 'file');
  writeFileSync(path, content);
  return path;
}

const check = (path, crypto = nodeCryptography) => verifyFile(openText(path), crypto);

function pitboss(args, input?, nodeOptions = []) {
  const options = { input, encoding: 'utf8', env: environmentWith({}) } as const;
  return spawnSync(process.execPath, [...nodeOptions, PROGRAM, 'verify', ...args], options);
}

describe('the command', () => {
  it('verifies the kept export against its keys and checkpoint', () => {
    const { status, stdout } = pitboss([EXPORT, '--keys', KEYS, '--checkpoint', CHECKPOINT]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^VERIFIED: \d+ records/);
    expect(stdout).toContain('The log agrees with the checkpoint kept from');
    expect(stdout).toContain('Voids: 2 (admin 1, no_bets 1)');
    expect(stdout).toContain('Early retirements: 2 (rules_changed 1, game_ended 1)');
    expect(stdout).toContain('Pending, live shoes whose seeds are still secret: 2');
    expect(stdout).not.toContain('were trusted');
  });

  it("says that it trusted the file's keys, and prints their fingerprints", () => {
    const { status, stdout } = pitboss([RECEIPT]);
    expect(status).toBe(0);
    expect(stdout).toContain('the keys in the file were trusted');
    expect(stdout).toContain(`${key.id} fingerprint ${key.fingerprint}`);
  });

  it('reads gzip from standard input, and answers in JSON', async () => {
    const { status, stdout } = pitboss(['-', '--json'], gzipSync(exported));
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(await check(EXPORT));
  });

  it('exits with 1 and names the first bad record', () => {
    const { index, record } = linesOf(exported).find((line) => line.record.events);
    const { status, stdout } = pitboss([], exported.replaceAll('"returned":', '"returned":1'));
    expect(status).toBe(1);
    expect(stdout).toContain(
      `NOT VERIFIED: record ${index} (round_finished ${record.roundId}), line ${index + 1}`,
    );
    expect(stdout).toContain('changed after it was signed');
  });

  it('exits with 2, and names the file, for what it cannot read', () => {
    const { status, stdout, stderr } = pitboss([EXPORT, '--keys', CHECKPOINT, '--json']);
    expect(status).toBe(2);
    expect(stderr).toBe(
      `Cannot read ${CHECKPOINT}. This is not a list of signing keys: it is a checkpoint.\n`,
    );
    expect(JSON.parse(stdout)).toEqual({ verified: false, unreadable: stderr.trim() });
    expect(pitboss([EXPORT, '--no-such-option']).status).toBe(2);
  });

  it('loads nothing of the server', () => {
    const listing = saved(`process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))`);
    const { stderr } = pitboss([RECEIPT], undefined, ['--require', listing]);
    expect(stderr).toContain('commander');
    expect(stderr).not.toMatch(/node_modules.(@nestjs|typeorm|pg|fastify|@electric-sql)/);
  });
});

describe.each([
  ['export', EXPORT, exported],
  ['receipt', RECEIPT, receipt],
])('the kept %s verifies the same', (_, path, text) => {
  const pretty = linesOf(text).map((value) => JSON.stringify(value, null, 2));
  const reversed = (_name, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;

  it.each([
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with a byte-order mark', `\ufeff${text}`],
    ['with blank lines', `\n${text.replaceAll('\n', '\n \n')}\n`],
    ['without a last line feed', text.trimEnd()],
    ['pretty-printed', pretty.join('\n')],
    ['as an array', `[${pretty.join(',\n')}]`],
    [
      'with its fields in another order',
      linesOf(text)
        .map((value) => JSON.stringify(value, reversed))
        .join('\n'),
    ],
    ['gzipped', gzipSync(text)],
    ['in UTF-16, as PowerShell saves it', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('%s', async (_form, content) => {
    expect(await check(saved(content))).toEqual({ ...(await check(path)), verified: true });
  });

  it("with a browser's cryptography", async () => {
    expect(await check(path, portableCryptography)).toEqual(await check(path));
    expect((await check(saved(text.replace('"seq":3', '"seq":4')), portableCryptography)).verified).toBe(
      false,
    );
  });
});

it.each([
  ['cut off in a line', exported.slice(0, -50), /cut off: the JSON that starts on line \d+ never ends/],
  ['cut off after a line', exported.replace(/.*\n$/, ''), /cut off: it ends without its checkpoint/],
  ['a cut-off gzip', gzipSync(exported).subarray(0, -200), /gzip file is cut off/],
  ['empty', '', /is empty/],
  ['a zip', 'PK\x03\x04…', /zip archive. Unpack it/],
  ['two receipts', receipt + receipt, /one receipt at a time/],
  [
    'a refusal',
    '{"status":401,"code":"unauthenticated","detail":"Send a key."}',
    /server's error "unauthenticated", "Send a key."/,
  ],
  ['the keys', readFileSync(KEYS), /not an export or a receipt: it is a list of signing keys/],
  ['a checkpoint', readFileSync(CHECKPOINT), /not an export or a receipt: it is a checkpoint/],
  ['other JSON', '{"name":"x"}', /JSON with the fields \["name"\]/],
  [
    'a later receipt',
    JSON.stringify({ ...JSON.parse(receipt), formatVersion: LATEST_VERSION + 1 }),
    /later version of pitboss/,
  ],
])('names the cause when the file is %s', (_, content, cause) =>
  expect(check(saved(content))).rejects.toThrow(cause),
);

it('names a file that is not there, or is a folder', async () => {
  await expect(check(kept('none'))).rejects.toThrow('There is no such file');
  await expect(check(kept(''))).rejects.toThrow('a folder');
});

it('takes a kept checkpoint from an earlier export or a receipt, and keys from a bare list', async () => {
  expect(await readCheckpoint([exported])).toEqual(linesOf(exported).at(-1));
  expect(await readCheckpoint([receipt])).toEqual(JSON.parse(receipt).inclusion);
  expect(await readKeys([JSON.stringify([key])])).toEqual([key]);
});
