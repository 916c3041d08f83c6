import { bodyOf, Casino, describeOnServer, newDatabase, newEmbeddedDatabase, useInstances } from './support';

const start = useInstances();

function outlivesKill(database) {
  it('keeps every answered request, and the open round goes on from the same shoe', async () => {
    const settings = await database();
    const first = await start(settings);
    const casino = await new Casino().connect(first.url);
    const table = await casino.table({ currency: 'USD', preset: 'las-vegas' });
    const seat = await casino.sit(table);
    const finished = await seat.playRound();
    let key = 0;
    const bet = () => bodyOf(seat.tryBet().set('Idempotency-Key', `bet-${key}`), 201);
    let open = await bet();
    for (; open.status !== 'playing'; open = await bet()) key++;
    await first.kill('SIGKILL');

    casino.url = (await start(settings)).url;
    expect(await seat.view(open)).toEqual({ ...open, events: [] });
    expect(await bet()).toEqual(open);
    expect((await seat.view(finished)).bets).toEqual(finished.bets);
    const { shoeId, balance } = await seat.finish(open);
    expect(shoeId).toBe(finished.shoeId);
    const entries = await casino.ledger(seat.playerId);
    expect(entries.reduce((sum, entry) => sum + entry.amount, 0)).toBe(balance);

    await seat.leave();
    for (const { id } of [finished, open]) {
      const { verified, checks } = await casino.auditor.read(`/v1/rounds/${id}/replay`);
      expect([verified, checks.filter((check) => check.result !== 'passed')]).toEqual([true, []]);
    }
  });
}

describe('after kill -9, the embedded database', () => outlivesKill(newEmbeddedDatabase));
describeOnServer('after kill -9, PostgreSQL', () => outlivesKill(newDatabase));
