import { randomUUID } from 'node:crypto';
import { verify } from '../evidence/forger';
import { exportLines, finishTogether } from '../evidence/history';
import {
  bodyOf,
  describeOnServer,
  inBothOrders,
  invalid,
  refused,
  Seat,
  Stream,
  useCasino,
  useTwin,
  winnerOf,
} from '../support';
import { readFeed, webhookTo } from '../support/feed';
import { useReceivers } from '../support/receiver';
import { columnsWith, create, erase, repeatable, tryErase } from './erasing';
import { tryLimit, WIN } from './support';

describe('after a rich history', () => {
  const casino = useCasino();
  const PERSONAL = ['ada@example.org', 'Augusta Byron', 'Ada Lovelace'];
  const [externalId, formerName, displayName] = PERSONAL;
  const kept = [];
  let player, erased, bob, round, bobsBet, foundBefore, balanceBefore;

  async function keep(request) {
    kept.push(await repeatable(request));
    return kept.at(-1).body;
  }

  beforeAll(async () => {
    const { admin, operator } = casino;
    player = await keep(() => operator.post('/v1/players', { externalId, displayName: formerName }));
    const path = `/v1/players/${player.id}`;
    await keep(() => operator.post('/v1/players', { externalId: ` ${externalId}` }));
    await keep(() => casino.tryTransfer(player, { amount: 100_000, reference: 'first' }));
    const { id: tableId } = await casino.table();
    const { url } = await keep(() => operator.post('/v1/launches', { externalId, tableId }));
    const alone = new Seat(
      casino,
      await keep(() => casino.as(url.split('#launch=')[1]).post('/v1/launched-session')),
    );
    await alone.finish(await keep(() => alone.tryBet(1000, WIN)));
    await keep(() => tryLimit(alone, player.id, 50_000));
    await alone.leave();
    await keep(() => alone.patch(path, { realityCheckSeconds: 3600 }));

    const table = await casino.sharedTable();
    const [onlooker, ada] = [await casino.sit(table), await casino.sit(table, { player })];
    bob = await casino.sit(table, { displayName: 'Bob' });
    const voided = await keep(() => ada.tryBet());
    await keep(() => onlooker.delete(`/v1/rounds/${voided.id}/bets`));
    await keep(() => admin.post(`/v1/rounds/${voided.id}/void`, { reason: 'A misdeal' }));
    await keep(() => operator.patch(path, { displayName }));
    await onlooker.leave();
    await keep(() => ada.tryBet(1000, { stack: 'TS TD 9H KD KS 9C' }));
    await keep(() => bob.tryBet());
    bobsBet = kept.at(-1);
    round = await finishTogether([ada, bob], bobsBet.body);
    // More than one batch of other answers lies around theirs.
    await casino.sql(
      `INSERT INTO idempotency_records (key_hash, request_hash, created_at, operator_id, answer)
       SELECT (left(key_hash::text, 6) || lpad(n::text, 26, '0'))::uuid, request_hash, created_at, operator_id, '["",1,1,null,[]]'
       FROM (SELECT * FROM idempotency_records ORDER BY created_at LIMIT 1) first, generate_series(1, 600) n`,
    );

    [foundBefore, balanceBefore] = [await columnsWith(casino, PERSONAL), await bob.balance()];
    erased = await erase(casino, player.id);
  });

  it('the player has no name, and an external id that says nothing', async () => {
    expect(erased).toMatchObject({
      id: player.id,
      externalId: `erased:${player.id}`,
      displayName: null,
      erasedAt: expect.any(String),
    });
    expect(await casino.auditor.read(`/v1/players/${player.id}`)).toEqual(erased);
    expect(await casino.auditor.readAll(`/v1/players?externalId=${externalId}`)).toEqual([]);
  });

  it('no column of any table holds either', async () => {
    expect(foundBefore).toEqual(
      expect.arrayContaining([
        'idempotency_records.answer',
        'players.display_name',
        'players.external_id',
        'sealed answers',
      ]),
    );
    expect(await columnsWith(casino, PERSONAL)).toEqual([]);
  });

  it('every repeat gets its first answer without them, and moves no money', async () => {
    for (const { body, again } of kept) {
      const expected = JSON.stringify(body)
        .replaceAll(externalId, erased.externalId)
        .replace(new RegExp(`"(${formerName}|${displayName})"`, 'g'), 'null');
      expect(await again()).toEqual(JSON.parse(expected));
    }
    expect((await bobsBet.again()).bets.map((bet) => bet.displayName)).toEqual([null, 'Bob']);
    expect(await bob.balance()).toBe(balanceBefore);
  });

  it('rounds, downloads and the feed show neither', async () => {
    const texts = [
      (await bob.get(`/v1/rounds/${round.id}`).expect(200)).text,
      (await casino.auditor.get(`/v1/rounds/${round.id}/details`).expect(200)).text,
      await casino.download('/v1/audit/ledger-entries.csv'),
      JSON.stringify(await readFeed(casino)),
    ];
    expect(PERSONAL.filter((text) => texts.join().includes(text))).toEqual([]);
    expect(texts[2]).toContain(erased.externalId);
  });

  it('a second erasure changes nothing, and the evidence stands with one record of it', async () => {
    expect(await bodyOf(tryErase(casino, player.id), 200)).toEqual(erased);
    const lines = await exportLines(casino);
    expect(lines.flatMap(({ record }) => (record?.type === 'player_erased' ? record : []))).toMatchObject([
      { formatVersion: 2, playerId: player.id, at: erased.erasedAt },
    ]);
    expect((await verify(lines)).failure).toBeNull();
    expect((await casino.reconcile()).balanced).toBe(true);
  });

  it('the erased player takes no session, deposit or change', async () => {
    for (const request of [
      casino.trySit(await casino.table(), player),
      casino.tryTransfer(player, { amount: 1 }),
      casino.admin.patch(`/v1/players/${player.id}`, { displayName }),
      tryLimit(casino.admin, player.id, { lift: true }),
    ])
      await refused(request, 409, 'player_erased');
  });
});

describe('an erasure', () => {
  const casino = useCasino();
  const receive = useReceivers();
  const causeOf = async (id) => (await refused(tryErase(casino, id), 409, 'player_active')).detail;

  it('waits for the session and the money, and says so', async () => {
    const seat = await casino.sit();
    expect(await causeOf(seat.playerId)).toContain(
      `End the session ${seat.id}. Withdraw the balance in FUN.`,
    );
    await seat.leave();
    expect(await causeOf(seat.playerId)).toMatch(/yet\. Withdraw the balance in FUN\.$/);
    await erase(casino, seat.playerId);
  });

  it("does not wait for a guest's play money, and their secret makes a new guest with their limits", async () => {
    const [table, page] = [await casino.guestTable(), casino.as((await casino.key('publishable')).secret)];
    const request = { tableId: table.id, displayName: 'Grace', guestSecret: 'pbg_'.padEnd(47, 'x') };
    const guest = new Seat(casino, (await repeatable(() => page.post('/v1/guests', request))).body);
    const { externalId } = await casino.auditor.read(`/v1/players/${guest.playerId}`);
    await casino.tryTransfer({ id: guest.playerId }, { currency: 'USD', amount: 1 }).expect(201);
    await tryLimit(guest, guest.playerId, { currency: 'BEANS', amount: 100 }).expect(201);
    await guest.leave();
    expect(await causeOf(guest.playerId)).toMatch(/yet\. Withdraw the balance in USD\.$/);
    await casino.tryTransfer({ id: guest.playerId }, { type: 'withdrawal', currency: 'USD', amount: 1 });
    await tryErase(casino, guest.playerId).expect(200);
    expect(await columnsWith(casino, ['Grace', externalId])).toEqual([]);

    const back = new Seat(casino, await bodyOf(page.post('/v1/guests', request), 201));
    expect(back.playerId).not.toBe(guest.playerId);
    await refused(back.tryBet(200), 409, 'limit_reached');
  });

  it('reaches the webhooks that wait to be sent again, and is told by one', async () => {
    const receiver = await receive((response) => response.writeHead(500).end());
    const webhook = await webhookTo(casino, receiver);
    const { id, externalId } = await casino.player();
    await webhook.until(({ retrying }) => retrying > 0);
    expect(receiver.calls[0].body).toContain(externalId);
    await erase(casino, id);
    expect(await columnsWith(casino, [externalId])).toEqual([]);

    const delivered = [];
    receiver.answer = (response, { body }) => {
      // A call that was put together before the erasure may still be on its way.
      if (!body.includes(externalId)) delivered.push(JSON.parse(body));
      response.writeHead(body.includes(externalId) ? 500 : 200).end();
    };
    await casino.passTime(3600);
    await webhook.caughtUp();
    expect(delivered.map(({ data }) => `${data.externalId} ${data.cause ?? data.type}`).sort()).toEqual(
      ['deposit', 'player_erased', 'withdrawal'].map((what) => `erased:${id} ${what}`),
    );
    await casino.admin.delete(webhook.path).expect(204);
  });

  it('keeps nothing of a player without protection, so their id is free again', async () => {
    const { id } = await create(casino, 'free');
    await erase(casino, id);
    expect(await casino.sql('SELECT FROM erased_ids')).toEqual([]);
    await casino.sit(undefined, { player: await create(casino, 'free') });
  });

  it('cannot find its new external id taken', async () => {
    const { id } = await casino.player({ balance: 0 });
    await invalid(casino.operator.post('/v1/players', { externalId: `erased:${id}` }), '/externalId');
  });

  it('that was cut off before the stored answers is finished by its repeat', async () => {
    const externalId = randomUUID();
    const { body: player } = await repeatable(() => casino.operator.post('/v1/players', { externalId }));
    const before = await casino.sql('SELECT json_agg(r) AS records FROM idempotency_records r');
    const { again } = await repeatable(() => tryErase(casino, player.id));
    await casino.sql(
      `UPDATE idempotency_records r SET answer = old.answer
       FROM json_populate_recordset(NULL::idempotency_records, $1) old WHERE old.key_hash = r.key_hash`,
      [JSON.stringify(before[0].records)],
    );
    expect(await columnsWith(casino, [externalId])).toEqual(['sealed answers']);
    await again();
    expect(await columnsWith(casino, [externalId])).toEqual([]);
  });
});

describeOnServer('with two instances', () => {
  const one = useCasino();
  const two = useTwin(one);

  it('the other stops showing the name, on its streams too', async () => {
    const table = await two.sharedTable();
    const bob = await two.sit(table);
    const first = await Stream.open(bob);
    await first.snapshot();
    const since = first.messages[0].id;
    const ada = await two.sit(table, { displayName: 'Ada' });
    const open = await ada.bet();
    expect((await bob.bet(1000, { ready: false })).bets[0].displayName).toBe('Ada');
    await ada.at(one).delete(`/v1/rounds/${open.id}/bets`).expect(200);
    await erase(one, ada.playerId);

    const round = await bob.tryBet([]).expect(201);
    expect(round.text).not.toContain('"Ada"');
    const resumed = await Stream.open(bob, { query: { lastEventId: since } });
    const { data } = await resumed.until(({ seats }) => seats?.length === 2);
    expect(data.seats.map((seat) => seat.displayName)).toEqual([null, null]);
    await Promise.all([first.cut(), resumed.cut()]);
  });

  it.each([
    ['a deposit', (player) => two.tryTransfer(player, { amount: 1 })],
    ['a session', (player, table) => two.trySit(table, player)],
  ])('%s and an erasure never both succeed', async (_, request) => {
    const table = await one.table();
    await inBothOrders(async (send) => {
      const player = await one.player({ balance: 0 });
      const answers = await send(tryErase(one, player.id), request(player, table));
      return answers[0].ok
        ? winnerOf(answers, '200', '409 player_erased')
        : winnerOf(answers, '201', '409 player_active');
    });
  });

  it('whoever asks for the external id meanwhile gets a blocked player', () =>
    inBothOrders(async (send) => {
      const { id, externalId } = await one.player({ balance: 0 });
      await one.admin.patch(`/v1/players/${id}`, { status: 'blocked' }).expect(200);
      const asking = two.operator.post('/v1/players', { externalId }).set('Idempotency-Key', id);
      const [erasure, { status, body }] = await send(tryErase(one, id), asking);
      expect([erasure.status, body.status]).toEqual([200, 'blocked']);
      if (status === 201) return 0;
      expect(await columnsWith(one, [externalId])).toEqual([]);
      return 1;
    }));
});
