import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Keyring } from '../../src/platform/keyring/keyring';
import { CannotWatch } from '../../src/watch/errors';
import { levelAt } from '../../src/watch/level';
import { SavedStore } from '../../src/watch/saved-store';
import { Watcher } from '../../src/watch/watcher';
import { resign, verify, within } from '../evidence/forger';
import { exportLines, playEvening } from '../evidence/history';
import { scratchFolder, useCasino } from '../support';
import { useWatch } from './use-watch';

const casino = useCasino();
const watch = useWatch(casino);
let honest, counts, keys, withdrawal, early, halfway, folder;

const file = (name) => join(folder, name);
function copyOf(original) {
  const copy = scratchFolder();
  cpSync(original, copy, { recursive: true });
  return copy;
}

beforeAll(async () => {
  await playEvening(casino);
  honest = await exportLines(casino);
  keys = await casino.signingKeys();
  ({ counts } = await verify(honest));
  // The next record is a transfer, which only the saved wallet can explain.
  withdrawal = within(honest).line('transfer', { kind: 'withdrawal' }).index;
  early = scratchFolder();
  await watch.runOn(early, honest, { size: 12 });
  halfway = copyOf(early);
  await watch.runOn(halfway, honest, { size: withdrawal });
});
beforeEach(() => {
  folder = copyOf(halfway);
  watch.server.asked = [];
});

async function expectToGoOn(from = withdrawal) {
  watch.server.asked = [];
  expect((await watch.runOn(folder, honest)).report).toMatchObject({ verified: true, counts });
  expect(watch.server.asked).toEqual([[from, honest.length - 1]]);
}

async function expectRefusal(message) {
  const error = await watch.runOn(folder, honest).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CannotWatch);
  expect(error.message).toMatch(message);
  expect(existsSync(file('fault'))).toBe(false);
}

async function inState(of, change) {
  const level = levelAt(join(of, 'state'));
  await level.open();
  const entries = [];
  for await (const entry of level.iterator({ gt: '', lt: '~' })) entries.push(entry);
  await change?.(level, entries);
  await level.close();
  return new Map(entries);
}

function flip(path, at) {
  const bytes = readFileSync(path);
  bytes[at] ^= 1;
  writeFileSync(path, bytes);
}

describe('after a crash', () => {
  it('drops a step that was half written', async () => {
    appendFileSync(file('records.ndjson.gz'), 'half a step');
    appendFileSync(file('checkpoints.ndjson'), '{"checkpoint":{');
    await expectToGoOn();
    rmSync(file('state'), { recursive: true });
    await expectToGoOn(honest.length - 1);
  });

  it('brings an older state up to date from its own records', async () => {
    rmSync(file('state'), { recursive: true });
    cpSync(join(early, 'state'), file('state'), { recursive: true });
    await expectToGoOn();
  });
});

it("makes the state anew after another version's", async () => {
  const other = await SavedStore.open(file('state'), 'another version');
  other.value('counts', { shapeOfThatVersion: true });
  await other.save();
  await other.close();
  await expectToGoOn();
});

it('has no more to read at its start after more players have come and gone', async () => {
  const table = await casino.table();
  async function entriesAfter(visitors) {
    for (let visitor = 0; visitor < visitors; visitor++) {
      const seat = await casino.sit(table);
      await seat.playRound();
      await seat.leave();
    }
    await watch.runLive(folder);
    const names = [...(await inState(folder)).keys()];
    return { all: names.length, live: names.filter((name) => name.startsWith('live:')) };
  }
  const [few, many] = [await entriesAfter(1), await entriesAfter(5)];
  expect(many.all).toBeGreaterThan(few.all + 5);
  expect(many.live).toEqual(few.live);
});

describe('a damaged folder never accuses the house', () => {
  it.each([
    ['lost', (key) => ({ type: 'del', key })],
    ['changed', (key, value) => ({ type: 'put', key, value: Buffer.concat([value, Buffer.of(0)]) })],
    ['old', (key, _, old) => old && { type: 'put', key, value: old }],
  ])('whichever entry of its state is %s', async (_, damage) => {
    const [entries, old] = [await inState(folder), await inState(copyOf(early))];
    const refused = [];
    for (const [key, value] of entries) {
      const write = damage(key, value, old.get(key));
      if (!write) continue;
      folder = copyOf(halfway);
      await inState(folder, (level) => level.batch([write]));
      const outcome = await watch.runOn(folder, honest).catch((error) => error);
      // An entry that no later record needs may go unnoticed.
      if (outcome.kind) expect([key, outcome.report?.counts]).toEqual([key, counts]);
      else expect(outcome.message).toMatch(/state is damaged: .* Delete it/);
      if (!outcome.kind) refused.push(key);
    }
    expect(refused).toContainEqual(expect.stringMatching(/^past:wallets:/));
    expect(refused).toContain('live:value:tree');
  });

  it('whichever file of its state has a wrong bit, and goes on once that state is deleted', async () => {
    let refusals = 0;
    for (const name of readdirSync(join(halfway, 'state'))) {
      const { size } = statSync(join(halfway, 'state', name));
      for (const share of size > 0 ? [0, 0.2, 0.4, 0.6, 0.8, 0.999] : []) {
        folder = copyOf(halfway);
        flip(file(`state/${name}`), Math.floor(share * size));
        const outcome = await watch.runOn(folder, honest).catch((error) => error);
        if (outcome.kind) expect(outcome.report?.counts).toEqual(counts);
        if (outcome.kind) continue;
        refusals++;
        expect(outcome.message).toMatch(/state is damaged/);
        rmSync(file('state'), { recursive: true });
        await expectToGoOn();
      }
    }
    expect(refusals).toBeGreaterThan(0);
  });

  it.each(['records.ndjson.gz', 'checkpoints.ndjson'])('when %s is cut off or missing', async (name) => {
    truncateSync(file(name), 100);
    await expectRefusal(`${name} is missing or cut off`);
    rmSync(file(name));
    await expectRefusal(`${name} is missing or cut off`);
    rmSync(file('state'), { recursive: true });
    await expectRefusal('is damaged');
  });

  it('when its last checkpoint was changed', async () => {
    const text = readFileSync(file('checkpoints.ndjson'), 'utf8');
    flip(file('checkpoints.ndjson'), text.lastIndexOf('"size":') + 8);
    await expectRefusal('checkpoints.ndjson was changed');
    rmSync(file('state'), { recursive: true });
    await expectRefusal('passed once, and now fail the signature check');
  });

  it('and gives no evidence out of records that the disk has changed', async () => {
    flip(file('records.ndjson.gz'), 200);
    const lines = structuredClone(honest);
    lines[withdrawal].record.balanceAfter--;
    const { fault, notSaved } = await watch.runOn(folder, resign(lines, casino.app.get(Keyring).signer));
    expect(fault.report.failure).toMatchObject({ check: 'ledger', index: withdrawal });
    expect(notSaved.message).toMatch(/records.ndjson.gz is damaged/);
    expect(existsSync(file('fault/export.ndjson.gz'))).toBe(false);
  });
});

it('does not forget a fault whose report is damaged or lost', async () => {
  await watch.runOn(folder, honest, { size: 3 });
  writeFileSync(file('fault/report.json'), '{}');
  await expect(watch.runOn(folder, honest)).rejects.toThrow('It told of a fault');
  rmSync(file('fault/report.json'));
  await expect(watch.runOn(folder, honest)).rejects.toThrow('It told of a fault');
});

it("leaves somebody else's folder alone", async () => {
  folder = scratchFolder();
  writeFileSync(file('notes.txt'), '');
  await expectRefusal('is not a folder of pitboss watch: it holds "notes.txt"');
  await expect(watch.run(file('notes.txt'))).rejects.toThrow('--state must be a folder');
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

it('lets one watch at a time use a folder', async () => {
  const first = await Watcher.open({ folder, keys, shoeHours: 6 });
  await expectRefusal('Another pitboss watch is using');
  await first.close();
  await expectToGoOn();
});
