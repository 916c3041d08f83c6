import { refused, useCasino, waitFor } from './support';

describe('deadlines', () => {
  const casino = useCasino();
  const SECONDS = 300;
  const timeOuts = async (round) => (await casino.events(round)).filter((event) => event.timedOut);
  const sitFor = async (decisionSeconds: number) => casino.sit(await casino.table({ decisionSeconds }));

  // These watch the database, since a request might itself be what makes the table act.
  const stored = async (round) =>
    (await casino.sql('SELECT game_id, finished_at FROM rounds WHERE id = $1', [round.id]))[0];
  const finishesUnasked = (round) =>
    waitFor('the round to finish', async () => (await stored(round)).finished_at);

  async function passDeadlineUnasked(round) {
    const { game_id: gameId } = await stored(round);
    const version = async () =>
      (await casino.sql('SELECT version FROM games WHERE id = $1', [gameId]))[0].version;
    const before = await version();
    await casino.passTime(SECONDS);
    await waitFor('the table to act', async () => (await version()) > before);
  }

  it('finish and pay the private round of a player who has gone, in one go and in real time', async () => {
    const seat = await sitFor(1);
    const round = await seat.deal('TS 9C AH 9S 9D 7D', [{ amount: 1000 }, { amount: 1000 }]);
    await finishesUnasked(round);
    const made = await timeOuts(round);
    expect(made.map((event) => event.action)).toEqual(['decline', 'decline', 'stand', 'stand']);
    expect(new Set(made.map((event) => event.at)).size).toBe(1);
    expect(made[0].at >= round.decisions[0].deadline).toBe(true);
    expect(await seat.balance()).toBe(101_000);
  });

  it('leave a decision open until they fall', async () => {
    const seat = await sitFor(SECONDS);
    const round = await seat.deal('5S 7H 6D TC KS');
    await casino.passTime(SECONDS - 60);
    expect((await seat.act(round, 'double')).balance).toBe(102_000);
  });

  it('close a decision when the table has acted', async () => {
    const seat = await sitFor(SECONDS);
    const round = await seat.deal('5S 7H 6D TC KS');
    await passDeadlineUnasked(round);
    await refused(seat.tryAct(round, 'double'), 409, 'decision_closed');
    expect(await seat.balance()).toBe(99_000);
  });

  it('close a decision when the table has not acted yet', async () => {
    const seat = await sitFor(SECONDS);
    const round = await seat.deal('5S 7H 6D TC KS');
    // Keeps the sweeper away.
    await casino.sql(`UPDATE games SET wake_at = now() + interval '1 day' WHERE round_id = $1`, [round.id]);
    await casino.passTime(SECONDS);
    expect((await stored(round)).finished_at).toBeNull();
    await refused(seat.tryAct(round, 'double'), 409, 'decision_closed');
    expect((await stored(round)).finished_at).not.toBeNull();
    expect(await seat.balance()).toBe(99_000);
  });

  it('deal a shared round without those who have not bet, and play each absent player in turn', async () => {
    const table = await casino.sharedTable({ bettingSeconds: SECONDS, decisionSeconds: SECONDS });
    const [gone, idle] = await casino.sitMany(table, 2);
    const round = await gone.deal('TS 9C 7H 9S 8C TD', [{ amount: 1000 }, { amount: 1000 }]);
    expect(Date.parse(round.bettingDeadline) - Date.parse(round.createdAt)).toBe(1000 * SECONDS);
    for (let deadlines = 0; deadlines < 3; deadlines++) await passDeadlineUnasked(round);
    await finishesUnasked(round);
    const dealtAt = (await casino.events(round)).find((event) => event.type === 'deal_started').at;
    const times = [round.createdAt, dealtAt, ...(await timeOuts(round)).map((event) => event.at)].map(
      Date.parse,
    );
    const waited = times.slice(1).map((time, index) => time - times[index] >= 1000 * SECONDS);
    expect(waited).toEqual([true, true, true]);
    expect([await gone.balance(), await idle.balance()]).toEqual([101_000, 100_000]);
  });

  it('outlive a restart', async () => {
    const seat = await sitFor(SECONDS);
    const round = await seat.deal('TS 9H KD 9C');
    await casino.restart(() => casino.passTime(SECONDS));
    await finishesUnasked(round);
    expect(await timeOuts(round)).toHaveLength(1);
    expect(await seat.balance()).toBe(101_000);
  });
});

describe('an idle session', () => {
  // Shorter than the table's time for a decision.
  const IDLE_SECONDS = 100;
  const casino = useCasino({ PITBOSS_SESSION_IDLE_SECONDS: String(IDLE_SECONDS) });
  const endOf = (seat) =>
    waitFor('the session to end', async () => {
      const [row] = await casino.sql('SELECT ended_at FROM sessions WHERE id = $1', [seat.id]);
      return row.ended_at && new Date(row.ended_at).getTime();
    });

  it('has its whole time again when it is opened again', async () => {
    const first = await casino.sit();
    await casino.passTime(IDLE_SECONDS - 30);
    const seat = await casino.renew(first);
    await casino.passTime(60);
    await seat.tryBet().expect(201);
  });

  it('ends by itself, but not before its round has finished and it has idled again', async () => {
    const table = await casino.sharedTable();
    const playing = await casino.sit(table);
    const round = await playing.deal('TS 9H KD 9C');
    const idle = await casino.sit(table);
    const idleOut = async (seat) => {
      await casino.passTime(IDLE_SECONDS - 30);
      expect((await casino.auditor.read(`/v1/sessions/${seat.id}`)).status).toBe('open');
      await casino.passTime(30);
      return endOf(seat);
    };

    expect(await idleOut(idle)).toBeGreaterThanOrEqual(
      Date.parse(idle.session.createdAt) + 1000 * IDLE_SECONDS,
    );
    await refused(idle.tryBet(), 409, 'session_ended');
    const { finishedAt, nextShoeId } = await playing.act(round, 'stand');
    expect(await idleOut(playing)).toBeGreaterThanOrEqual(Date.parse(finishedAt) + 1000 * IDLE_SECONDS);
    expect((await playing.read(`/v1/shoes/${nextShoeId}`)).retiredReason).toBe('game_ended');
    await casino.sit(undefined, { player: { id: playing.playerId } });
  });
});
