import { setTimeout as sleep } from 'node:timers/promises';
import { refused, useCasino, waitFor } from './support';

const until = (time) => sleep(Date.parse(time) - Date.now() + 5);

describe('deadlines', () => {
  const casino = useCasino();
  const timeOuts = async (round) => (await casino.events(round)).filter((event) => event.timedOut);

  /** Watches the database, since a request might itself be what makes the table act. */
  const finishesUnasked = (round) =>
    waitFor('the round to finish', async () => {
      const [row] = await casino.sql('SELECT finished_at FROM rounds WHERE id = $1', [round.id]);
      return row.finished_at;
    });

  it('finish and pay the private round of a player who has gone, in one go', async () => {
    const seat = await casino.sit(await casino.table({ decisionSeconds: 1 }));
    const round = await seat.deal('TS 9C AH 9S 9D 7D', [{ amount: 1000 }, { amount: 1000 }]);
    await finishesUnasked(round);
    const made = await timeOuts(round);
    expect(made.map((event) => event.action)).toEqual(['decline', 'decline', 'stand', 'stand']);
    expect(new Set(made.map((event) => event.at)).size).toBe(1);
    expect(made[0].at >= round.decisions[0].deadline).toBe(true);
    expect(await seat.balance()).toBe(101_000);
  });

  it('close a decision whether or not the table has acted yet', async () => {
    const seat = await casino.sit(await casino.table({ decisionSeconds: 1 }));
    const round = await seat.deal('5S 7H 6D TC KS');
    await until(round.decisions[0].deadline);
    await refused(seat.tryAct(round, 'double'), 409, 'decision_closed');
    await finishesUnasked(round);
    expect(await seat.balance()).toBe(99_000);
  });

  it('deal a shared round without those who have not bet, and play each absent player in turn', async () => {
    const table = await casino.sharedTable({ bettingSeconds: 1, decisionSeconds: 1 });
    const [gone, idle] = await casino.sitMany(table, 2);
    const round = await gone.deal('TS 9C 7H 9S 8C TD', [{ amount: 1000 }, { amount: 1000 }]);
    expect(Date.parse(round.bettingDeadline) - Date.parse(round.createdAt)).toBe(1000);
    await finishesUnasked(round);
    const dealtAt = (await casino.events(round)).find((event) => event.type === 'deal_started').at;
    const times = [round.createdAt, dealtAt, ...(await timeOuts(round)).map((event) => event.at)].map(
      Date.parse,
    );
    expect(times.slice(1).map((time, index) => time - times[index] >= 1000)).toEqual([true, true, true]);
    expect([await gone.balance(), await idle.balance()]).toEqual([101_000, 100_000]);
  });

  it('outlive a restart', async () => {
    const seat = await casino.sit(await casino.table({ decisionSeconds: 2 }));
    const round = await seat.deal('TS 9H KD 9C');
    await casino.restart(() => until(round.decisions[0].deadline));
    await finishesUnasked(round);
    expect(await timeOuts(round)).toHaveLength(1);
    expect(await seat.balance()).toBe(101_000);
  });
});

describe('an idle session', () => {
  const IDLE_SECONDS = 4;
  const casino = useCasino({ PITBOSS_SESSION_IDLE_SECONDS: String(IDLE_SECONDS) });
  const endOf = (seat) =>
    waitFor('the session to end', async () => {
      const [row] = await casino.sql('SELECT ended_at FROM sessions WHERE id = $1', [seat.id]);
      return row.ended_at && new Date(row.ended_at).getTime();
    });

  it('ends by itself, but not before its round has finished and it has idled again', async () => {
    const table = await casino.sharedTable();
    const playing = await casino.sit(table);
    const round = await playing.deal('TS 9H KD 9C');
    const idle = await casino.sit(table);

    expect(await endOf(idle)).toBeGreaterThanOrEqual(
      Date.parse(idle.session.createdAt) + 1000 * IDLE_SECONDS,
    );
    await refused(idle.tryBet(), 409, 'session_ended');
    const { finishedAt, nextShoeId } = await playing.act(round, 'stand');
    expect(await endOf(playing)).toBeGreaterThanOrEqual(Date.parse(finishedAt) + 1000 * IDLE_SECONDS);
    expect((await playing.read(`/v1/shoes/${nextShoeId}`)).retiredReason).toBe('game_ended');
    await casino.sit(undefined, { player: { id: playing.playerId } });
  });
});
