import { randomUUID } from 'node:crypto';
import request from 'supertest';
import {
  bodyOf,
  Casino,
  describeOnServer,
  inBothOrders,
  invalid,
  refused,
  Seat,
  useCasino,
  useTwin,
  winnerOf,
} from './support';
import { useOwnWallet } from './support/own-wallet';

const casino = useCasino();
const LOBBY = {
  language: 'de',
  lobbyUrl: 'https://casino.example/lobby',
  cashierUrl: 'http://casino.example/pay?a=1',
};

const tryLaunch = (table, more = {}, client = casino.operator) =>
  client.post('/v1/launches', { externalId: randomUUID(), tableId: table.id, ...more });
const launch = async (table?, more = {}, client?) =>
  bodyOf(tryLaunch(table ?? (await casino.table()), more, client), 201);
const secretOf = ({ url }) => new URL(url).hash.replace('#launch=', '');
const tryRedeem = (made, key: string = randomUUID(), at: Casino = casino) =>
  at.as(secretOf(made)).post('/v1/launched-session').set('Idempotency-Key', key);

async function redeem(made, key?: string) {
  return new Seat(casino, await bodyOf(tryRedeem(made, key), 201));
}

async function fundedSeat(table, externalId: string) {
  const seat = await redeem(await launch(table, { externalId }));
  await bodyOf(casino.tryTransfer({ id: seat.playerId }, { amount: 10_000 }), 201);
  return seat;
}

describe('a launch', () => {
  it('makes and seats the player, and gives the page what the lobby said', async () => {
    const { id } = await bodyOf(
      casino.admin.patch('/v1/operator', { frameOrigins: ['https://casino.example'] }),
      200,
    );
    const made = await launch(undefined, { ...LOBBY, language: 'pt_br', displayName: 'Ada' });
    expect(made.url).toBe(`${casino.url}/play?operator=${id}#launch=${secretOf(made)}`);
    expect(made.url).not.toMatch(/pb[ts]_|casino\.example/);
    expect((await casino.operator.read(`/v1/players/${made.playerId}`)).displayName).toBe('Ada');

    await request(made.url).get('').expect(200);
    const seat = await redeem(made);
    expect(seat.session).toMatchObject({
      ...LOBBY,
      language: 'pt-BR',
      id: made.sessionId,
      playerId: made.playerId,
      frameOrigins: ['https://casino.example'],
    });
    await bodyOf(casino.tryTransfer({ id: made.playerId }, { amount: 1000 }), 201);
    expect((await seat.playRound()).status).toBe('settled');
  });

  it('works once, but answers the same page again, even after five minutes', async () => {
    const made = await launch(undefined, LOBBY);
    const { token } = (await redeem(made, 'first page')).session;
    expect(await refused(tryRedeem(made), 409, 'launch_used')).toMatchObject({
      language: 'de',
      lobbyUrl: LOBBY.lobbyUrl,
    });
    await casino.passTime(301);
    const again = await redeem(made, 'first page');
    expect(again.session.token).toBe(token);
    await again.read(`/v1/sessions/${made.sessionId}`);
  });

  it('lasts five minutes', async () => {
    const [early, late] = [await launch(), await launch()];
    await casino.passTime(280);
    await redeem(early);
    await casino.passTime(21);
    await refused(tryRedeem(late), 409, 'launch_expired');
  });

  it('is replaced by a later one, which the same tab can open', async () => {
    const table = await casino.table();
    const again = () => launch(table, { externalId: table.id });
    const first = await redeem(await again(), 'one tab');
    const [second, third] = [await again(), await again()];
    await refused(first.tryBet(), 401, 'token_superseded');
    await refused(tryRedeem(second), 409, 'launch_used');
    await (await redeem(third, 'one tab')).read(`/v1/sessions/${first.id}`);
  });

  it('ends with its key, its session, or a block', async () => {
    const key = await casino.key('operator');
    const [ofKey, ended, blocked] = [
      await launch(undefined, {}, casino.as(key.secret)),
      await launch(),
      await launch(),
    ];
    await bodyOf(casino.admin.delete(`/v1/keys/${key.id}`), 204);
    await refused(tryRedeem(ofKey), 401, 'unauthenticated');
    await bodyOf(casino.operator.delete(`/v1/sessions/${ended.sessionId}`), 204);
    await refused(tryRedeem(ended), 409, 'session_ended');
    const { externalId } = await bodyOf(
      casino.operator.patch(`/v1/players/${blocked.playerId}`, { status: 'blocked' }),
      200,
    );
    await refused(tryRedeem(blocked), 409, 'player_blocked');
    await refused(tryLaunch(await casino.table(), { externalId }), 409, 'player_blocked');
  });

  it('is refused for an excluded player, also if it was made before', async () => {
    const [table, externalId] = [await casino.table(), randomUUID()];
    const made = await launch(table, { externalId });
    await bodyOf(casino.operator.post(`/v1/players/${made.playerId}/exclusions`, { permanent: true }), 201);
    await refused(tryRedeem(made), 409, 'player_excluded');
    for (const at of [table, await casino.table()])
      await refused(tryLaunch(at, { externalId }), 409, 'player_excluded');
  });

  it("cannot be pointed at another player's session", async () => {
    const [own, other] = [await launch(), await launch()];
    await refused(
      tryRedeem({ url: own.url.replace(own.sessionId, other.sessionId) }),
      401,
      'unauthenticated',
    );
  });

  it('ends a session elsewhere, unless it has an open bet or the new table refuses', async () => {
    const [here, there, closed] = [await casino.table(), await casino.table(), await casino.table()];
    await casino.changeTable(closed, { status: 'closed' });
    const externalId = randomUUID();
    const seat = await fundedSeat(here, externalId);
    await refused(tryLaunch(closed, { externalId }), 409, 'table_closed');
    const round = await seat.deal('TS 9H KD 9C');
    expect(await refused(tryLaunch(there, { externalId }), 409, 'player_already_seated')).toMatchObject({
      sessionId: seat.id,
      tableId: here.id,
    });
    await (await redeem(await launch(here, { externalId }))).finish(round);
    expect((await launch(there, { externalId })).playerId).toBe(seat.playerId);
    expect((await casino.operator.read(`/v1/sessions/${seat.id}`)).status).toBe('ended');
  });

  it.each([
    ['lobbyUrl', 'javascript:alert(1)'],
    ['lobbyUrl', '/lobby'],
    ['lobbyUrl', 'https://ada:secret@casino.example'],
    ['cashierUrl', 'data:text/html,x'],
    ['cashierUrl', `https://casino.example/${'é'.repeat(200)}`],
    ['language', 'German!'],
    ['language', 'en-US-US'],
  ])('refuses a bad %s', async (field, value) => {
    await invalid(tryLaunch(await casino.table(), { [field]: value }), `/${field}`);
  });

  it('carries the longest addresses', async () => {
    const lobbyUrl = 'https://casino.example/?'.padEnd(1000, '\\');
    expect((await redeem(await launch(undefined, { lobbyUrl, cashierUrl: lobbyUrl }))).session.lobbyUrl).toBe(
      lobbyUrl,
    );
  });
});

describe("a launch at a table that the operator's wallet funds", () => {
  const wallet = useOwnWallet(casino);
  const callsFor = (externalId) => wallet.calls.filter(({ body }) => body.externalId === externalId);

  it('asks the wallet once, under the ids that last, and stakes with its walletToken', async () => {
    const player = { externalId: randomUUID(), walletToken: 'secret of the casino' };
    wallet.setBalance(player.externalId, 7000);
    const made = await launch(await wallet.table(), player);
    const seat = await redeem(made);
    expect(seat.session.balance).toBe(7000);
    await seat.deal('TS 9H KD 9C');
    const body = { ...player, playerId: made.playerId, sessionId: made.sessionId };
    expect(callsFor(player.externalId)).toMatchObject([
      { type: 'balance', body },
      { type: 'debit', body },
    ]);
    expect(JSON.stringify([made, seat.session])).not.toContain(player.walletToken);
  });

  it('leaves the player where they sat, if it has no walletToken or the wallet fails', async () => {
    const [table, externalId] = [await wallet.table(), randomUUID()];
    const seat = await fundedSeat(await casino.table(), externalId);
    await invalid(tryLaunch(table, { externalId }), '/walletToken');
    wallet.setBalance(externalId, 7000);
    wallet.fail('balance', { fail: 500 });
    await refused(tryLaunch(table, { externalId, walletToken: 'a' }), 503, 'wallet_unavailable');
    expect((await seat.playRound()).status).toBe('settled');
  });
});

describeOnServer('launches on two instances', () => {
  const twin = useTwin(casino);

  it('open for one of two pages', () =>
    inBothOrders(async (send) => {
      const made = await launch();
      return winnerOf(
        await send(tryRedeem(made), tryRedeem(made, undefined, twin)),
        '201',
        '409 launch_used',
      );
    }));

  it('let two players swap shared tables at once', async () => {
    const tables = [await casino.sharedTable(), await casino.sharedTable()];
    for (let swap = 0; swap < 8; swap++) {
      const players = [casino, twin].map((at, n) =>
        launch(tables[(swap + n) % 2], { externalId: `swapper ${n}` }, at.operator),
      );
      expect(await Promise.all(players)).toHaveLength(2);
    }
  });
});

describe('framing', () => {
  async function framersOf(address: string) {
    const { headers } = await request(new URL(address, casino.url).href).get('').expect(200);
    const ancestors = /frame-ancestors ([^;]*)/.exec(headers['content-security-policy'])[1];
    expect(headers['x-frame-options']).toBe(ancestors === "'none'" ? 'DENY' : undefined);
    return ancestors;
  }

  it("is for the operator's own sites, on /play and a shared replay alone", async () => {
    const own = await casino.neighbour();
    const { id } = own;
    const { url } = await launch(await own.table(), {}, own.operator);
    expect(await framersOf(url)).toBe("'none'");

    await bodyOf(
      own.admin.patch('/v1/operator', { frameOrigins: ['https://a.example', 'http://b.example:81'] }),
      200,
    );
    const seat = await own.sit();
    const link = await bodyOf(seat.post(`/v1/rounds/${(await seat.playRound()).id}/links`, {}), 201);
    for (const address of [url, link.url])
      expect(await framersOf(address)).toBe('https://a.example http://b.example:81');

    const others = ['/', '/admin', '/docs', '/openapi.json'].map((path) => `${path}?operator=${id}`);
    const unnamed = ['', '?operator=opr_none', '?operator=%00', `?operator=${id}&operator=${id}`];
    for (const address of [...others, '/replay', ...unnamed.map((query) => `/play${query}`)])
      expect(await framersOf(address)).toBe("'none'");
    expect(await framersOf((await launch()).url)).not.toContain('//a.example');
  });
});
