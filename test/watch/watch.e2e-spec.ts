import { randomBytes } from 'node:crypto';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { resign, verify, within } from '../evidence/forger';
import { exportLines, linesOf, playEvening } from '../evidence/history';
import { Keyring } from '../../src/platform/keyring/keyring';
import { scratchFolder, useCasino } from '../support';
import { useWatch, verifyEvidence } from './use-watch';

const casino = useCasino();
const watch = useWatch(casino);
let evening, honest, folder;

beforeAll(async () => {
  evening = await playEvening(casino);
  honest = await exportLines(casino);
});
beforeEach(() => {
  folder = scratchFolder();
  Object.assign(watch.server, { asked: [], intercept: undefined });
});

it('follows a live log, and keeps what makes an export from index 0', async () => {
  await watch.runLive(folder, { stepRecords: 25 });
  await evening.bo.playRound();
  const { kind, report, warnings } = await watch.runLive(folder);
  const lines = await exportLines(casino);
  const { counts, wallets, beforeRange } = await verify(lines);
  expect({ kind, warnings }).toEqual({ kind: 'caught_up', warnings: [] });
  expect(report).toMatchObject({ counts, wallets, beforeRange });

  const records = linesOf(gunzipSync(readFileSync(join(folder, 'records.ndjson.gz'))).toString());
  const checkpoints = linesOf(readFileSync(join(folder, 'checkpoints.ndjson'), 'utf8'));
  expect(records).toEqual(lines.slice(0, -1));
  expect(await verify([...records, checkpoints.at(-1)], { checkpoints })).toMatchObject({ verified: true });
});

it('asks for each record once, and keeps nothing more while the log is still', async () => {
  const size = honest.length - 1;
  for (const shown of [10, 10, size]) await watch.runOn(folder, honest, { size: shown });
  expect(watch.server.asked).toEqual([
    [0, 10],
    [10, 10],
    [10, size],
  ]);
  expect(linesOf(readFileSync(join(folder, 'checkpoints.ndjson'), 'utf8'))).toHaveLength(2);
});

it('remembers a fault though the server then tells the truth, until its evidence is moved away', async () => {
  const lines = structuredClone(honest);
  const blamed = within(lines).line('transfer', { kind: 'withdrawal' });
  blamed.record.balanceAfter--;
  await watch.runOn(folder, honest, { size: blamed.index });
  const found = await watch.runOn(folder, resign(lines, casino.app.get(Keyring).signer));
  expect(found).toMatchObject({ remembered: false, fault: { report: { failure: { check: 'ledger' } } } });

  // As after a crash while the export was being copied.
  rmSync(join(folder, 'fault/export.ndjson.gz'));
  rmSync(join(folder, 'state'), { recursive: true });
  expect(await watch.runOn(folder, honest)).toMatchObject({ remembered: true, fault: found.fault });
  expect((await verifyEvidence(folder, found.fault)).failure).toEqual(found.fault.report.failure);

  renameSync(join(folder, 'fault'), join(folder, 'fault-1'));
  expect(await watch.runOn(folder, honest)).toMatchObject({ kind: 'caught_up' });
});

it("refuses a key that may not read the log, another operator's key, and other signing keys", async () => {
  await watch.runLive(folder);
  const neighbour = await casino.neighbour();
  const keys = [{ id: 'sig_other', publicKey: randomBytes(32).toString('hex') }];
  await expect(watch.runLive(folder, { key: 'wrong' })).rejects.toThrow(/answered 401.*PITBOSS_KEY/);
  await expect(watch.runLive(folder, { key: casino.operator.secret })).rejects.toThrow('answered 403');
  await expect(watch.runLive(folder, { key: neighbour.auditor.secret })).rejects.toThrow('its own --state');
  await expect(watch.runLive(folder, { keys })).rejects.toThrow('none of the keys given');
  expect(await watch.runLive(folder)).toMatchObject({ kind: 'caught_up' });
});
