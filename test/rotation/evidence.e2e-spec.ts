import { randomBytes } from 'node:crypto';
import { describeReport } from '../../src/cli/verify-report';
import { readKeys } from '../../src/core/verify/file';
import { signerFrom } from '../../src/platform/cryptography';
import { KeyRotation } from '../../src/rotation/key-rotation';
import { resign, sign, verify } from '../evidence/forger';
import { exportLines } from '../evidence/history';
import { useCasino } from '../support';
import { handover, NEW_SECRET, rotationsIn, stealKey } from './support';

// Three keys in turn: the first is replaced as a routine, and the second after a leak.
const casino = useCasino();
const eras = [];
let first, second, third, newcomer, routineAt: number, leakAt: number;
const stranger = { id: 'sig_stranger', ...signerFrom(randomBytes(32)) };

const receiptOf = (round) => casino.auditor.read(`/v1/rounds/${round.id}/receipt`);
const failedChecks = ({ checks }) => checks.filter(({ result }) => result === 'failed');

beforeAll(async () => {
  const seat = await casino.sit();
  const rotation = casino.app.get(KeyRotation);
  for (const rotate of [() => null, () => rotation.routine(), () => rotation.afterLeak(NEW_SECRET)]) {
    await rotate();
    const round = await seat.playRound();
    eras.push({
      key: stealKey(casino),
      round,
      keys: await casino.signingKeys(),
      lines: await exportLines(casino),
      receipt: await receiptOf(round),
      // The first round's, as it is given out now.
      firstReceipt: await receiptOf((eras[0] ?? { round }).round),
    });
  }
  [first, second, third] = eras;
  [routineAt, leakAt] = rotationsIn(third.lines).map(({ index }) => index);
  newcomer = await casino.neighbour();
});

/** An export of these records, each signed with the key that `keyAt` gives for its index. */
function forge(lines, keyAt) {
  const named = structuredClone(lines);
  named.forEach((line, index) => ((line.record ?? line.checkpoint).signingKeyId = keyAt(index).id));
  return resign(named, stranger).map((line, index) => sign(line, keyAt(index)));
}

/** The log up to the routine rotation, with `record` in its place, and all after it signed with `next`. */
function withRotation(record, next) {
  const lines = second.lines.with(routineAt, { record });
  return forge(lines, (index) => (index <= routineAt ? first.key : next));
}
const routineRecord = () => second.lines[routineAt].record;

describe('after a routine rotation', () => {
  it('the old keys verify the log, and the report names the fingerprint to confirm', async () => {
    const report = await verify(second.lines, { keys: first.keys, checkpoints: [first.lines.at(-1)] });
    const [{ id, fingerprint }] = second.keys;
    expect(report).toMatchObject({
      failure: null,
      keys: { rotations: [{ logIndex: routineAt, newKeyId: id, fingerprint, confirmed: false }] },
    });
    expect(describeReport(report)).toMatch(new RegExp(`^CONFIRM .* ${id} fingerprint ${fingerprint}`, 'm'));
    expect(describeReport(await verify(second.lines, { keys: second.keys }))).not.toContain('CONFIRM');
  });

  it('receipts verify with either list, saved before or fetched since', async () => {
    for (const { keys } of [first, second]) {
      for (const receipt of [first.receipt, second.firstReceipt, second.receipt]) {
        const report = await verify(receipt, { keys });
        expect([failedChecks(report), report.keys.warning]).toEqual([[], undefined]);
      }
    }
  });

  it('the list says where the old key ends', async () => {
    const { operatorId, at } = routineRecord();
    expect(second.keys).toEqual([
      expect.not.objectContaining({ retired: expect.anything() }),
      { ...first.keys[0], retired: { at, leaked: false, operatorId, logIndex: routineAt } },
    ]);
    expect(await readKeys([JSON.stringify({ data: second.keys })])).toEqual(second.keys);
    const damaged = JSON.stringify({ ...second.keys[1], retired: { at } });
    await expect(readKeys([damaged])).rejects.toThrow(/damaged. It has no leaked/);
  });
});

describe('after a leak', () => {
  it.each([0, 1])('the keys of era %i stop at its record, and ask for the new key', async (era) => {
    const { keys } = eras[era];
    const report = await verify(third.lines, { keys });
    expect(report.failure).toMatchObject({ check: 'rotation', index: leakAt });
    expect(report.failure.detail).toContain(third.keys[0].fingerprint);
    const ofReceipt = await verify(third.firstReceipt, { keys });
    expect(failedChecks(ofReceipt)[0]).toMatchObject({ name: 'rotation', detail: report.failure.detail });
    expect(describeReport(ofReceipt)).not.toContain('If a program');
  });

  it('the new list verifies the log, and so does the first key with the new one', async () => {
    expect(third.keys.map(({ retired }) => retired?.leaked)).toEqual([undefined, true, true]);
    for (const keys of [third.keys, [third.keys[0], ...first.keys], undefined]) {
      const report = await verify(third.lines, { keys, checkpoints: eras.map(({ lines }) => lines.at(-1)) });
      expect([report.failure, report.keys.warning]).toEqual([null, undefined]);
      expect(describeReport(report)).toContain(`from ${second.key.id}, which has LEAKED, to ${third.key.id}`);
    }
  });

  it('any range verifies, with the new key signing for records of the old', async () => {
    const cuts = [0, routineAt, routineAt + 1, leakAt, leakAt + 1, third.lines.length - 1];
    for (const from of cuts) {
      for (const to of cuts.filter((cut) => cut >= from)) {
        const lines = await exportLines(casino, `?from=${from}&to=${to}`);
        const report = await verify(lines, { keys: third.keys });
        expect([from, to, report.failure, report.keys.warning]).toEqual([from, to, null, undefined]);
      }
    }
  });

  it.each([0, 1])('a receipt or an export saved in era %i passes with a warning', async (era) => {
    for (const file of [eras[era].receipt, eras[era].lines]) {
      const report = await verify(file, { keys: third.keys });
      expect(describeReport(report)).toMatch(
        new RegExp(`^VERIFIED.*\nWARNING: .* ${eras[era].key.id}, which has leaked`),
      );
    }
  });

  it('the warning goes with a proof under the new key, and with no other', async () => {
    const { keys } = third;
    expect(await verify(third.firstReceipt, { keys })).toMatchObject({ verified: true });
    expect((await verify(third.firstReceipt, { keys })).keys.warning).toBeUndefined();
    expect((await verify({ ...third.firstReceipt, inclusion: null })).keys.warning).toContain('has leaked');

    const warningWith = async (file, kept) => {
      const [from, to] = [first.lines.length - 1, kept.checkpoint.size];
      const proofs = [await casino.auditor.read(`/v1/audit/consistency?from=${from}&to=${to}`)];
      const report = await verify(file, { keys, checkpoints: [kept], proofs });
      expect(report.verified).toBe(true);
      return report.keys.warning;
    };
    for (const file of [first.receipt, first.lines]) {
      expect(await warningWith(file, third.lines.at(-1))).toBeUndefined();
      expect(await warningWith(file, second.lines.at(-1))).toContain('has leaked');
    }
  });

  it("the server's replay passes the rounds of every key", async () => {
    for (const { round } of eras) {
      const { checks } = await casino.auditor.read(`/v1/rounds/${round.id}/replay`);
      expect(checks.filter(({ result }) => result !== 'passed')).toEqual([]);
      expect(checks.some(({ name }) => name === 'rotation')).toBe(round !== third.round);
    }
  });

  it("a later operator's log has no rotation, and no place for an old key", async () => {
    const [lines, keys] = [await exportLines(newcomer), await newcomer.signingKeys()];
    expect([rotationsIn(lines), (await verify(lines, { keys })).failure]).toEqual([[], null]);
    const { failure } = await verify(
      forge(lines, () => second.key),
      { keys },
    );
    expect(failure).toMatchObject({ check: 'rotation', index: 0 });
    expect(await casino.sql('SELECT DISTINCT least_version FROM operators')).toEqual([{ least_version: 2 }]);
  });
});

describe('a dishonest log', () => {
  async function expectRefused(lines, keyLists, index: number | null, detail: RegExp) {
    for (const keys of keyLists) {
      const { failure } = await verify(lines, { keys });
      expect(failure).toMatchObject({ check: 'rotation', index, detail: expect.stringMatching(detail) });
    }
  }
  const anyKeys = () => [first.keys, second.keys, undefined];
  const honestKeyAt = (index) => (index <= routineAt ? first.key : second.key);

  it('is made here as the server makes an honest one', () => {
    expect(forge(second.lines, honestKeyAt)).toEqual(second.lines);
    expect(handover(routineRecord(), first.key, second.key)).toEqual(routineRecord());
  });

  it('has the old key sign a record after its end', () => {
    const lines = forge(second.lines, (index) => (index === routineAt + 2 ? first.key : honestKeyAt(index)));
    return expectRefused(lines, anyKeys(), routineAt + 2, /after that key's end/);
  });

  it('has the old key sign a checkpoint after its end', () => {
    const last = second.lines.length - 1;
    const lines = forge(second.lines, (index) => (index === last ? first.key : honestKeyAt(index)));
    return expectRefused(lines, anyKeys(), null, /after that key's end/);
  });

  it('leaves the rotation out, and goes on under the old key', () => {
    const lines = forge(second.lines.toSpliced(routineAt, 1), () => first.key);
    return expectRefused(lines, [second.keys, third.keys], routineAt, /after that key's end/);
  });

  it('changes its key with no rotation', async () => {
    const lines = forge(first.lines, (index) => (index < 2 ? first.key : second.key));
    await expectRefused(lines, [second.keys, undefined], 2, /no rotation hands the log/);
    const end = first.lines.length - 1;
    const head = forge(first.lines, (index) => (index < end ? first.key : second.key));
    await expectRefused(head, [second.keys, undefined], null, /no rotation leads to that key/);
  });

  it('moves the rotation', () => {
    const lines = forge(second.lines.toSpliced(routineAt - 1, 1), (index) => honestKeyAt(index + 1));
    return expectRefused(lines, anyKeys(), routineAt - 1, /was moved/);
  });

  it.each([{ leaked: true }, { newKeySignature: '5b'.repeat(64) }, { at: '2020-01-01T00:00:00.000Z' }])(
    'has a rotation that the new key did not sign: %j',
    (changes) => {
      const lines = withRotation({ ...routineRecord(), ...changes }, second.key);
      return expectRefused(lines, anyKeys(), routineAt, /has not signed this rotation/);
    },
  );

  it('has a rotation that the old key did not sign', async () => {
    const lines = withRotation(handover(routineRecord(), first.key, stranger), stranger);
    sign(lines[routineAt], stranger);
    for (const keys of anyKeys())
      expect((await verify(lines, { keys })).failure).toMatchObject({ check: 'signature', index: routineAt });
  });

  it('hands the log back to a key that has ended', () => {
    const back = handover(third.lines[leakAt].record, second.key, first.key, { leaked: false });
    const lines = forge(third.lines.with(leakAt, { record: back }), (index) =>
      index <= leakAt ? honestKeyAt(index) : first.key,
    );
    return expectRefused(lines, anyKeys(), leakAt, /a key that has ended/);
  });

  it("has the thief's own rotation, which only a list from before the leak lets pass, to be confirmed", async () => {
    const lines = withRotation(handover(routineRecord(), first.key, stranger), stranger);
    await expectRefused(lines, [second.keys, third.keys], routineAt, /not the key that followed/);
    expect(describeReport(await verify(lines, { keys: first.keys }))).toMatch(/^CONFIRM .* sig_stranger/m);

    const claimed = withRotation(handover(routineRecord(), first.key, stranger, { leaked: true }), stranger);
    await expectRefused(claimed, [first.keys], routineAt, /Confirm sig_stranger/);
  });

  it("gives the thief's key the id of the real one", () => {
    const twin = { ...stranger, id: second.key.id };
    const lines = withRotation(handover(routineRecord(), first.key, twin), twin);
    return expectRefused(lines, [second.keys], routineAt, /not the key that followed/);
  });

  it('tells in its last line of a rotation that its records lack', () => {
    const lines = second.lines.toSpliced(routineAt, 1);
    const forged = forge(lines, (index) => (index < lines.length - 1 ? first.key : second.key));
    forged.at(-1).rotations = [second.lines[routineAt]];
    return expectRefused(forged, [first.keys, undefined], null, /belongs among the records/);
  });
});

describe('a dishonest receipt', () => {
  const under = (key, signed) => {
    const copy = structuredClone(signed);
    (copy.record ?? copy.checkpoint).signingKeyId = key.id;
    return sign(copy, key);
  };
  const faultsOf = async (receipt, keys) => failedChecks(await verify(receipt, { keys }));

  it.each(['round', 'shoeRetired', 'inclusion'])('has its %s under a key that had ended', async (part) => {
    const receipt = { ...second.receipt, [part]: under(first.key, second.receipt[part]) };
    for (const [file, keys] of [
      [receipt, first.keys],
      [{ ...receipt, rotations: undefined }, second.keys],
    ]) {
      expect(await faultsOf(file, keys)).toMatchObject([
        { name: 'inclusion', detail: expect.stringContaining("after that key's end") },
      ]);
    }
  });

  it("is proved under the key of the thief's own rotation", async () => {
    const record = handover(routineRecord(), first.key, stranger);
    const receipt = {
      ...first.receipt,
      inclusion: under(stranger, first.receipt.inclusion),
      rotations: [sign({ record }, first.key)],
    };
    expect(await faultsOf(receipt, third.keys)).toMatchObject([{ name: 'rotation' }, { name: 'inclusion' }]);
  });

  it.each([[null], [7], [[null]], [[{}]], [['x']]])('has %j for its rotations', async (rotations) => {
    expect(await faultsOf({ ...first.receipt, rotations }, first.keys)).toMatchObject([{ name: 'rotation' }]);
  });
});
