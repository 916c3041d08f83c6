import { Database } from '../../src/platform/database/database';
import { describeOnServer, inBothOrders, refused, useCasino, useTwin } from '../support';
import { ELEVEN, limitReached, LOSE, passToHour, setLimit, tryLimit, usedBy } from './support';

/** Lost at the deal, to the dealer's natural. */
const LOST_AT_ONCE = { stack: '9S TH 7D AC' };
const outcomes = (responses) => responses.map(({ status, body }) => body.code ?? status).sort();

const one = useCasino();
beforeEach(() => passToHour(one, 6));

describeOnServer('on two instances', () => {
  const two = useTwin(one);
  const twenty = (send) => Promise.all(Array.from({ length: 20 }, (_, index) => send(index % 2 ? one : two)));

  it.each(['loss', 'stake'])('20 stakes at once take no more than the last of a %s limit', async (kind) => {
    const seat = await one.sit();
    await setLimit(seat, { kind, amount: 4500 });
    await seat.bet(1000, LOST_AT_ONCE);
    await seat.at(two).bet(1000, LOST_AT_ONCE);
    const responses = await twenty((at) => seat.at(at).tryBet(1000, LOST_AT_ONCE));
    expect(outcomes(responses)).toEqual([201, 201, ...Array(18).fill('limit_reached')]);
    expect(await usedBy(seat)).toEqual({ [kind]: 4000 });
    expect(await seat.balance()).toBe(96_000);
  });

  it('20 deposits at once take no more than the last of a limit', async () => {
    const seat = await one.sit(undefined, { balance: 1000 });
    await setLimit(seat, { kind: 'deposit', amount: 3500 });
    const responses = await twenty((at) => at.tryTransfer({ id: seat.playerId }, { amount: 1000 }));
    expect(outcomes(responses)).toEqual([201, 201, ...Array(18).fill('limit_reached')]);
    expect(await seat.balance()).toBe(3000);
  });

  it.each([
    ['limit_reached', 'post', '/limits', { kind: 'loss', period: 'day', currency: 'FUN', amount: 1500 }],
    ['player_excluded', 'post', '/exclusions', { permanent: true }],
    ['player_blocked', 'patch', '', { status: 'blocked' }],
    ['reality_check_due', 'patch', '', { realityCheckSeconds: 60 }],
  ])('%s comes at once from the instance that has the game in memory', async (code, method, path, body) => {
    const seat = await one.sit();
    await one.passTime(61);
    await seat.playRound(1000, LOSE);
    expect((await two.operator.send(method, `/v1/players/${seat.playerId}${path}`, body)).ok).toBe(true);
    await refused(seat.tryBet(), 409, code);
  });

  it('a double comes before a lowered limit, or is refused by it', () =>
    inBothOrders(async (send) => {
      const seat = await one.sit();
      await setLimit(seat, { kind: 'stake', amount: 9000 });
      const round = await seat.deal(ELEVEN);
      const [double, lowered] = await send(
        seat.tryAct(round, 'double'),
        tryLimit(two.operator, seat.playerId, { kind: 'stake', amount: 1500 }),
      );
      expect([lowered.status, double.body.code ?? 'doubled']).toEqual([
        201,
        double.ok ? 'doubled' : 'limit_reached',
      ]);
      expect(await usedBy(seat)).toEqual({ stake: double.ok ? 2000 : 1000 });
      return double.ok ? 0 : 1;
    }));
});

describe('the round trips of a bet', () => {
  /** Counts the statements of the connections that have touched a game or a limit, which no background task does here. */
  async function statementsOf(request: () => Promise<unknown>) {
    const { connections } = one.app.get(Database);
    const lend = connections.lend;
    const lent: string[][] = [];
    connections.lend = function (work, ...rest) {
      const statements = [];
      lent.push(statements);
      const watched = (connection) => (statement, values) => {
        statements.push(statement.name ?? statement);
        return connection.query(statement, values);
      };
      return lend.call(this, (connection) => work({ ...connection, query: watched(connection) }), ...rest);
    };
    await request().finally(() => (connections.lend = lend));
    return lent
      .filter((statements) => /apply_moves|read_game|limit|ledger|players/.test(statements.join()))
      .flat();
  }

  it('are one for a player without limits', async () => {
    const seat = await one.sit();
    await seat.playRound();
    expect(await statementsOf(() => seat.bet())).toEqual(['apply_moves']);
  });

  it('are one with limits too, until the books must be read', async () => {
    const seat = await one.sit();
    await setLimit(seat, 2000);
    await seat.bet(1000, LOST_AT_ONCE);
    expect(await statementsOf(() => seat.bet(1000, LOST_AT_ONCE))).toEqual(['apply_moves']);
    expect((await statementsOf(() => limitReached(seat.tryBet()))).join()).toContain('ledger_entries');
  });
});
