import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { bodyOf, describeOnServer, refused, Seat, Stream, useCasino, useTwin, waitFor } from './support';

/** The statuses and codes of requests that were sent together, in order. */
const resultsOf = async (requests) =>
  (await Promise.all(requests)).map(({ status, body }) => `${status} ${body.code ?? ''}`.trim()).sort();

describeOnServer('two instances on one database', () => {
  const one = useCasino();
  const two = useTwin(one);
  const spread = (seats) => seats.map((seat, index) => seat.at(index % 2 ? two : one));
  const seated = async (count, settings) => spread(await one.sitMany(await one.sharedTable(settings), count));
  const eachOfFive = (race) => async () => {
    for (let attempt = 0; attempt < 5; attempt++) await race(attempt);
  };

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

  it(
    'give one box to one of two bets',
    eachOfFive(async () => {
      const seats = await seated(2);
      const bets = seats.map((seat) => seat.tryBet({ amount: 1000, box: 4 }));
      expect(await resultsOf(bets)).toEqual(['201', '409 box_taken']);
      expect((await seats[0].balance()) + (await seats[1].balance())).toBe(199_000);
    }),
  );

  it.each([
    ['the last seat', { boxes: 1 }, undefined, 'table_full'],
    ['a held box', {}, 4, 'box_taken'],
  ])('give %s to one of two players', (_, rules, box, code) =>
    eachOfFive(async () => {
      const [table, ada, bob] = [await one.sharedTable({ rules }), await one.player(), await one.player()];
      const sittings = [one.trySit(table, ada, box), two.trySit(table, bob, box)];
      expect(await resultsOf(sittings)).toEqual(['201', `409 ${code}`]);
    })(),
  );

  it(
    'seat a player at one of two tables, and once at the same table',
    eachOfFive(async () => {
      const [here, there] = [await one.table(), await one.sharedTable()];
      const [ada, bob] = [await one.player(), await one.player()];
      const apart = [one.trySit(here, ada), two.trySit(there, ada)];
      expect(await resultsOf(apart)).toEqual(['201', '409 player_already_seated']);
      expect(await resultsOf([one.trySit(here, bob), two.trySit(here, bob)])).toEqual(['200', '201']);
    }),
  );

  it(
    'take one of two answers to a decision',
    eachOfFive(async () => {
      const seat = await one.sit();
      const round = await seat.deal('5S 7H 6D TC 2S');
      const answers = [seat.tryAct(round, 'hit'), seat.at(two).tryAct(round, 'double')];
      expect(await resultsOf(answers)).toEqual(['201', '409 decision_closed']);
      expect((await seat.read(`/v1/rounds/${round.id}/actions`)).data).toHaveLength(1);
    }),
  );

  it(
    'take one bet from twins with the same idempotency key',
    eachOfFive(async () => {
      const seat = await one.sit();
      const twins = spread([seat, seat]).map((twin) => twin.tryBet().set('Idempotency-Key', 'twin'));
      const [first, second] = await Promise.all(twins.map((twin) => bodyOf(twin, 201)));
      expect(second).toEqual(first);
      expect(await seat.readAll('/v1/rounds')).toHaveLength(1);
    }),
  );

  it(
    'spend a balance once, on a bet or on a withdrawal',
    eachOfFive(async () => {
      const seat = await one.sit(undefined, { balance: 1000 });
      const withdrawal = two.tryTransfer({ id: seat.playerId }, { type: 'withdrawal', amount: 1000 });
      const bet = seat.tryBet(1000, { stack: 'TS 9H KD 9C' });
      expect(await resultsOf([bet, withdrawal])).toEqual(['201', '402 insufficient_funds']);
      expect(await seat.balance()).toBe(0);
    }),
  );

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
    const race = async (seat, index) => {
      const round = await seat.deal('5S 7H 6D TC KS');
      const [{ deadline }] = round.decisions;
      await sleep(Date.parse(deadline) - Date.now() - 60 + 8 * index);
      const { status, body } = await seat.at(two).tryAct(round, 'double');
      await waitFor('the round to finish', async () => (await seat.view(round)).finishedAt);
      const { data } = await seat.read(`/v1/rounds/${round.id}/actions`);
      const result = [body.code, data.map((event) => [event.action, event.timedOut, event.at < deadline])];
      expect([...result, await seat.balance()]).toEqual(
        status === 201
          ? [undefined, [['double', false, true]], 102_000]
          : ['decision_closed', [['stand', true, false]], 99_000],
      );
    };
    await Promise.all((await one.sitMany(table, 12)).map(race));
  });

  it(
    'retire the shoe once when the last two leave together',
    eachOfFive(async () => {
      const [ada, bob] = await seated(2, { rules: { dealing: 'shoe', insurance: 'none' } });
      await ada.bet();
      const round = await bob.finish(await ada.finish(await bob.bet()));
      await Promise.all([ada.leave(), bob.leave()]);
      for (const id of [round.shoeId, round.nextShoeId]) {
        expect((await bob.read(`/v1/shoes/${id}`)).retiredReason).toBe('game_ended');
        const records = await one.sql(
          "SELECT 1 FROM records WHERE type = 'shoe_retired' AND subject_id = $1",
          [id],
        );
        expect(records).toHaveLength(1);
      }
    }),
  );

  it('serve a stream that is cut and resumed on the other, again and again, and equals the log', async () => {
    const [ada, bob] = await seated(2, { rules: { insurance: 'none' } });
    let stream = await Stream.open(ada);
    let lastEventId = (await stream.snapshot()).id;
    const rounds = [];
    let playing = true;
    const game = (async () => {
      while (rounds.length < 20) {
        await ada.bet();
        rounds.push(await bob.finish(await ada.finish(await bob.bet())));
      }
    })().finally(() => (playing = false));

    const told = [];
    for (let cuts = 0; playing; cuts++) {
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
    await sleep(5000);
    await refused(seat.tryBet(), 401, 'unauthenticated');
    await refused(one.as(key.secret).get('/v1/tables'), 401, 'unauthenticated');
  });
});
