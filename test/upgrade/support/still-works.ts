import { Instance } from '../../../bench/support/instance';
import type { Casino } from '../../support/casino';
import { refused } from '../../support/client';
import { Seat } from '../../support/seat';
import { Stream } from '../../support/stream';
import { downloadEverything, repeat, send } from './answers';
import { expectBalanced, expectVerified } from './evidence';
import { playOn } from './history';
import { playRound } from './play';
import { casinoAt } from './servers';

/** What a later version may say otherwise: sentences for people, opaque cursors, and what it dates anew. */
function lasting(path: string, answer) {
  const { nextCursor, ...rest } = answer;
  if (path.endsWith('/reconciliation')) delete rest.at;
  if (path.endsWith('/replay')) {
    rest.checks = expect.arrayContaining(
      rest.checks.map(({ name, result }) => expect.objectContaining({ name, result })),
    );
  }
  if (path.endsWith('/receipt')) {
    const { index, path, checkpoint } = rest.inclusion;
    rest.inclusion = { index, path, checkpoint: { size: checkpoint.size, rootHash: checkpoint.rootHash } };
  }
  const withoutSentences = (table) => ({ ...table, warnings: table.warnings.map(({ code }) => ({ code })) });
  if (path.startsWith('/v1/tables?')) rest.data = rest.data.map(withoutSentences);
  return nextCursor === undefined ? rest : { ...rest, nextCursor: nextCursor && expect.any(String) };
}

const lines = (text: string) => text.trimEnd().split(/\r?\n/);

/**
 * The tests of a database that a release wrote. `answers` is what the release said of it, and `open` gives
 * the variables for a copy of it, with its clock at the given time.
 */
export function itStillWorks(answers, open: (time: Date) => object) {
  let instance: Instance;
  let casino: Casino;
  let found;
  const voidRounds = lines(answers.downloads.export).filter((line) => line.includes('"round_voided"'));

  // All that must be read before play goes on is read here, so that the tests can run in any order.
  beforeAll(async () => {
    instance = await Instance.start({ ...(await open(new Date(answers.writtenAt))) });
    casino = await casinoAt(instance.url);
    found = { repeats: [], reads: [] };
    // The repeats come first: if one moved money or cards, the reads would differ.
    for (const request of answers.usedKeys) found.repeats.push(await repeat(casino, request));
    for (const request of answers.reads) found.reads.push(await send(casino, request));
    found.downloads = await downloadEverything(casino);
    // Not of all tables: the report works out the odds of each set of rules.
    found.returns = [];
    for (const id of new Set(voidRounds.map((line) => /"tableId":"(\w+)"/.exec(line)[1])))
      found.returns.push(...(await casino.auditor.readAll(`/v1/reports/rtp?tableId=${id}`)));
  });
  afterAll(() => instance?.kill());

  it('reads as it did, but for added fields', () => {
    answers.reads.forEach(({ path, answer }, index) => {
      expect({ path, answer: found.reads[index].body }).toMatchObject({
        path,
        answer: lasting(path, answer),
      });
    });
  });

  it('exports the same records, byte for byte, and the same rows, but for added columns', () => {
    const { export: log, ...sheets } = answers.downloads;
    // The last line is a checkpoint, which is signed anew.
    expect(lines(found.downloads.export).slice(0, -1)).toEqual(lines(log).slice(0, -1));
    for (const [name, text] of Object.entries<string>(sheets)) {
      const rows = lines(text).map((row) => `${row},`);
      const starts = lines(found.downloads[name]).map((row, n) => `${row},`.slice(0, rows[n]?.length));
      expect(starts).toEqual(rows);
    }
  });

  it('answers a used idempotency key as the release did, and refuses it for another request', async () => {
    expect(
      found.repeats.map(({ status, headers, body }) => [status, headers['idempotent-replayed'], body]),
    ).toMatchObject(answers.usedKeys.map(({ answer }) => [201, 'true', answer]));
    const [deposit] = answers.usedKeys;
    const another = { ...deposit, body: { ...deposit.body, reference: 'another' } };
    await refused(send(casino, another), 422, 'idempotency_key_reused');
  });

  it('counts its void rounds by the causes that it signed', () => {
    for (const cause of ['admin', 'no_bets']) {
      const signed = voidRounds.filter((line) => line.includes(`"cause":"${cause}"`));
      const counted = found.returns.reduce((sum, table) => sum + table.voidsByCause[cause], 0);
      expect(counted).toBeGreaterThan(0);
      expect(counted).toBe(signed.length);
    }
  });

  it('still refuses a revoked key', async () => {
    await refused(casino.as(answers.revokedSecret).get('/v1/tables'), 401, 'unauthenticated');
  });

  it('plays on as the release did, reconciles, and verifies against the old checkpoint', async () => {
    expect(await playOn(casino, answers.games)).toMatchObject(answers.playedOn);

    const [{ roundId, sessions }] = answers.games;
    const before = answers.reads.find(({ path }) => path === `/v1/rounds/${roundId}`).answer;
    const events = await casino.events({ id: roundId });
    const query = { lastEventId: answers.lastEventId };
    const stream = await Stream.open(new Seat(casino, sessions[0]), { query });
    await stream.caughtUpWith({ id: roundId, lastSeq: events.length });
    await stream.cut();
    expect(stream.messages.map(({ data }) => data)).toMatchObject(events.slice(before.lastSeq));

    for (const { sessions } of answers.games) {
      const seats = sessions.map((session) => new Seat(casino, session));
      expect((await playRound(seats, () => casino)).status).toBe('settled');
      // A seed is revealed when its game ends, and only then can the verifier shuffle again.
      for (const seat of seats) await seat.leave();
    }
    await expectBalanced(casino);
    const { checkpoint, keptCheckpoints } = await expectVerified(
      await casino.download('/v1/audit/export'),
      answers.kept,
    );
    expect(checkpoint.size).toBeGreaterThan(answers.kept.checkpoint.checkpoint.size);
    expect(keptCheckpoints).toHaveLength(1);
  });
}
