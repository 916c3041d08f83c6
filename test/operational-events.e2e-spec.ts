import { Database } from '../src/platform/database/database';
import { OperationalEvents } from '../src/platform/events/operational-events';
import { exportLines } from './evidence/history';
import { bodyOf, invalid, useCasino, useOwnWallet, waitFor } from './support';

const HOUR = 3600;
const nowAt = (casino) => new Date(casino.now()).toISOString();
const eventsAt = (at, type, from = '2000-01-01') =>
  at.auditor.readAll(`/v1/operational-events?type=${type}&from=${from}`);

/** Moves to the start of an hour, so that a test's events share it. */
async function newHour(casino) {
  await casino.passTime(HOUR - (Math.floor(casino.now() / 1000) % HOUR));
  return nowAt(casino);
}

describe('failed sign-ins', () => {
  const casino = useCasino({ PITBOSS_TRUSTED_PROXIES: '1' });
  const fail = (secret, address) =>
    casino.as(secret).get('/v1/tables').set('X-Forwarded-For', address).expect(401);

  it("are counted by cause and address, with no secret and no player's address", async () => {
    const from = await newHour(casino);
    const [revoked, retired] = [await casino.key('admin'), await casino.key('operator')];
    await casino.admin.delete(`/v1/keys/${revoked.id}`).expect(204);
    await casino.admin.post(`/v1/keys/${retired.id}/retirement`).expect(200);
    await casino.anonymous.get('/v1/tables').expect(401);
    await casino.auditor.post('/v1/keys').expect(403);
    for (const secret of ['pbk_mistyped1', revoked.secret, retired.secret, 'pbt_mistyped2']) {
      await casino.passTime(1);
      await fail(secret, secret.startsWith('pbt_') ? '192.0.2.99' : '192.0.2.1');
    }
    // Reading stores what was noted, so the next one is added to a row.
    await eventsAt(casino, 'sign_in_failed');
    await fail('pbk_mistyped3', '192.0.2.1');

    const events = await casino.admin.readAll(`/v1/operational-events?type=sign_in_failed&from=${from}`, 3);
    expect(events.map(({ id, type, at, until, ...rest }) => rest)).toEqual([
      { cause: 'unknown_token', count: 1 },
      { cause: 'expired_key', count: 1, keyId: retired.id, address: '192.0.2.1' },
      { cause: 'revoked_key', count: 1, keyId: revoked.id, address: '192.0.2.1' },
      { cause: 'unknown_key', count: 2, address: '192.0.2.1' },
    ]);
    expect(Date.parse(events[3].until) - Date.parse(events[3].at)).toBeGreaterThanOrEqual(3000);
    expect(JSON.stringify(await casino.sql('SELECT * FROM operational_events'))).not.toMatch(
      /pb._|mistyped|2\.99/,
    );
  });

  it('from many addresses make a bounded number of rows, which go after 400 days', async () => {
    const from = await newHour(casino);
    await Promise.all(Array.from({ length: 30 }, (_, n) => fail(`guess-${n}`, `198.51.100.${n}`)));
    const events = await eventsAt(casino, 'sign_in_failed', from);
    expect(events).toHaveLength(21);
    expect(events.filter(({ address }) => !address)).toMatchObject([{ count: 10 }]);

    for (const [days, left] of [
      [399, 21],
      [2, 0],
    ]) {
      await casino.passTime(days * 24 * HOUR);
      await casino.app.get(OperationalEvents).clearOld();
      expect(await eventsAt(casino, 'sign_in_failed', from)).toHaveLength(left);
    }
  });

  describe('where there are two operators', () => {
    const shared = useCasino();

    it("show neither the other's keys, nor the address of an unknown one", async () => {
      const [other, key] = [await shared.neighbour(), await shared.key('operator')];
      await shared.admin.delete(`/v1/keys/${key.id}`).expect(204);
      for (const secret of [key.secret, 'guess']) await shared.as(secret).get('/v1/tables').expect(401);
      const seenBy = async (at) =>
        (await eventsAt(at, 'sign_in_failed')).map(({ cause, address }) => `${cause} ${address}`).sort();
      expect(await seenBy(shared)).toEqual(['revoked_key 127.0.0.1', 'unknown_key undefined']);
      expect(await seenBy(other)).toEqual(['unknown_key undefined']);
    });
  });
});

describe('an outage', () => {
  const casino = useCasino();

  it('is listed with its length once an instance is back', async () => {
    await waitFor('a heartbeat', async () => (await casino.sql('SELECT at FROM heartbeat'))[0].at);
    const stopped = nowAt(casino);
    await casino.restart(() => casino.passTime(600));
    const outage = await waitFor('the outage', async () =>
      (await eventsAt(casino, 'outage')).find(
        ({ at, until }) => Date.parse(until) - Date.parse(at) >= 600_000,
      ),
    );
    expect(outage).toMatchObject({ cause: 'not_running', count: 1 });
    expect(Math.abs(Date.parse(outage.at) - Date.parse(stopped))).toBeLessThan(60_000);
  });
});

describe('large wins', () => {
  const casino = useCasino();
  const wallet = useOwnWallet(casino);
  const NATURAL = 'AS 6H KD 5C';
  const trySet = (at, thresholds) => at.admin.put('/v1/operator/large-wins', { thresholds });
  const set = (at, amount) => bodyOf(trySet(at, amount ? [{ currency: 'FUN', amount }] : []), 200);

  it('are those at or over the threshold of their currency and time, and sign nothing', async () => {
    const at = await casino.neighbour();
    const seat = await at.sit();
    await seat.deal(NATURAL);
    await trySet(at, [{ currency: 'USD', amount: 1 }]).expect(200);
    await seat.deal(NATURAL);
    expect(await set(at, 1500)).toEqual(await at.auditor.read('/v1/operator/large-wins'));
    const round = await seat.deal(NATURAL);
    // It returns 2,000, of which only 1,000 is won.
    await seat.act(await seat.deal('TS 9H KD 9C'), 'stand');
    await set(at, null);
    await seat.deal(NATURAL);
    await set(at, 1501);
    await seat.deal(NATURAL);
    const { id: roundId, tableId, finishedAt } = round;
    expect(await eventsAt(at, 'large_win')).toMatchObject([
      { roundId, tableId, playerId: seat.playerId, currency: 'FUN', won: 1500, at: finishedAt, count: 1 },
    ]);
    expect((await exportLines(at)).filter(({ record }) => record?.formatVersion > 1)).toEqual([]);
  });

  it("take in side bets, and play from the operator's wallet", async () => {
    const from = await newHour(casino);
    await set(casino, 2000);
    const seat = await wallet.sit(
      await wallet.table({ sideBets: [{ kind: 'pairs', minBet: 100, maxBet: 100 }] }),
    );
    const round = await seat.bet({ amount: 500, sideBets: { pairs: 100 } }, { stack: '8S TH 8S TC' });
    await seat.act(round, 'stand');
    await wallet.paidUp(seat);
    expect(await eventsAt(casino, 'large_win', from)).toMatchObject([{ roundId: round.id, won: 2500 - 500 }]);
  });

  it('are only counted past 100 in an hour', async () => {
    const from = await newHour(casino);
    const at = await casino.neighbour();
    const [seat, { id: operatorId }] = [await at.sit(), await at.admin.read('/v1/operator')];
    const when = new Date(from);
    const earlier = Array.from({ length: 99 }, (_, n) => ({
      ...{ operatorId, type: 'large_win', at: when, until: when, count: 1 },
      details: { roundId: `rnd_${n}` },
    }));
    await casino.app
      .get(Database)
      .plainTransaction((tx) => casino.app.get(OperationalEvents).store(tx, earlier));
    await set(at, 1);
    const round = await seat.deal(NATURAL);
    for (let more = 0; more < 3; more++) await seat.deal(NATURAL);
    const events = await eventsAt(at, 'large_win');
    expect(events).toHaveLength(101);
    expect(events.slice(0, 2).map(({ roundId, count }) => [roundId, count])).toEqual([
      [undefined, 3],
      [round.id, 1],
    ]);
  });

  it('need currencies that are known, each once', async () => {
    const usd = { currency: 'USD', amount: 5 };
    await invalid(trySet(casino, [usd, { ...usd, currency: 'usd' }]), '/thresholds/1/currency');
    await invalid(trySet(casino, [{ ...usd, currency: 'NOPE' }]), '/thresholds/0/currency');
    await invalid(trySet(casino, [{ ...usd, amount: 0 }]), '/thresholds/0/amount');
  });
});

describe('changes of settings', () => {
  const casino = useCasino();

  it('are kept with their key, their reason, and the old and new values, but no secret', async () => {
    const { admin } = casino;
    const url = 'http://127.0.0.1:9/wallet';
    const send = async (request) => {
      await casino.passTime(1);
      return (await request).body;
    };
    for (const play of ['stopped', 'open', 'open', 'stopped'])
      await send(admin.patch('/v1/operator', { play, links: {}, reason: 'Maintenance' }).expect(200));
    await send(admin.put('/v1/operator/wallet', { url }).expect(200));
    await send(admin.put('/v1/operator/wallet', { url, rotateSecret: true, reason: 'Yearly' }).expect(200));
    const { id } = await send(admin.post('/v1/webhooks', { url: 'http://127.0.0.1:9/hush' }).expect(201));
    await send(admin.patch(`/v1/webhooks/${id}`, { status: 'paused' }).expect(200));
    await send(admin.delete(`/v1/webhooks/${id}`).expect(204));

    const { id: keyId } = await admin.read('/v1/keys/current');
    const change = (subject, before, after, reason?) => ({ keyId, subject, before, after, reason });
    const play = (from, to) => change('operator', { play: from }, { play: to }, 'Maintenance');
    const webhook = (status) => ({ origin: 'http://127.0.0.1:9', types: null, status });
    const events = (await eventsAt(casino, 'settings_changed')).reverse();
    expect(events.map(({ id, type, at, until, count, ...rest }) => rest)).toEqual([
      play('open', 'stopped'),
      play('stopped', 'open'),
      play('open', 'stopped'),
      change('wallet', {}, { url, timeoutMs: 3000, newSecret: true }),
      change('wallet', {}, { newSecret: true }, 'Yearly'),
      change(id, {}, webhook('active')),
      change(id, { status: 'active' }, { status: 'paused' }),
      change(id, webhook('paused'), {}),
    ]);
  });
});
