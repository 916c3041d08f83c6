import { Metrics } from '../../src/platform/metrics';
import { bodyOf, invalid, OwnWallet, refused, useCasino, useOwnWallet, waitFor } from '../support';

const PATH = '/v1/operator/wallet';

describe('on a public network', () => {
  const casino = useCasino({ PITBOSS_ALLOW_PRIVATE_URLS: 'false' });

  it.each([
    [{ url: 'https://127.0.0.1/wallet' }, '/url', /PITBOSS_ALLOW_PRIVATE_URLS/],
    [{ url: 'http://casino.example' }, '/url', /https/],
    [{ url: 'casino.example/wallet' }, '/url', /https/],
    [{ url: 'https://casino.example', timeoutMs: 10_001 }, '/timeoutMs', /10000/],
    [{}, '/url', /required/],
  ])('%j is refused with its cure', async (settings, pointer, cure) => {
    expect((await invalid(casino.admin.put(PATH, settings), pointer)).detail).toMatch(cure);
    await refused(casino.auditor.get(PATH), 404, 'not_found');
  });

  it('a table needs a wallet before it can be funded by one', async () => {
    const table = { name: 'Early', currency: 'USD', minBet: 100, maxBet: 200, funding: 'operator' };
    expect((await invalid(casino.admin.post('/v1/tables', table), '/funding')).detail).toContain(PATH);
  });
});

describe('a wallet', () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);
  const signatures = () => wallet.calls.at(-1).headers['webhook-signature'].split(' ').length;

  it('shows its secret only when it is made, and both sign for a day after a rotation', async () => {
    const settings = { url: wallet.url, timeoutMs: 10_000 };
    expect([await wallet.set(), await casino.operator.read(PATH)]).toEqual([settings, settings]);
    expect(JSON.stringify(await casino.sql('SELECT * FROM operator_wallets'))).not.toContain(
      wallet.secrets[0].slice(6),
    );
    const { secret } = await wallet.set({ rotateSecret: true });
    await wallet.sit();
    wallet.secrets = [secret];
    await wallet.sit();
    expect(signatures()).toBe(2);
    await casino.passTime(86_401);
    await wallet.sit();
    expect(signatures()).toBe(1);
  });

  it("never changes a table's funding", async () => {
    await invalid(
      casino.admin.patch(`/v1/tables/${(await casino.table()).id}`, { funding: 'operator' }),
      '/funding',
    );
  });

  it.each(['/', '/api/wallet', '/api/?brand=7'])('is called below the path %s', async (path) => {
    await wallet.set({ url: wallet.url + path });
    await wallet.sit();
    await wallet.set();
    expect(wallet.calls.at(-1).type).toBe('balance');
  });

  it('gets the calls that waited when its address is mended, and the metrics show them meanwhile', async () => {
    const metric = async (name) =>
      (await casino.app.get(Metrics).registry.getSingleMetric(`pitboss_wallet_${name}`).get()).values[0]
        .value;
    const seat = await wallet.sit();
    const round = await seat.deal('TS 9H KD 9C');
    await wallet.set({ url: 'https://casino.invalid' });
    await seat.act(round, 'stand');
    await waitFor('a failed try', async () =>
      (await wallet.transactions(seat)).some(({ lastError }) => lastError),
    );
    await casino.passTime(100);
    expect([await metric('calls_pending'), await metric('calls_held')]).toEqual([1, 0]);
    expect(await metric('oldest_pending_seconds')).toBeGreaterThan(99);
    await wallet.set();
    await wallet.paidUp();
    expect([wallet.moneyOf(seat), await metric('oldest_pending_seconds')]).toEqual([101_000, 0]);
  });

  it("that hangs holds no connection, and delays no other operator's player", async () => {
    const neighbours = await new OwnWallet(await casino.neighbour()).connect();
    const table = await wallet.table();
    const seats = [];
    while (seats.length < 12) seats.push(await wallet.sit(table));
    const waiting = [];
    wallet.intercept = () => new Promise((release) => waiting.push(release));
    const stuck = seats.map((seat, index) =>
      index % 2 ? seat.bet() : bodyOf(seat.post(`/v1/sessions/${seat.id}/balance`), 200),
    );
    await waitFor('all to wait', () => waiting.length === seats.length);

    await (await neighbours.sit()).playRound();
    await (await casino.sit()).playRound();
    wallet.intercept = undefined;
    for (const release of waiting) release();
    await Promise.all(stuck);
    await neighbours.paidUp();
    await neighbours.stop();
  });

  it('lists its transactions by round and by time', async () => {
    const seat = await wallet.sit();
    const first = await seat.playRound();
    await casino.passTime(10);
    const between = new Date(casino.now() - 5000).toISOString();
    const second = await seat.playRound();
    const roundsOf = async (query) => {
      const calls = await casino.operator.readAll(
        `/v1/wallet-transactions?playerId=${seat.playerId}&${query}`,
        1,
      );
      return calls.map(({ roundId }) => roundId);
    };
    expect(await roundsOf(`roundId=${first.id}`)).toEqual([first.id, first.id]);
    expect(await roundsOf(`to=${between}`)).toEqual([first.id, first.id]);
    expect(await roundsOf(`from=${between}`)).toEqual([second.id, second.id]);
  });
});
