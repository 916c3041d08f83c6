import { bodyOf, useCasino } from '../support';
import { alter } from './behind-the-api';
import { openRound, playEvening } from './history';

const casino = useCasino();

describe('a new casino', () => {
  const casino = useCasino();

  it('balances after an evening of play, and counts open stakes', async () => {
    await playEvening(casino);
    const seat = await casino.sit(await casino.table({ currency: 'EUR' }));
    await openRound(seat);
    const report = await casino.reconcile();
    expect(report).toMatchObject({ balanced: true, disagreementCount: 0, disagreements: [] });
    const [counts] = await casino.sql(
      'SELECT (SELECT count(*) FROM wallets) AS wallets, (SELECT count(*) FROM ledger_entries) AS entries, count(*) AS rounds FROM rounds',
    );
    expect(report.checked).toEqual({ ...counts, walletCalls: 0 });
    expect(report.currencies.map(({ currency }) => currency)).toEqual(['EUR', 'FUN', 'USD']);
    expect(report.currencies[0]).toMatchObject({
      deposits: 100_000,
      openStakes: 1000,
      balances: await seat.balance(),
    });
    for (const { deposits, withdrawals, staked, returned, balances } of report.currencies) {
      expect(deposits - withdrawals - staked + returned).toBe(balances);
    }
  });
});

it('balances while people play and deposit', async () => {
  const seats = await casino.sitMany(await casino.table(), 3);
  let playing = true;
  const play = Promise.all(
    seats.map(async (seat) => {
      for (let round = 0; round < 10; round++) {
        await Promise.all([
          seat.playRound(),
          bodyOf(casino.tryTransfer({ id: seat.playerId }, { amount: 5 }), 201),
        ]);
      }
    }),
  ).finally(() => (playing = false));
  while (playing) expect((await casino.reconcile()).disagreements).toEqual([]);
  await play;
});

it('reads more players, and more entries of one wallet, than fit a batch, all of one millisecond', async () => {
  const before = await casino.reconcile();
  await casino.sql(`
    WITH made AS (
      INSERT INTO players (id, operator_id, external_id, status, created_at)
      SELECT 'ply_' || n, id, n, 'active', now() FROM operators, generate_series(1, 250) AS n
      RETURNING id, operator_id, CASE id WHEN 'ply_100' THEN 2500 ELSE 1 END AS deposits
    ), opened AS (
      INSERT INTO wallets (player_id, currency, operator_id, currency_decimals, balance, entry_count)
      SELECT id, 'USD', operator_id, 2, deposits, deposits FROM made
    ), paid AS (
      INSERT INTO transfers (id, operator_id, player_id, key_id, type, currency, amount, reference, balance, created_at)
      SELECT id || '-' || n, operator_id, id, 'key_1', 'deposit', 'USD', 1, id || '-' || n, n, now()
      FROM made, generate_series(1, deposits) AS n RETURNING *
    )
    INSERT INTO ledger_entries (at, amount, balance_after, operator_id, player_id, currency, type, transfer_id)
    SELECT created_at, amount, balance, operator_id, player_id, currency, type, id FROM paid ORDER BY balance`);
  const { wallets, entries } = before.checked;
  expect(await casino.reconcile()).toMatchObject({
    disagreements: [],
    checked: { wallets: wallets + 250, entries: entries + 2749 },
  });
  const rows = (await casino.download('/v1/audit/ledger-entries.csv')).trim().split('\n').slice(1);
  expect([rows.length, new Set(rows).size]).toEqual([entries + 2749, entries + 2749]);
});

describe('names what disagrees', () => {
  // The damage stays, so it has a database of its own.
  const casino = useCasino();
  const UPDATE_PAYOUT = `UPDATE ledger_entries SET amount = 2500 WHERE round_id = $1 AND type = 'payout'`;
  let playerId, roundId, entryIds;

  beforeEach(async () => {
    const seat = await casino.sit();
    playerId = seat.playerId;
    roundId = (await seat.finish(await seat.deal('TS 9H TD TC'))).id;
    entryIds = (await casino.ledger(playerId)).map(({ id }) => id);
  });

  async function found() {
    const { balanced, disagreements } = await casino.reconcile();
    expect(balanced).toBe(false);
    return disagreements.filter((each) => each.playerId === playerId || each.roundId === roundId);
  }

  it('a wallet', async () => {
    await casino.sql('UPDATE wallets SET balance = balance + 1 WHERE player_id = $1', [playerId]);
    expect(await found()).toMatchObject([
      {
        kind: 'wallet',
        playerId,
        currency: 'FUN',
        detail: 'The wallet holds 101001, but its entries add up to 101000.',
      },
    ]);
  });

  it('an entry', async () => {
    await alter(casino, 'ledger_entries', UPDATE_PAYOUT, [roundId]);
    expect(await found()).toMatchObject([
      { kind: 'entry', entryId: entryIds[2] },
      { kind: 'wallet' },
      { kind: 'round', roundId },
    ]);
  });

  it('a round, when entry and wallet were changed to match each other', async () => {
    await alter(casino, 'ledger_entries', UPDATE_PAYOUT.replace('2500', '2500, balance_after = 101500'), [
      roundId,
    ]);
    await casino.sql('UPDATE wallets SET balance = 101500 WHERE player_id = $1', [playerId]);
    expect(await found()).toMatchObject([{ kind: 'round', roundId, entryId: entryIds[2] }]);
  });

  it('a round whose payout is gone', async () => {
    await alter(
      casino,
      'ledger_entries',
      `DELETE FROM ledger_entries WHERE round_id = $1 AND type = 'payout'`,
      [roundId],
    );
    expect(await found()).toMatchObject([
      { kind: 'wallet' },
      { kind: 'round', detail: expect.stringContaining('lacks the payout of 2000') },
    ]);
  });

  it('a round whose totals were changed', async () => {
    await casino.sql('UPDATE rounds SET returned = 0 WHERE id = $1', [roundId]);
    expect(await found()).toMatchObject([{ kind: 'round', roundId }]);
  });

  it('a round whose events are gone', async () => {
    await alter(casino, 'moves', 'DELETE FROM moves WHERE round_id = $1', [roundId]);
    expect(await found()).toMatchObject([{ kind: 'round', roundId }]);
  });

  it('an entry that its transfer does not bear out', async () => {
    await alter(casino, 'transfers', 'UPDATE transfers SET amount = 1 WHERE player_id = $1', [playerId]);
    expect(await found()).toMatchObject([{ kind: 'entry', entryId: entryIds[0] }]);
  });

  it('entries whose wallet is gone', async () => {
    await casino.sql('DELETE FROM wallets WHERE player_id = $1', [playerId]);
    expect((await found()).map(({ entryId }) => entryId)).toEqual(entryIds);
  });
});

describe('totals', () => {
  const casino = useCasino();

  it('keep every digit past 2^53', async () => {
    for (let wallets = 0; wallets < 10; wallets++) await casino.player();
    await casino.sql(`UPDATE wallets SET balance = $1 WHERE currency = 'FUN'`, [10 ** 15 + 1]);
    const [{ total }] = await casino.sql(
      `SELECT sum(balance)::text AS total FROM wallets WHERE currency = 'FUN'`,
    );
    expect(Number(total)).toBeGreaterThan(2 ** 53);
    expect((await casino.auditor.get('/v1/audit/reconciliation')).text).toContain(`"balances":${total},`);
  });
});
