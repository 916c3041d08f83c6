import { checkExport } from '../../bench/faults/check-evidence';
import { FaultRun } from '../../bench/faults/fault-run';
import { Findings } from '../../bench/faults/findings';
import { SingleServer } from '../../bench/faults/single/single-server';
import { WALLET_FAULT_KINDS } from '../../bench/faults/wallet/call-faults';
import { checkNothingPending, checkOperator } from '../../bench/faults/wallet/check-operator';
import { faultsWith } from '../../bench/faults/wallet/faults';
import { Operator } from '../../bench/faults/wallet/operator';
import { readSignedPlay, type SignedPlay } from '../../bench/faults/wallet/signed-play';
import { Chance } from '../../bench/support/chance';
import { queryOnce } from '../../bench/support/postgres';
import { waitFor } from '../../bench/support/processes';
import { describeOnServer } from '../support';

const finding = (check: string, detail: RegExp) => ({ check, detail: expect.stringMatching(detail) });

describeOnServer("a short fault run on an operator's wallet", () => {
  const operator = new Operator(new Chance('short'), 60);
  const faults = Object.entries(faultsWith(operator)).filter(([name]) =>
    /kill|stop|cut off|outage/.test(name),
  );
  let site: SingleServer, run: FaultRun<SingleServer>, checked: Awaited<ReturnType<typeof run.check>>;
  let play: SignedPlay;

  beforeAll(async () => {
    site = await SingleServer.start();
    run = new FaultRun(site, { seed: 'short', rounds: 400, players: 16, minutes: 3 }, faults, operator);
    await run.play();
    checked = await run.check();
    await checkExport(
      site,
      run.history,
      0,
      new Findings(),
      async (file) => (play = await readSignedPlay(file)),
    );
  }, 1_200_000);
  afterAll(() => Promise.all([site?.remove(), operator.stop()]));

  it("meets every kind of the wallet's faults, and costs nobody a cent", () => {
    expect(checked.findings).toEqual([]);
    const { byCall, roundsTold } = operator.figures();
    expect([Object.keys(byCall.debit), Object.keys(byCall.credit)]).toEqual([
      WALLET_FAULT_KINDS,
      WALLET_FAULT_KINDS,
    ]);
    expect([play.size, roundsTold]).toEqual([checked.stored.rounds, checked.stored.rounds]);
    expect(checked.stored.sharedRounds).toBeGreaterThan(0);
  });

  /** The findings while the first entry of a map is changed, or is missing if `change` gives nothing. */
  function findingsWith<Value>(map: Map<string, Value>, change: (value: Value) => Value | undefined) {
    const [[key, value]] = map;
    const changed = change(value);
    if (changed === undefined) map.delete(key);
    else map.set(key, changed);
    const findings = new Findings();
    checkOperator(operator, play, findings);
    map.set(key, value);
    return findings.all;
  }

  it('would notice a cent too many in the wallet', () => {
    expect(findingsWith(operator.wallet.books.balances, (balance) => balance + 1)).toEqual([
      finding('wallet', /holds \d+ in the wallet/),
    ]);
  });

  it('would notice a round that the receiver was never told, or was told wrongly', () => {
    const { rounds } = operator.receiver;
    const bets = [{ playerId: 'nobody', staked: 1, returned: 0 }];
    expect(findingsWith(rounds, () => undefined)).toEqual([finding('webhook', /never told/)]);
    expect(findingsWith(rounds, (round) => ({ ...round, bets }))).toEqual([
      finding('webhook', /other amounts/),
    ]);
    expect(findingsWith(play, () => undefined)).toContainEqual(finding('webhook', /is not in the log/));
  });

  it.each(['pending', 'held'])('would notice a call that is left %s', async (status) => {
    const findings = new Findings();
    await run.inTransaction(async (client) => {
      await client.query(`SET session_replication_role = replica;
        UPDATE wallet_transactions SET status = '${status}' WHERE id = (SELECT min(id) FROM wallet_transactions)`);
      await checkNothingPending(client, findings);
    });
    expect(findings.all).toEqual([finding('pending', new RegExp(`is ${status}`))]);
  });
});

describeOnServer('a fault run on a service that calls the wallet wrongly', () => {
  const operator = new Operator(new Chance('faulty'), 0);
  let site: SingleServer, playerIds: string[], checked;

  /** The first player's credits are a cent too high, the second's are lost, and so are the third's rollbacks. */
  async function spoilCalls() {
    playerIds = [...operator.accounts.keys()].slice(1);
    const [overpaid, unpaid, unrefunded] = playerIds;
    await queryOnce(
      site.databaseUrl,
      `CREATE TABLE spoiled (player_id text, amount bigint);
       CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
         INSERT INTO spoiled VALUES (NEW.player_id, NEW.amount);
         NEW.amount := NEW.amount + 1;
         RETURN CASE NEW.player_id WHEN '${overpaid}' THEN NEW END;
       END $$;
       CREATE TRIGGER spoil BEFORE INSERT ON wallet_transactions FOR EACH ROW
       WHEN ((NEW.type, NEW.player_id) IN (('credit', '${overpaid}'), ('credit', '${unpaid}'), ('rollback', '${unrefunded}')))
       EXECUTE FUNCTION spoil()`,
    );
    let dropped = 0;
    operator.wallet.intercept = ({ type, body: { playerId, externalId, amount } }) => {
      const covered = amount <= operator.wallet.balanceOf(externalId);
      if (type === 'debit' && playerId === unrefunded && covered && dropped++ < 3) return 'drop';
    };
    const harmed = () =>
      queryOnce(site.databaseUrl, 'SELECT DISTINCT player_id FROM spoiled WHERE amount > 0');
    await waitFor('harm to each of them', async () => dropped > 3 && (await harmed()).length === 3);
  }

  beforeAll(async () => {
    site = await SingleServer.start();
    const plan = { seed: 'faulty', rounds: 0, players: 4, minutes: 3 };
    const run = new FaultRun(site, plan, [['spoiled calls', spoilCalls]], operator);
    await run.play();
    checked = await run.check();
  }, 1_200_000);
  afterAll(() => Promise.all([site?.remove(), operator.stop()]));

  it.each([
    ['a credit that is a cent too high', 0, 'got \\d+ back, and was credited \\d*1\\.'],
    ['a lost credit', 1, 'got [1-9]\\d* back, and was credited 0'],
    ['a lost rollback', 2, 'staked \\d+, and was debited'],
  ])('would notice %s', (_, player, complaint) => {
    expect(checked.findings).toContainEqual(
      finding('wallet', new RegExp(`${playerIds[player]} (${complaint})`)),
    );
  });

  it('would notice a missing roundClosed, and so would the reconciliation', () => {
    expect(checked.findings).toContainEqual(finding('protocol', /has no roundClosed/));
    expect(checked.findings.map(({ check }) => check)).toContain('books');
  });
});
