import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import {
  bodyOf,
  describeOnServer,
  inBothOrders,
  refused,
  Seat,
  Stream,
  useCasino,
  useTwin,
  waitFor,
  winnerOf,
} from './support';

describeOnServer('two instances on one database', () => {
  const one = useCasino();
  const two = useTwin(one);
  const spread = (seats) => seats.map((seat, index) => seat.at(index % 2 ? two : one));
  const seated = async (count, settings) => spread(await one.sitMany(await one.sharedTable(settings), count));

  it('serve 21 players who sit, bet and insure at the same moment', async () => {
    const table = await one.sharedTable({ rules: { maxBetsPerBox: 3 } });
    const players = await Promise.all(Array.from({ length: 21 }, () => one.player()));
    const seats = await Promise.all(
      players.map((player, index) => (index % 2 ? two : one).sit(table, { player })),
    );
    const stack = `${'9S '.repeat(7)}AH ${'9D '.repeat(7)}KC`;
    const bet = (seat, index, behind) => seat.deal(stack, { amount: 1000, box: 1 + (index % 7), behind });
    await Promise.all(seats.slice(0, 7).map((seat, index) => bet(seat, index, false)));
    const [joined] = await Promise.all(seats.slice(7).map((seat, index) => bet(seat, index, true)));

    const round = await seats[0].view(joined);
    expect(round.decisions).toHaveLength(21);
    await Promise.all(seats.map((seat, index) => seat.act(round, 'insure', 100 + index)));
    const balances = await Promise.all(seats.map((seat) => seat.balance()));
    expect(balances).toEqual(seats.map((_, index) => 99_000 + 2 * (100 + index)));
    const events = await one.events(round);
    expect(events.map((event) => event.seq)).toEqual(events.map((_, index) => index + 1));
  });

  it('give one box to one of two bets', () =>
    inBothOrders(async (send) => {
      const seats = await seated(2);
      const bets = await send(...seats.map((seat) => seat.tryBet({ amount: 1000, box: 4 })));
      const winner = winnerOf(bets, '201', '409 box_taken');
      expect([await seats[winner].balance(), await seats[1 - winner].balance()]).toEqual([99_000, 100_000]);
      return winner;
    }));

  it.each([
    ['the last seat', { boxes: 1 }, undefined, 'table_full'],
    ['a held box', {}, 4, 'box_taken'],
  ])('give %s to one of two players', (_, rules, box, code) =>
    inBothOrders(async (send) => {
      const [table, ada, bob] = [await one.sharedTable({ rules }), await one.player(), await one.player()];
      const sittings = await send(one.trySit(table, ada, box), two.trySit(table, bob, box));
      return winnerOf(sittings, '201', `409 ${code}`);
    }),
  );

  it('seat a player at one of two tables', () =>
    inBothOrders(async (send) => {
      const [here, there, ada] = [await one.table(), await one.sharedTable(), await one.player()];
      const sittings = await send(one.trySit(here, ada), two.trySit(there, ada));
      return winnerOf(sittings, '201', '409 player_already_seated');
    }));

  it('seat a player once at the same table', () =>
    inBothOrders(async (send) => {
      const [table, ada] = [await one.table(), await one.player()];
      return winnerOf(await send(one.trySit(table, ada), two.trySit(table, ada)), '201', '200');
    }));

  it('take one of two answers to a decision', () =>
    inBothOrders(async (send) => {
      const seat = await one.sit();
      const round = await seat.deal('5S 7H 6D TC 2S');
      const answers = await send(seat.tryAct(round, 'hit'), seat.at(two).tryAct(round, 'double'));
      const winner = winnerOf(answers, '201', '409 decision_closed');
      const { data } = await seat.read(`/v1/rounds/${round.id}/actions`);
      expect(data).toMatchObject([{ action: ['hit', 'double'][winner] }]);
      return winner;
    }));

  it('take one bet from twins with the same idempotency key', () =>
    inBothOrders(async (send) => {
      const seat = await one.sit();
      const twins = await send(
        ...spread([seat, seat]).map((twin) => twin.tryBet().set('Idempotency-Key', 'twin')),
      );
      expect(await bodyOf(twins[1], 201)).toEqual(await bodyOf(twins[0], 201));
      expect(await seat.readAll('/v1/rounds')).toHaveLength(1);
      const replayed = twins.map(({ headers }) => headers['idempotent-replayed']);
      expect(replayed.toSorted()).toEqual(['true', undefined]);
      return replayed.indexOf(undefined);
    }));

  it('spend a balance once, on a bet or on a withdrawal', () =>
    inBothOrders(async (send) => {
      const seat = await one.sit(undefined, { balance: 1000 });
      const answers = await send(
        seat.tryBet(1000, { stack: 'TS 9H KD 9C' }),
        two.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', amount: 1000 }),
      );
      expect(await seat.balance()).toBe(0);
      return winnerOf(answers, '201', '402 insufficient_funds');
    }));

  it('tell a request to come back when its twin does not end in time', async () => {
    const request = (casino) =>
      casino.operator.post('/v1/players', { externalId: 'slow' }).set('Idempotency-Key', 'slow');
    const first = await bodyOf(request(one), 201);
    // To other requests, an uncommitted change to the key's record is a twin that is still running.
    const twin = new Client(one.settings.DATABASE_URL);
    await twin.connect();
    try {
      await twin.query('BEGIN; UPDATE idempotency_records SET answer = answer');
      await refused(request(two).expect('Retry-After', /^\d+$/), 409, 'request_in_flight');
    } finally {
      await twin.end();
    }
    expect(await bodyOf(request(two), 201)).toEqual(first);
  });

  it('let either an action or its deadline decide, never both, and never late', async () => {
    const table = await one.table({ decisionSeconds: 1 });
    const race = async (seat, lateMs: number) => {
      const round = await seat.deal('5S 7H 6D TC KS');
      const [{ deadline }] = round.decisions;
      await sleep(Date.parse(deadline) - two.now() + lateMs);
      const { status, body } = await seat.at(two).tryAct(round, 'double');
      await waitFor('the round to finish', async () => (await seat.view(round)).finishedAt);
      const { data } = await seat.read(`/v1/rounds/${round.id}/actions`);
      const result = [body.code, data.map((event) => [event.action, event.timedOut, event.at < deadline])];
      expect([...result, await seat.balance()]).toEqual(
        status === 201
          ? [undefined, [['double', false, true]], 102_000]
          : ['decision_closed', [['stand', true, false]], 99_000],
      );
      return status;
    };
    // Twelve actions around their deadlines. On a busy machine all may come late, so then they spread wider.
    const statuses = new Set();
    for (const stepMs of [8, 32, 128, 128, 128]) {
      const seats = await one.sitMany(table, 12);
      const races = seats.map((seat, index) => race(seat, stepMs * (index - 8)));
      for (const status of await Promise.all(races)) statuses.add(status);
      if (statuses.size > 1) break;
    }
    expect(statuses).toEqual(new Set([201, 409]));
  });

  it('retire the shoe once when the last two leave together', () =>
    inBothOrders(async (send) => {
      const [ada, bob] = await seated(2, { rules: { dealing: 'shoe', insurance: 'none' } });
      await ada.bet();
      const round = await bob.finish(await ada.finish(await bob.bet()));
      await send(...[ada, bob].map((seat) => seat.delete(`/v1/sessions/${seat.id}`).expect(204)));
      for (const id of [round.shoeId, round.nextShoeId]) {
        expect((await bob.read(`/v1/shoes/${id}`)).retiredReason).toBe('game_ended');
        const records = await one.sql(
          "SELECT 1 FROM records WHERE type = 'shoe_retired' AND subject_id = $1",
          [id],
        );
        expect(records).toHaveLength(1);
      }
      const ids = [ada.id, bob.id];
      const [first] = await one.sql('SELECT id FROM sessions WHERE id = ANY ($1) ORDER BY last_version', [
        ids,
      ]);
      return ids.indexOf(first.id);
    }));

  it('serve a stream that is cut and resumed on the other, again and again, and equals the log', async () => {
    const [ada, bob] = await seated(2, { rules: { insurance: 'none' } });
    let stream = await Stream.open(ada);
    let lastEventId = (await stream.snapshot()).id;
    const rounds = [];
    let playing = true;
    let cuts = 0;
    const game = (async () => {
      // However fast the rounds go, the stream is resumed in mid-play on each instance.
      while (rounds.length < 20 || cuts < 4) {
        await ada.bet();
        rounds.push(await bob.finish(await ada.finish(await bob.bet())));
      }
    })().finally(() => (playing = false));

    const told = [];
    for (; playing; cuts++) {
      await waitFor('an event', () => stream.events.length > 0 || !playing);
      await stream.cut();
      told.push(...stream.events);
      lastEventId = stream.messages.at(-1)?.id ?? lastEventId;
      stream = await Stream.open(ada.at(cuts % 2 ? one : two), { headers: { 'Last-Event-ID': lastEventId } });
    }
    await game;
    rounds.push(await ada.bet());
    await stream.caughtUpWith(rounds.at(-1));
    const log = await Promise.all(rounds.map((round) => one.events(round)));
    expect([...told, ...stream.events]).toEqual(log.flat());
  });

  it('honour at once what the other instance changed', async () => {
    const table = await one.table();
    const seat = await one.sit(table);
    await seat.playRound();
    await two.changeTable(table, { minBet: 2000 });
    await refused(seat.tryBet(1000), 422, 'bet_out_of_limits');
    await two.changeTable(table, { minBet: 100 });
    await seat.playRound(1000);
    await seat.at(two).finish(await seat.deal('TS 9H KD 9C'));
    await seat.playRound();
    await two.admin.patch(`/v1/players/${seat.playerId}`, { status: 'blocked' }).expect(200);
    await refused(seat.tryBet(), 409, 'player_blocked');
    await two.admin.patch(`/v1/players/${seat.playerId}`, { status: 'active' }).expect(200);
    await two.renew(seat);
    await refused(seat.tryBet(), 401, 'token_superseded');
  });

  it('stop the tokens of a key that the other instance revoked', async () => {
    const key = await one.key('operator');
    const ids = { tableId: (await one.table()).id, playerId: (await one.player()).id };
    const seat = new Seat(one, await bodyOf(one.as(key.secret).post('/v1/sessions', ids), 201));
    await seat.playRound();
    await two.admin.delete(`/v1/keys/${key.id}`).expect(204);
    await one.passTime(5);
    await refused(seat.tryBet(), 401, 'unauthenticated');
    await refused(one.as(key.secret).get('/v1/tables'), 401, 'unauthenticated');
  });
});
