import { once } from 'node:events';
import { get } from 'node:http';
import { Downloads } from '../../src/audit/downloads';
import { OddsService } from '../../src/odds/odds.service';
import { Database } from '../../src/platform/database/database';
import { Shares } from '../../src/platform/sharing/shares';
import { StreamHub } from '../../src/streams/stream-hub';
import { bodyOf, Casino, describeOnServer, Stream, useCasino, waitFor } from '../support';
import { toldToRetry, whileLocked } from './helpers';

const casino = useCasino();
let neighbour: Casino;

beforeAll(async () => void (neighbour = await casino.neighbour()));
// Two tests listen in on it.
afterEach(() => void delete casino.app.get(Database).query);

/** A GET that the test can hang up on. */
function call(client, path) {
  const headers = { authorization: `Bearer ${client.secret}` };
  return get(casino.url + path, { headers, agent: false }).on('error', () => {});
}

it("turns away a player's flood of odds, and takes the questions of other players, staff and operators", async () => {
  const [greedy, fellow, stranger] = [await casino.sit(), await casino.sit(), await neighbour.sit()];
  const lane = casino.app.get(OddsService)['tableLane'];
  let release;
  const busy = lane.run({ party: ['test'] }, () => new Promise((resolve) => (release = resolve)));
  const ask = async (client) => client.post('/v1/odds', { rules: { decks: 1, maxHands: 1 } });
  const flood = Array.from({ length: 129 }, () => ask(greedy));
  await toldToRetry(Promise.race(flood));

  const others = [fellow, casino.admin, stranger].map(ask);
  await waitFor('the others to join the line', () => lane['queue'].waiting === 131);
  release();
  await Promise.all([busy, ...others.map((answer) => bodyOf(answer, 200))]);
  expect((await Promise.all(flood)).filter(({ status }) => status === 200)).toHaveLength(128);
});

describe('streams', () => {
  let hub: StreamHub, usual: Shares;
  beforeAll(() => void (usual = (hub = casino.app.get(StreamHub))['places']));
  afterEach(() => void (hub['places'] = usual));

  it("of one credential leave room for its operator's other ones, and for another operator", async () => {
    await waitFor('earlier streams to close', () => hub['places'].used === 0);
    hub['places'] = new Shares(10);
    const [greedy, fellow, stranger] = [await casino.sit(), await casino.sit(), await neighbour.sit()];
    const streams = [];
    while (streams.length < 5) streams.push(await Stream.open(greedy));
    await toldToRetry(greedy.get(`/v1/sessions/${greedy.id}/stream`));
    streams.push(await Stream.open(fellow), await Stream.open(stranger));
    await Promise.all(streams.map((stream) => stream.cut()));
    await waitFor('the places to be free', () => hub['places'].used === 0);
  });

  it("that a key opens on a session do not close its player's", async () => {
    const seat = await casino.sit();
    const own = await Stream.open(seat);
    const watching = [];
    while (watching.length < 9) {
      watching.push(call(casino.auditor, `/v1/sessions/${seat.id}/stream`));
      expect((await once(watching.at(-1), 'response'))[0].statusCode).toBe(200);
    }
    await own.caughtUpWith(await seat.deal('AS 9H KD 9C'));
    for (const request of watching) request.destroy();
    await own.cut();
  });
});

describeOnServer('behind a lock', () => {
  const waitingForLocks = async (text = '') => {
    const rows = await casino.sql(
      `SELECT query FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
    );
    return rows.filter(({ query }) => query.includes(text)).length;
  };

  it.each([
    ["an operator's players", 6, (seat) => seat.tryBet()],
    ['one key', 5, (seat) => casino.tryTransfer({ id: seat.playerId }, { amount: 1 })],
  ])('%s hold %i of ten connections, while its admin and another operator go on', async (_, most, send) => {
    const stuck = await casino.sitMany(await casino.table(), 12);
    const stranger = await neighbour.sit();
    const lock = 'SELECT FROM wallets WHERE player_id = ANY ($1) FOR UPDATE';
    let answers;
    await whileLocked(casino, lock, [stuck.map(({ playerId }) => playerId)], async () => {
      answers = Promise.all(stuck.map(send));
      await waitFor('the share to be used', async () => (await waitingForLocks()) >= most);
      await Promise.all([stranger.playRound(), casino.admin.read('/v1/tables')]);
      expect(await waitingForLocks()).toBeLessThanOrEqual(most);
    });
    for (const { status } of await answers) expect([201, 503]).toContain(status);
  });

  it('a reconciliation whose caller has hung up reads no further, and frees its place', async () => {
    await (await casino.sit()).playRound();
    const database = casino.app.get(Database);
    const statements = [];
    database.query = (statement, values) => {
      statements.push(statement);
      return Database.prototype.query.call(database, statement, values);
    };
    await whileLocked(casino, 'LOCK TABLE transfers', [], async () => {
      const request = call(casino.auditor, '/v1/audit/reconciliation');
      await waitFor('the reconciliation', () => waitingForLocks('"transferCount"'));
      const [socket] = await Promise.all([request.socket, request.destroy()]);
      if (!socket.closed) await once(socket, 'close');
      // The server has seen the end of that connection by the time it has answered on another.
      await casino.admin.read('/v1/tables');
    });
    const places = [...casino.app.get(Downloads)['places'].values()];
    await waitFor('the place to be free', () => places.every(({ used }) => used === 0));
    expect(statements.filter((text) => /AS explained/.test(text))).toEqual([]);
  });

  it("an abandoned report is cancelled, and until then holds up no other operator's", async () => {
    const cancelled = [];
    const database = casino.app.get(Database);
    database.query = async (statement, values) => {
      const rows = await Database.prototype.query.call(database, statement, values);
      if (/pg_cancel_backend/.test(statement)) cancelled.push(...rows);
      return rows;
    };
    await Promise.all([casino.table(), neighbour.table()]);
    await whileLocked(casino, 'LOCK TABLE table_versions', [], async () => {
      const callers = [casino.auditor, casino.auditor, casino.admin, neighbour.auditor];
      const requests = callers.map((client) => call(client, '/v1/reports/rtp'));
      await waitFor('a scan for each operator', async () => (await waitingForLocks('WITH totals')) === 2);
      for (const request of requests) request.destroy();
      await waitFor('the scans to end', async () => (await waitingForLocks('WITH totals')) === 0);
    });
    await waitFor('the cancellations', () => cancelled.length >= 2);
    expect(cancelled).toContainEqual({ pg_cancel_backend: true });
    await neighbour.auditor.read('/v1/reports/rtp');
  });
});
