import { checkDatabase } from '../../bench/faults/check-database';
import { checkBooks, checkExport } from '../../bench/faults/check-evidence';
import { Cluster } from '../../bench/faults/cluster';
import { FaultRun } from '../../bench/faults/fault-run';
import { FAULTS } from '../../bench/faults/faults';
import { Findings } from '../../bench/faults/findings';
import { queryOnce } from '../../bench/support/postgres';
import { describeOnServer } from '../support';

const UNGUARDED = 'SET session_replication_role = replica';
const MOVE = `SELECT * FROM moves WHERE events -> 0 ->> 0 = 'action_taken' AND events -> 0 ->> 5 = 'false' ORDER BY at LIMIT 1`;
const BET = `SELECT * FROM moves WHERE events -> 0 ->> 0 = 'round_opened' ORDER BY at LIMIT 1`;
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
] as const;

describeOnServer('a short fault run', () => {
  const faults = Object.keys(FAULTS);
  let cluster: Cluster, run: FaultRun, checked: Awaited<ReturnType<FaultRun['check']>>;

  beforeAll(async () => {
    cluster = await Cluster.start();
    run = new FaultRun(cluster, {
      seed: 'short',
      rounds: 400,
      faults: faults.length,
      players: 12,
      minutes: 3,
    });
    await run.play();
    checked = await run.check();
  }, 600_000);
  afterAll(() => cluster?.remove());

  it('meets every kind of fault, and loses nothing', () => {
    const { findings, stored } = checked;
    expect(findings).toEqual([]);
    expect(Object.keys(run.faults)).toEqual(faults);
    const { answered503, unanswered, answersCut, replays } = run.history.counts;
    const met = {
      answered503,
      unanswered,
      answersCut,
      replays,
      commitsCut: cluster.line.commitsCut,
      ...stored,
    };
    expect(Object.keys(met).filter((name) => met[name] === 0 && name !== 'timeOuts')).toEqual([]);
  });

  it.each(PLANTED)('would notice %s', async (_, sql, complaint) => {
    const findings = new Findings();
    await run.inTransaction(async (client) => {
      await client.query(`${UNGUARDED}; ${sql}`);
      await checkDatabase(client, run.history, findings);
    });
    expect(findings.all.map(({ detail }) => detail)).toContainEqual(expect.stringMatching(complaint));
  });

  it('would notice a refused request that was applied', async () => {
    const [mark] = [...run.history.fates].find(([, fate]) => fate === 'accepted');
    const findings = new Findings();
    const history = { ...run.history, fates: new Map(run.history.fates).set(mark, 'refused') };
    await run.inTransaction((client) => checkDatabase(client, history, findings));
    expect(findings.all).toEqual([{ check: 'once', detail: `${mark} was refused, and is stored 1 times.` }]);
  });

  it('would notice books that do not balance, and a log that does not verify', async () => {
    const failedChecks = async () => {
      const findings = new Findings();
      await checkBooks(cluster, findings);
      await checkExport(cluster, run.history, checked.stored.rounds, findings);
      return findings.all.map(({ check }) => check);
    };
    // The service must see this damage, so it is committed, and undone afterwards.
    const change = (cents: number, from: string, to: string) =>
      queryOnce(
        cluster.databaseUrl,
        `${UNGUARDED}; UPDATE wallets SET balance = balance + ${cents}; UPDATE records SET body = replace(body, '${from}', '${to}')`,
      );
    await change(1, '"amount":', '"amount":1');
    const whileDamaged = await failedChecks().finally(() => change(-1, '"amount":1', '"amount":'));
    expect([whileDamaged, await failedChecks()]).toEqual([['books', 'export'], []]);
  });
});
