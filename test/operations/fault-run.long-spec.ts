import { checkDatabase } from '../../bench/faults/check-database';
import { checkBooks, checkExport } from '../../bench/faults/check-evidence';
import { DealtCards } from '../../bench/faults/dealt-cards';
import { FaultRun } from '../../bench/faults/fault-run';
import { Findings, type Check } from '../../bench/faults/findings';
import { History } from '../../bench/faults/history';
import { checkOpenRoundsEnd } from '../../bench/faults/single/clock-steps';
import { FAULTS, planFaults } from '../../bench/faults/single/faults';
import { SingleServer } from '../../bench/faults/single/single-server';
import { Chance } from '../../bench/support/chance';
import { queryOnce } from '../../bench/support/postgres';
import { waitFor } from '../../bench/support/processes';
import type { RoundEvent } from '../../src/core/engine/events';
import { describeOnServer } from '../support';

const UNGUARDED = 'SET session_replication_role = replica';
const MOVE = `SELECT * FROM moves WHERE events -> 0 ->> 0 = 'action_taken' AND events -> 0 ->> 5 = 'false' ORDER BY at LIMIT 1`;
const BET = `SELECT * FROM moves WHERE events -> 0 ->> 0 = 'round_opened' AND events::text LIKE '%card_dealt%' ORDER BY at LIMIT 1`;
const USED_SHOE = `SELECT e ->> 1 AS id FROM moves, json_array_elements(events) AS e WHERE e ->> 0 = 'deal_started' LIMIT 1`;
const again = (move) => `INSERT INTO moves (game_id, operator_id, at, round_id, events, version, first_seq)
  SELECT game_id, operator_id, at, round_id, events, version + 1000000, first_seq + 1000 FROM (${move}) AS m`;
const lose = (move) =>
  `DELETE FROM moves WHERE (game_id, version) = (SELECT game_id, version FROM (${move}) AS m)`;

/** What a faulty service might have left behind, and what the checker must say of it. */
const PLANTED = [
  ['a lost bet', lose(BET), /^bet .* accepted, and is stored 0 times/],
  ['a lost action', lose(MOVE), /^action .* accepted, and is stored 0 times/],
  ['a bet taken twice', again(BET), /^bet .* stored 2 times/],
  ['an action taken twice', again(MOVE), /answered 2 times/],
  [
    'a lost deposit',
    `DELETE FROM transfers WHERE id = (SELECT min(id) FROM transfers)`,
    /^transfer .* stored 0 times/,
  ],
  [
    'a transfer that nobody sent',
    `UPDATE transfers SET reference = 'x' WHERE id = (SELECT min(id) FROM transfers)`,
    /never sent/,
  ],
  [
    'a transfer of a cent more',
    `UPDATE transfers SET amount = amount + 1`,
    /^Transfer .* not as it was told/,
  ],
  ['a lost change of limits', `DELETE FROM table_versions WHERE version = 1`, /^table .* stored 0 times/],
  [
    'another card than was shown',
    `UPDATE moves SET events = replace(events::text, '"KS"', '"QS"')::json`,
    /not those that were told/,
  ],
  ['a cent too many', `UPDATE wallets SET balance = balance + 1`, /its history makes/],
  [
    'a payout missing from the ledger',
    `DELETE FROM ledger_entries WHERE id = (SELECT min(id) FROM ledger_entries WHERE type = 'payout')`,
    /its history makes/,
  ],
  [
    'a stake before its deposit',
    `UPDATE ledger_entries SET id = 0 WHERE id = (SELECT min(id) FROM ledger_entries WHERE type = 'stake')`,
    /overdrawn/,
  ],
  [
    'a stuck round',
    `UPDATE rounds SET status = 'playing' WHERE id = (SELECT min(id) FROM rounds)`,
    /is playing/,
  ],
  [
    'a round without its record',
    `DELETE FROM records WHERE subject_id = (SELECT min(id) FROM rounds)`,
    /with 0 records/,
  ],
  ['a round under old limits', `UPDATE rounds SET table_version = table_version - 1`, /opened under version/],
  ['a lost session', `DELETE FROM sessions WHERE id = (SELECT min(id) FROM sessions)`, /Sessions are gone/],
  [
    'a session that did not end',
    `UPDATE sessions SET ended_at = NULL WHERE id = (SELECT min(id) FROM sessions)`,
    /^Session .* not as it was told/,
  ],
  [
    'a wrong running balance',
    `UPDATE ledger_entries SET balance_after = balance_after + 1`,
    /does not follow the one before/,
  ],
  [
    'a balance that was shown but never held',
    `UPDATE ledger_entries SET balance_after = 0`,
    /which it never had/,
  ],
  ['a card dealt twice', again(BET), /^Card .* was dealt twice/],
  [
    'a move dated two minutes late',
    `UPDATE moves SET at = at + interval '2 minutes'`,
    /^The move .* is dated 1\d\d s/,
  ],
  [
    'a transfer dated two minutes early',
    `UPDATE transfers SET created_at = created_at - interval '2 minutes'`,
    /^Transfer .* is dated -/,
  ],
  [
    "a move of nobody's request, dated a month late",
    `UPDATE moves SET at = at + interval '30 days' WHERE events IS NULL`,
    /out of its time/,
  ],
] as const;

/** What a faulty stream might have told. */
const GARBLED = [
  ['missed an event', (messages) => messages.toSpliced(1, 1), /is not the log's/],
  ['told an event twice', (messages) => messages.toSpliced(1, 0, messages[1]), /is not the log's/],
  ['swapped two events', ([a, b, c, ...rest]) => [a, c, b, ...rest], /is not the log's/],
  ['fell silent', (messages) => messages.slice(0, -1), /told only/],
] as const;

describeOnServer('a short fault run', () => {
  const faults = Object.keys(FAULTS);
  let site: SingleServer, run: FaultRun<SingleServer>, checked: Awaited<ReturnType<typeof run.check>>;

  beforeAll(async () => {
    site = await SingleServer.start();
    const plan = { seed: 'short', rounds: 400, players: 12, minutes: 3 };
    run = new FaultRun(site, plan, planFaults(faults.length, new Chance(plan.seed)));
    await run.play();
    checked = await run.check();
  }, 1_200_000);
  afterAll(() => site?.remove());

  const historyWith = (changes: Partial<History>) => Object.assign(new History(), run.history, changes);

  async function findingsWith(changes: Partial<History>, damage = '') {
    const findings = new Findings();
    await run.inTransaction(async (client) => {
      await client.query(`${UNGUARDED}; ${damage}`);
      await checkDatabase(client, historyWith(changes), findings);
    });
    return findings.all;
  }

  it('meets every kind of fault, and loses nothing', () => {
    const { findings, stored, lostInRewinds } = checked;
    expect(findings).toEqual([]);
    expect(Object.keys(run.faults)).toEqual(faults);
    const { answered503, unanswered, answersCut, replays, streamsResumed } = run.history.counts;
    const met = {
      answered503,
      unanswered,
      answersCut,
      replays,
      streamsResumed,
      lostInRewinds,
      cardsInStreams: run.history.cards.count,
      checkpoints: run.history.checkpoints.length,
      commitsCut: site.line.commitsCut,
      ...stored,
    };
    expect(Object.keys(met).filter((name) => met[name] === 0 && name !== 'timeOuts')).toEqual([]);
  });

  it.each(PLANTED)('would notice %s', async (_, sql, complaint) => {
    expect((await findingsWith({}, sql)).map(({ detail }) => detail)).toContainEqual(
      expect.stringMatching(complaint),
    );
  });

  it('would notice a refused request that was applied', async () => {
    const [mark] = [...run.history.fates].find(([, fate]) => fate === 'accepted');
    const fates = new Map(run.history.fates).set(mark, 'refused');
    expect(await findingsWith({ fates })).toEqual([
      { check: 'once', detail: `${mark} was refused, and is stored 1 times.` },
    ]);
  });

  it.each(GARBLED)('would notice a stream that %s', async (_, garble, complaint) => {
    const stream = run.history.streams.find(
      ({ whole, messages }) => whole && new Set(messages.slice(1, 4)).size === 3,
    );
    const streams = [{ ...stream, messages: garble(stream.messages) }];
    expect(await findingsWith({ streams })).toEqual([
      { check: 'streams', detail: expect.stringMatching(complaint) },
    ]);
  });

  it('would notice a card that a stream showed, and that was dealt again after a rewind', async () => {
    const [{ id }] = await queryOnce(site.databaseUrl, USED_SHOE);
    const cards = new DealtCards();
    cards.note({ type: 'deal_started', roundId: 'lost', shoeId: id } as RoundEvent);
    cards.note({ type: 'card_dealt', roundId: 'lost', shoePosition: 2 } as RoundEvent);
    expect(await findingsWith({ cards })).toEqual([
      { check: 'cards', detail: expect.stringMatching(/^Card 2 .* by lost/) },
    ]);
  });

  it("would notice a checkpoint that is not the log's", async () => {
    const other = run.history.checkpoints.at(-1).replace('"size":', '"size":1');
    const findings = new Findings();
    await checkExport(
      site,
      historyWith({ checkpoints: [...run.history.checkpoints, other] }),
      checked.stored.rounds,
      findings,
    );
    expect(findings.all).toEqual([{ check: 'export', detail: expect.stringMatching(/checkpoint/i) }]);
  });

  it('would notice an export that lacks a round', async () => {
    const findings = new Findings();
    await checkExport(site, run.history, checked.stored.rounds + 1, findings);
    expect(findings.all).toEqual([{ check: 'export', detail: expect.stringMatching(/^It holds \d+ of/) }]);
  });

  it('would notice a round that stays open after a step of a clock', async () => {
    const [{ id, finished_at }] = await queryOnce(
      site.databaseUrl,
      'SELECT id, finished_at FROM rounds LIMIT 1',
    );
    const finishAt = (at) =>
      queryOnce(site.databaseUrl, 'UPDATE rounds SET finished_at = $2 WHERE id = $1', [id, at]);
    const findings = new Findings();
    await finishAt(null);
    await checkOpenRoundsEnd(site.databaseUrl, findings, 0).finally(() => finishAt(finished_at));
    expect(findings.all).toEqual([{ check: 'dates', detail: `These rounds froze: ${id}.` }]);
  });

  it('would notice books that do not balance, and a log that does not verify', async () => {
    const failedChecks = async () => {
      const findings = new Findings();
      await checkBooks(site, findings);
      await checkExport(site, run.history, checked.stored.rounds, findings);
      return findings.all.map(({ check }) => check);
    };
    // The service must see this damage, so it is committed, and undone afterwards.
    const change = (cents: number, from: string, to: string) =>
      queryOnce(
        site.databaseUrl,
        `${UNGUARDED}; UPDATE wallets SET balance = balance + ${cents}; UPDATE records SET body = replace(body, '${from}', '${to}')`,
      );
    await change(1, '"amount":', '"amount":1');
    const whileDamaged = await failedChecks().finally(() => change(-1, '"amount":1', '"amount":'));
    expect([whileDamaged, await failedChecks()]).toEqual([['books', 'export'], []]);
  });
});

describeOnServer('a fault run on a faulty service', () => {
  let site: SingleServer, run: FaultRun<SingleServer>;
  const sql = (text: string) => queryOnce(site.databaseUrl, text);
  const hasFound = (check: Check) => run.history.findings.all.some((finding) => finding.check === check);

  const breakTransfers = async () => {
    await sql('ALTER TABLE transfers ADD CONSTRAINT broken CHECK (false) NOT VALID');
    await waitFor('a 500', () => hasFound('conduct'));
    await sql('ALTER TABLE transfers DROP CONSTRAINT broken');
  };
  const haltForNothing = async () => {
    // Again and again, since a write that is under way puts its mark back.
    await waitFor('a halt', () => sql('DELETE FROM commit_marks').then(() => hasFound('halts')));
    await site.run('recover');
  };
  const rewindUnnoticed = async (scene) => {
    await sql(
      `CREATE OR REPLACE FUNCTION marks_lost(marks json) RETURNS boolean LANGUAGE sql AS 'SELECT false'`,
    );
    await FAULTS['a rewind to a base backup'](scene);
  };

  beforeAll(async () => {
    site = await SingleServer.start();
    run = new FaultRun(site, { seed: 'faulty', rounds: 0, players: 3, minutes: 3 }, [
      ['a broken table', breakTransfers],
      ['a halt', haltForNothing],
      ['a rewind', rewindUnnoticed],
    ]);
    await run.play();
  }, 1_200_000);
  afterAll(() => site?.remove());

  it.each([
    ['a 500', 'conduct', /transfers was answered 500/],
    ['a halt with no rewind', 'halts', /halted, with no rewind/],
    ['a rewind with no halt', 'halts', /accepted between a rewind and its recovery/],
  ])('would notice %s', (_, check, complaint) => {
    expect(run.history.findings.all).toContainEqual({ check, detail: expect.stringMatching(complaint) });
  });

  it('would notice an error in the log, and an instance that dies', async () => {
    expect(site.complaints).toContainEqual(expect.stringMatching(/check constraint .*broken/));
    process.kill(site.at(0).pid, 'SIGKILL');
    await site.at(0).exited;
    expect(() => site.assertAlive()).toThrow(/died by itself/);
  });
});
