import { Recovery } from '../../src/games/recovery';
import { Keyring } from '../../src/platform/keyring/keyring';
import { resign, verify, within } from '../evidence/forger';
import { exportLines, voidRound } from '../evidence/history';
import { bodyOf, Seat, useCasino, useOwnWallet } from '../support';

describe("rounds from the operator's wallet", () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);
  let seat, doubled, ownRound;

  beforeAll(async () => {
    // One player at both kinds of table, in one currency, with a deposit after each.
    const player = await wallet.player();
    await bodyOf(casino.tryTransfer(player, { amount: 5000 }), 201);
    seat = new Seat(casino, await bodyOf(wallet.trySit(await wallet.table(), player), 201));
    wallet.fail('debit', 'drop');
    await seat.tryBet().expect(503);
    doubled = await seat.act(await seat.deal('5S 7H 6D TC KS'), 'double');
    await voidRound(casino, await seat.deal('TS 9H KD 9C'));
    await bodyOf(casino.tryTransfer(player, { amount: 1 }), 201);
    await seat.leave();
    ownRound = await (await casino.sit(undefined, { player })).deal('AS 9H KD 9C');
    await bodyOf(casino.tryTransfer(player, { amount: 1 }), 201);

    const table = await wallet.sharedTable();
    const [ada, bob] = [await wallet.sit(table), await wallet.sit(table)];
    const round = await ada.bet();
    await ada.delete(`/v1/rounds/${round.id}/bets`).expect(200);
    await ada.deal('TS TD 9H KD 7C 9C');
    await ada.finish(await bob.finish(await ada.finish(await bob.bet())));
    await wallet.paidUp();
  });

  it('replay, and have receipts that verify', async () => {
    const { verified, checks } = await seat.read(`/v1/rounds/${doubled.id}/replay`);
    expect([verified, checks.at(-1).detail]).toEqual([
      true,
      expect.stringContaining("3 calls to the operator's wallet"),
    ]);
    const receipt = await casino.loggedReceipt(doubled);
    expect([receipt.formatVersion, (await verify(receipt)).verified]).toEqual([2, true]);
  });

  it('verify offline, and only they and their tables are in format 2', async () => {
    const lines = await exportLines(casino);
    expect(await verify(lines)).toMatchObject({
      verified: true,
      counts: { rounds: 5, roundsOperatorFunded: 4 },
    });
    const newer = lines.filter(({ record }) => record?.formatVersion === 2);
    expect(newer).toEqual(lines.filter(({ record }) => record?.funding === 'operator'));
  });

  it.each([
    ['hides a round from the Pitboss wallet', () => ownRound, { funding: 'operator', formatVersion: 2 }],
    ['puts one into it', () => doubled, { funding: 'pitboss' }],
  ])('fail if the server %s', async (_, round, change) => {
    const lines = await exportLines(casino);
    Object.assign(within(lines).round(round()).record, change);
    const { failure } = await verify(resign(lines, casino.app.get(Keyring).signer));
    expect(failure).toMatchObject({ check: 'limits', detail: expect.stringContaining('funding') });
  });

  it('reconcile, with sums of their own', async () => {
    expect(await casino.reconcile()).toMatchObject({
      balanced: true,
      checked: { rounds: 5, walletCalls: 13 },
      currencies: [{ debited: 6000, credited: 8000, staked: 1000, returned: 2500, balances: 6502 }],
    });
  });

  it.each([
    [
      'a credit is short',
      `type = 'credit'`,
      'amount = amount - 1',
      /closing credit of 3999, is not called for/,
    ],
    [
      'a credit does not close',
      `type = 'credit'`,
      'round_closed = false',
      /a credit of 4000, is not called for/,
    ],
    ["a credit is another player's", `type = 'credit'`, `player_id = 'ply_other'`, /is not called for/],
    ['a credit is in another currency', `type = 'credit'`, `currency = 'USD'`, /is not called for/],
    ['a credit has no round', `type = 'credit'`, `round_id = 'rnd_none'`, /has no round/],
    ['a stake has no debit', `reason = 'double'`, `status = 'refused'`, /lack a debit of 1000/],
    [
      'a played debit is rolled back',
      `reason = 'double'`,
      `status = 'rolled_back'`,
      /not exactly one rollback/,
    ],
    ['a rollback is of another amount', `type = 'rollback'`, 'amount = 1', /matches no debit/],
    ['a debit that was not played stands', `status = 'rolled_back'`, `status = 'confirmed'`, /has no round/],
  ])('do not reconcile if %s', async (_, which, damage, detail) => {
    const first = `SELECT id, to_json(t) AS row FROM wallet_transactions t WHERE ${which} ORDER BY created_at LIMIT 1`;
    const [{ id, row }] = await casino.sql(first);
    await casino.write(`UPDATE wallet_transactions SET ${damage} WHERE id = $1`, [id]);
    const { balanced, disagreements } = await casino.reconcile();
    const replay = await casino.auditor.read(`/v1/rounds/${doubled.id}/replay`);
    await casino.write('DELETE FROM wallet_transactions WHERE id = $1', [id]);
    await casino.write(
      'INSERT INTO wallet_transactions SELECT * FROM json_populate_record(NULL::wallet_transactions, $1)',
      [row],
    );

    expect([balanced, replay.verified]).toEqual([false, row.round_id !== doubled.id]);
    const named = /lack/.test(detail.source) ? { roundId: doubled.id } : { transactionId: id };
    expect(disagreements).toContainEqual(
      expect.objectContaining({ ...named, detail: expect.stringMatching(detail) }),
    );
  });
});

describe('calls that are stuck', () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);

  it('are named once they are a minute old, and are held by a recovery until an admin acts', async () => {
    const table = await wallet.table();
    const [owed, playing, betting] = [
      await wallet.sit(table),
      await wallet.sit(table),
      await wallet.sit(table),
    ];
    const began = casino.now();
    wallet.fail('credit', { fail: 502 }, Infinity);
    await owed.deal('AS 9H KD 9C');
    await playing.deal('TS 9H KD 9C');
    expect((await casino.reconcile()).balanced).toBe(true);
    await casino.passTime(61);
    const credit = (await wallet.transactions(owed)).find(({ type }) => type === 'credit');
    const overdue = {
      kind: 'wallet_call',
      transactionId: credit.id,
      playerId: owed.playerId,
      roundId: credit.roundId,
    };
    expect((await casino.reconcile()).disagreements).toMatchObject([
      { ...overdue, detail: expect.stringMatching(/2500 is overdue/) },
    ]);

    let release;
    const arrived = new Promise<void>((resolve) => {
      wallet.intercept = ({ type }) =>
        type === 'debit' ? new Promise((go) => ((release = go), resolve())) : { fail: 502 };
    });
    const late = bodyOf(betting.tryBet(), 503);
    await arrived;
    const { walletsToReconcile } = await casino.app.get(Recovery).run();
    release();
    await late;
    expect(walletsToReconcile).toMatchObject([{ heldCalls: 3 }]);
    expect(walletsToReconcile[0].from.getTime()).toBeLessThanOrEqual(Date.parse(credit.createdAt));
    expect(walletsToReconcile[0].from.getTime()).toBeGreaterThanOrEqual(began - 1000);

    const held = await casino.auditor.readAll('/v1/wallet-transactions?status=held');
    expect(held.map(({ type, amount }) => `${type} ${amount}`).sort()).toEqual([
      'credit 1000',
      'credit 2500',
      'rollback 1000',
    ]);
    expect((await casino.reconcile()).disagreements.map(({ transactionId }) => transactionId).sort()).toEqual(
      held.map(({ id }) => id).sort(),
    );

    // They are not sent, are not on their way, and stop no stake.
    wallet.intercept = undefined;
    await casino.passTime(120);
    expect((await playing.deal('TS 9H KD 9C')).balance).toBe(98_000);
    expect([wallet.story(playing), wallet.story(betting)]).toEqual([
      ['debit 1000 bet', 'debit 1000 bet'],
      ['debit 1000 bet'],
    ]);

    for (const { id, playerId } of held) {
      const [action, body] =
        playerId === playing.playerId ? ['closure', { reason: 'Paid before the restore' }] : ['retries'];
      await bodyOf(casino.admin.post(`/v1/wallet-transactions/${id}/${action}`, body), 201);
    }
    await wallet.paidUp();
    expect([owed, playing, betting].map((seat) => wallet.moneyOf(seat))).toEqual([101_500, 98_000, 100_000]);
    expect((await casino.reconcile()).balanced).toBe(true);
  });
});
