import { parseExactJson } from '../../src/platform/http/exact-json';
import { bodyOf, describeOnServer, emptyDatabase, Instance, refused, Stream } from '../support';
import { buildRelease, programIn } from '../../bench/support/build-release';
import { expectVerified, keptBy } from './support/evidence';
import { RELEASES } from './support/releases';
import { casinoAt } from './support/servers';

const LIMIT_MS = 900_000;
const MOST_BET = 10 ** 12;
const SEVEN_NATURALS = 'AS AS AS AH AH AH AD 9H KS KS KS KH KH KH KD 9C';
const rules = { maxBoxesPerPlayer: 7 };

describeOnServer('what the first release allowed, and the present program does not', () => {
  const instances: Instance[] = [];
  let old, present;

  beforeAll(async () => {
    const release = programIn(await buildRelease(RELEASES.find(({ name }) => name === 'release-1').commit));
    const settings = await emptyDatabase();
    instances.push(await Instance.start(settings, [], release));
    instances.push(await Instance.start(settings));
    [old, present] = await Promise.all(instances.map(({ url }) => casinoAt(url)));
  }, LIMIT_MS);
  afterAll(() => Promise.all(instances.map((instance) => instance.kill())));

  const exact = async (path) => parseExactJson((await present.auditor.get(path).expect(200)).text);

  it(
    'a wallet and a session past 2^53 are exact everywhere, and their log verifies',
    async () => {
      const table = await old.table({ rules, maxBet: MOST_BET });
      const seat = await old.sit(table, { balance: 1 });
      for (let count = 0; count < 7; count++)
        await bodyOf(old.tryTransfer({ id: seat.playerId }, { amount: MOST_BET }), 201);
      // Each bet wins an odd amount, which a float cannot add up past 2^53.
      const bets = Array(7).fill({ amount: MOST_BET - 2 });
      await bodyOf(old.admin.patch(`/v1/tables/${table.id}`, { betStep: 2 }), 200);
      const sums = { staked: 0n, returned: 0n };
      let balance = 7n * BigInt(MOST_BET) + 1n;
      let round;
      while (balance <= 2n ** 53n) {
        round = await seat.deal(SEVEN_NATURALS, bets);
        sums.staked += 7n * BigInt(MOST_BET - 2);
        sums.returned += (35n * BigInt(MOST_BET - 2)) / 2n;
        balance += (21n * BigInt(MOST_BET - 2)) / 2n;
      }
      const { returned } = sums;
      const staked = Number(sums.staked);

      await refused(seat.at(present).tryBet(100), 409, 'total_too_large');
      expect(await exact(`/v1/players/${seat.playerId}/wallets`)).toMatchObject({ data: [{ balance }] });
      expect(await exact(`/v1/sessions?tableId=${table.id}`)).toMatchObject({
        data: [{ balance, staked, returned }],
      });
      expect((await exact(`/v1/players/${seat.playerId}/ledger-entries`)).data[0].balanceAfter).toBe(balance);
      expect(await exact(`/v1/reports/rtp?tableId=${table.id}`)).toMatchObject({
        data: [{ staked, returned }],
      });
      expect((await seat.at(present).get(`/v1/rounds/${round.id}`)).text).toContain(`"balance":${balance},`);
      expect(await present.download('/v1/audit/ledger-entries.csv')).toContain(`,${balance},`);
      const stream = await Stream.open(seat.at(present));
      await stream.snapshot();
      await stream.cut();
      await seat.at(present).leave();
      expect(await exact(`/v1/sessions/${seat.id}`)).toMatchObject({ status: 'ended', staked, returned });
      const { balanced, currencies } = await exact('/v1/audit/reconciliation');
      expect([balanced, currencies.find(({ currency }) => currency === 'FUN')]).toMatchObject([
        true,
        { balances: balance, staked, returned },
      ]);
      await expectVerified(await present.download('/v1/audit/export'), await keptBy(present));
    },
    LIMIT_MS,
  );

  it('its bet requests count, and a round with too many still replays', async () => {
    const [other, seat] = await old.sitMany(await old.sharedTable({ rules, currency: 'USD' }), 2);
    const { id } = await other.bet(100, { ready: false });
    const betAndTakeBack = async (server, times) => {
      for (let count = 0; count < times; count++) {
        await seat.at(server).bet(Array(6).fill({ amount: 100 }));
        await seat.at(server).delete(`/v1/rounds/${id}/bets`).expect(200);
      }
    };
    for (const server of [present, old, present, old]) await betAndTakeBack(server, 5);
    await refused(seat.at(present).tryBet(), 409, 'too_many_bets');
    await betAndTakeBack(old, 100);
    await seat.leave();
    await other.at(present).finish(await other.at(present).bet([]));

    const replay = await present.auditor.read(`/v1/rounds/${id}/replay?steps=true`);
    expect([replay.verified, replay.steps.length > 1440]).toEqual([true, true]);
    for (const part of ['replay?steps=true', 'events', 'actions', '']) {
      const path = `/v1/rounds/${id}/${part}`.replace(/\/$/, '');
      expect(await present.auditor.read(path)).toMatchObject(await old.auditor.read(path));
    }
    await expectVerified(await present.auditor.read(`/v1/rounds/${id}/receipt`), await keptBy(present));
  });
});
