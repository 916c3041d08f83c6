import { Database } from '../../src/platform/database/database';
import { usageSince } from '../../src/protection/usage';
import { callsOf, useCasino } from '../support';
import { HOUR, LOSE } from './support';

const casino = useCasino();
const OLD = 5000;

/** The rows that the plan's scans of tables looked at. */
function rowsRead(plan): number {
  const own = plan['Relation Name'] ? plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0) : 0;
  return own * plan['Actual Loops'] + (plan.Plans ?? []).reduce((sum, inner) => sum + rowsRead(inner), 0);
}

async function rowsReadBy(text: string, values: unknown[]) {
  const [explained] = await casino.sql(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
  return rowsRead(explained['QUERY PLAN'][0].Plan);
}

let player, operatorId;

beforeAll(async () => {
  player = await casino.player({ balance: 0 });
  [{ operator_id: operatorId }] = await casino.sql('SELECT operator_id FROM players');
  const addStakes = async (playerId: string, hoursAgo: number) => {
    const values = [operatorId, playerId, new Date(casino.now() - hoursAgo * HOUR * 1000), OLD];
    await casino.sql(
      `INSERT INTO ledger_entries (operator_id, player_id, at, currency, type, amount, balance_after, round_id)
       SELECT $1, $2, $3, 'FUN', 'stake', -100, 0, $2::text || n FROM generate_series(1, $4) AS n`,
      values,
    );
    await casino.sql(
      `INSERT INTO wallet_transactions (operator_id, player_id, created_at, id, round_id, currency, type, status,
         amount, refunded, attempts, round_closed, session_id, table_id)
       SELECT $1, $2, $3, $2::text || n, $2::text || n, 'FUN', 'debit', 'confirmed', 100, 0, 1, false, 'ses', 'tbl'
       FROM generate_series(1, $4) AS n`,
      values,
    );
  };
  await addStakes(player.id, 48);
  await addStakes('ply_other', 0);
  await casino.tryTransfer(player, { amount: 5000 }).expect(201);
  const seat = await casino.sit(undefined, { player });
  await seat.playRound(1000, LOSE);
  await seat.playRound(500, LOSE);
  await casino.sql('ANALYZE ledger_entries, wallet_transactions');
});

it("adds up a period without reading the player's older history, or other players' play", async () => {
  const fromMs = casino.now() - HOUR * 1000;
  let read = 0;
  const explaining = {
    async query(text, values) {
      read += await rowsReadBy(text, values);
      return casino.sql(text, values);
    },
  };
  const account = { operatorId, playerId: player.id, currency: 'FUN' };
  const { tally } = await usageSince(explaining as never, 'play', account, fromMs);
  expect(tally.used('loss')).toBe(1500n);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(50);
});

it.each(['', 'from=2020-01-01', 'from=2020-01-01&to=2999-01-01&currency=FUN'])(
  "reads no more of a player's ledger than the page that ?%s asks for",
  async (query) => {
    const { logger } = await casino.app.get(Database).read(async ({ manager }) => manager.connection);
    const statements = await callsOf(logger, 'logQuery', () =>
      casino.auditor.read(`/v1/players/${player.id}/ledger-entries?${query}`),
    );
    const [text, values] = statements.find(([sql]) => sql.includes('"LedgerEntry"'));
    expect(await rowsReadBy(text, values)).toBe(26);
  },
);
