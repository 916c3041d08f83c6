import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { sign } from '../evidence/forger';
import { exportLines } from '../evidence/history';
import { scratchFolder, useCasino } from '../support';
import { useWatch, verifyEvidence } from '../watch/use-watch';
import { NEW_SECRET, stealKey } from './support';

const casino = useCasino();
const watch = useWatch(casino);
const rotation = () => casino.app.get(KeyRotation);
const play = async () => (await casino.sit()).playRound();
const size = async () => (await casino.auditor.read('/v1/audit/checkpoint')).checkpoint.size;

it('follows a routine rotation with the old keys, and tells the new fingerprint once', async () => {
  const [folder, keys] = [scratchFolder(), await casino.signingKeys()];
  await watch.runLive(folder, { keys });
  await play();
  const { newKey } = await rotation().routine();
  await play();
  const { kind, warnings } = await watch.runLive(folder, { keys, stepRecords: 3 });
  expect([kind, warnings]).toEqual([
    'caught_up',
    [expect.stringMatching(`Confirm .* ${newKey.id} fingerprint ${newKey.fingerprint}`)],
  ]);

  await play();
  expect(await watch.runLive(folder, { keys })).toMatchObject({ kind: 'caught_up', warnings: [] });
  rmSync(join(folder, 'state'), { recursive: true });
  const { report } = await watch.runLive(folder, { keys });
  expect(report.counts.records).toBe(await size());
});

it('stops after a leak, blames nobody, and goes on with the new keys', async () => {
  const [folder, oldKeys] = [scratchFolder(), await casino.signingKeys()];
  await watch.runLive(folder, { keys: oldKeys });
  await play();
  const secret = (casino.settings.PITBOSS_SECRET = `${NEW_SECRET}-${oldKeys[0].id}`);
  const { newKey } = await rotation().afterLeak(secret);
  await play();
  for (const stepRecords of [2, 4000]) {
    await expect(watch.runLive(folder, { keys: oldKeys, stepRecords })).rejects.toThrow(
      `Confirm ${newKey.id}, fingerprint ${newKey.fingerprint}`,
    );
  }

  const { report, warnings } = await watch.runLive(folder, { keys: await casino.signingKeys() });
  expect(report.counts.records).toBe(await size());
  expect(warnings).toEqual([expect.stringContaining(`has leaked, and was replaced by ${newKey.id}`)]);
  await expect(watch.runLive(folder, { keys: oldKeys })).rejects.toThrow('none of the keys given');
  expect(existsSync(join(folder, 'fault'))).toBe(false);
});

describe('at a dishonest server', () => {
  const casino = useCasino();
  const watch = useWatch(casino);
  let oldKey, newKey, before, after;
  beforeAll(async () => {
    oldKey = stealKey(casino);
    before = await exportLines(casino);
    await casino.app.get(KeyRotation).routine();
    newKey = stealKey(casino);
    await (await casino.sit()).playRound();
    after = await exportLines(casino);
  });

  /** What it finds when the honest log has passed up to its last record, and that one is then changed. */
  async function failureAfter(change, shown: number) {
    const folder = scratchFolder();
    expect(await watch.runOn(folder, after, { signer: newKey, size: shown })).toMatchObject({
      kind: 'caught_up',
    });
    const lines = structuredClone(after);
    change(lines.at(-2));
    const { fault } = await watch.runOn(folder, lines, { signer: newKey });
    expect((await verifyEvidence(folder, fault)).failure).toEqual(fault.report.failure);
    return fault.report.failure;
  }

  it('remembers where the old key ended', async () => {
    const byOldKey = (line) =>
      sign(Object.assign(line, { record: { ...line.record, signingKeyId: oldKey.id } }), oldKey);
    expect(await failureAfter(byOldKey, after.length - 2)).toMatchObject({
      check: 'rotation',
      index: after.length - 2,
    });
  });

  it('shows a fork under a key that only the rotation has told it of', async () => {
    const redate = (line) =>
      sign(Object.assign(line, { record: { ...line.record, at: '2030-01-01T00:00:00.000Z' } }), newKey);
    expect(await failureAfter(redate, after.length - 1)).toMatchObject({
      check: 'checkpoint',
      detail: expect.stringContaining('History was rewritten'),
    });
  });

  it('warns of a log that is still signed with a leaked key', async () => {
    const keys = (await casino.signingKeys()).map((key) => ({
      ...key,
      retired: key.retired && { ...key.retired, leaked: true },
    }));
    watch.server.show(before, oldKey, {});
    const { warnings } = await watch.run(scratchFolder(), { keys });
    expect(warnings).toEqual([expect.stringContaining(`still signs with ${oldKey.id}`)]);
  });
});
